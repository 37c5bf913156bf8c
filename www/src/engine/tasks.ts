import {
  type Atlas,
  type Findings,
  hanoiCheck,
  kaprekarCensus,
  memoryArena,
  type Results,
  type Task,
} from "../../generated/core";
import { readMoveList } from "./move-list";

export interface TaskResults {
  check: Findings;
  census: Atlas;
  arena: Results[];
}

export interface TaskRequest<Name extends keyof TaskResults = keyof TaskResults> {
  name: Name;
  options: object;
  /** The moves to check. */
  file?: Blob;
}

export type WorkerReply = { progress: number } | { result: unknown } | { problem: unknown };

export async function startTask({ name, options, file }: TaskRequest): Promise<Task> {
  if (name === "check") return hanoiCheck(options, file && (await readMoveList(file)));
  return name === "census" ? kaprekarCensus(options, true) : memoryArena(options);
}
