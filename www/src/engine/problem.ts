import type { Problem as CoreProblem } from "../../generated/core";
import type { PuzzleError } from "../../types/engine";

export type FileProblem = { code: "file-too-large"; megabytes: number } | { code: "file-unreadable" };

/** The core's refusals, and the few that only a browser can meet. */
export type Problem =
  | CoreProblem
  | { code: "wasm-blocked" }
  | { code: "worker-died" }
  | { code: "no-moves" }
  | FileProblem
  | { code: "not-a-picture"; value: string };

export type ProblemTexts<Some extends Problem = Problem> = {
  [Code in Some["code"]]: (problem: Extract<Problem, { code: Code }>) => string;
};

export function isProblem(thrown: unknown): thrown is Problem {
  return typeof thrown === "object" && thrown !== null && "code" in thrown && !(thrown instanceof Error);
}

export function refuse(problem: Problem): never {
  throw problem;
}

/** The problem that `action` meets, if any. Faults of our own are thrown on. */
export function problemOf(action: () => void): Problem | undefined {
  try {
    action();
    return undefined;
  } catch (thrown) {
    if (isProblem(thrown)) return thrown;
    throw thrown;
  }
}

export function explain<Some extends Problem>(problem: Some, texts: ProblemTexts<Some>): string {
  return (texts[problem.code as Some["code"]] as (problem: Problem) => string)(problem);
}

export function puzzleError(problem: Problem, message: string): PuzzleError {
  const line = "line" in problem && { line: problem.line };
  return Object.assign(new Error(message), { name: "PuzzleError" as const, code: problem.code }, line);
}
