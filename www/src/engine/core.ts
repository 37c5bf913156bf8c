import { length, packed } from "built:wasm";
import { initSync } from "../../generated/core";
import { unpack } from "./lzma";

export * from "../../generated/core";

let compiled: WebAssembly.Module | undefined;

/** Synchronous, so that an element can answer a script at any moment. Later calls cost nothing. */
export function startCore(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(unpack(atob(packed), length));
  initSync({ module: compiled });
  return compiled;
}
