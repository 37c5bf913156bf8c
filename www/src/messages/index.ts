import { en } from "./en";
import type { Language } from "./languages";
import { zh } from "./zh";

/** English gives the shape, so a message missing from another language is a type error. */
export type Messages = typeof en;

export const MESSAGES: Record<Language, Messages> = { en, zh };
