import type { FileProblem, ProblemTexts } from "../../engine/problem";

export const fileProblems: ProblemTexts<FileProblem> = {
  "file-too-large": ({ megabytes }) => `文件太大了，上限是 ${megabytes} MB。`,
  "file-unreadable": () => "无法读取这个文件。",
};
