import type { common } from "../../messages/en/common";
import { type Puzzle, TAGS } from "../puzzles";

/** Names a mode as its widget does, and the site's own pages from `views`. */
export function viewNamer(
  { modes }: typeof common,
  views: Record<string, string>,
): (route: { puzzle: Puzzle; view: string }) => string {
  return ({ puzzle, view }) => views[view] ?? (modes[TAGS[puzzle]] as Record<string, string>)[view] ?? view;
}
