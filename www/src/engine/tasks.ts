import {
  type Census,
  type Findings,
  type Heat,
  hanoiCheck,
  kaprekarCensus,
  memoryArena,
  type Results,
  type Task,
} from "../../generated/core";
import { decodeText } from "./decode";
import { refuse } from "./problem";

export interface TaskResults {
  check: Findings;
  census: [Census, Heat | undefined];
  arena: Results[];
}

export interface TaskRequest<Name extends keyof TaskResults = keyof TaskResults> {
  name: Name;
  options: object;
  /** An opened file, to be decoded as `options.text`. */
  file?: Blob;
}

export type WorkerReply = { progress: number } | { result: unknown } | { problem: unknown };

export async function startTask({ name, options, file }: TaskRequest): Promise<Task> {
  const bytes = await file?.arrayBuffer().catch(() => refuse({ code: "file-unreadable" }));
  if (name === "check") return hanoiCheck(bytes ? { ...options, text: decodeText(new Uint8Array(bytes)) } : options);
  return name === "census" ? kaprekarCensus(options, true) : memoryArena(options);
}
