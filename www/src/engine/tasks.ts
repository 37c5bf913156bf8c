import {
  type Atlas,
  type Findings,
  hanoiCheck,
  kaprekarCensus,
  memoryArena,
  memoryPlanTable,
  type Plan,
  type Results,
  type Task,
} from "../../generated/core";
import { readMoveList } from "./move-list";

export interface TaskResults {
  check: Findings;
  census: Atlas;
  arena: Results[];
  plans: Plan[][];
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
  if (name === "census") return kaprekarCensus(options, true);
  return name === "arena" ? memoryArena(options) : memoryPlanTable(options);
}
