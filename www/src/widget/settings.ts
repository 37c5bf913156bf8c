import { readFlag, readWhole } from "../engine/core";
import { isProblem, refuse } from "../engine/problem";

/** Text by attribute name, from attributes or from the settings panel. */
export type Settings = Record<string, string | undefined>;

function read<Value>(settings: Settings, field: string, reader: (text: string) => Value): Value | undefined {
  try {
    return settings[field] === undefined ? undefined : reader(settings[field]);
  } catch (thrown) {
    throw isProblem(thrown) ? { ...thrown, field } : thrown;
  }
}

export const wholeIn = (settings: Settings, field: string): bigint | undefined => read(settings, field, readWhole);

export const flagIn = (settings: Settings, field: string): boolean => read(settings, field, readFlag) ?? false;

export function countIn(settings: Settings, field: string, min: number, max: number): number | undefined {
  const count = wholeIn(settings, field);
  if (count === undefined) return undefined;
  return count >= min && count <= max
    ? Number(count)
    : refuse({ code: "out-of-range", field, min: BigInt(min), max: BigInt(max) });
}

/** The first choice is the default. */
export function choiceIn<Choice extends string>(settings: Settings, field: string, choices: readonly Choice[]): Choice {
  const value = settings[field];
  const found = choices.find(
    (choice) => value === undefined || choice === value.normalize("NFKC").trim().toLowerCase(),
  );
  return found ?? refuse({ code: "not-a-choice", field, value: excerpt(value ?? ""), choices: [...choices] });
}

export const excerpt = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** An engine argument's name as an attribute's. */
export const kebab = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
