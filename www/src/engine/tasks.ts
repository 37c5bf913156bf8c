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

export interface TaskResults {
  check: Findings;
  census: [Census, Heat | undefined];
  arena: Results[];
}

export interface TaskRequest<Name extends keyof TaskResults = keyof TaskResults> {
  name: Name;
  options: object;
  /** An opened file, to be decoded as `options.text`. */
  file?: Uint8Array;
}

export type WorkerReply = { progress: number } | { result: unknown } | { problem: unknown };

export function startTask({ name, options, file }: TaskRequest): Task {
  if (name === "check") return hanoiCheck(file ? { ...options, text: decodeText(file) } : options);
  return name === "census" ? kaprekarCensus(options, true) : memoryArena(options);
}
