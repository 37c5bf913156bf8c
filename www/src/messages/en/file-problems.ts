import type { FileProblem, ProblemTexts } from "../../engine/problem";

/** Apart from the other problems, as the site reads files too. */
export const fileProblems: ProblemTexts<FileProblem> = {
  "file-too-large": ({ megabytes }) => `The file is too large: the limit is ${megabytes} MB.`,
  "file-unreadable": () => "The file could not be read.",
};
