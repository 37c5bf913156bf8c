/** Each element's modes and attributes. `setup` ones start a new game when they change; `view` ones don't. */
export const ELEMENTS = {
  "hanoi-tower": {
    modes: ["play", "solve", "recursion", "graph", "check"],
    setup: ["disks", "pegs", "rule", "start", "goal"],
    view: ["depth"],
  },
  "kaprekar-routine": {
    modes: ["trace", "practice", "proof", "map"],
    setup: ["number", "digits", "base", "zeros"],
    view: [],
  },
  "memory-game": {
    modes: ["play", "lab"],
    setup: ["pairs", "seed", "players", "capacity", "half-life", "passing", "dealer", "time-limit", "deck"],
    view: ["coach"],
  },
} as const;

export type Tag = keyof typeof ELEMENTS;

export const THEMES = ["auto", "light", "dark"] as const;
export const CONTROLS = ["basic", "full", "none"] as const;

export function attributesOf(tag: Tag): string[] {
  return [
    "mode",
    ...ELEMENTS[tag].setup,
    ...ELEMENTS[tag].view,
    "step",
    "record",
    "lang",
    "theme",
    "controls",
    "persist",
  ];
}
