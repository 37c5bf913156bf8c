import type { Language } from "../../messages/languages";
import { en } from "./en";
import { zh } from "./zh";

export type SiteMessages = typeof en;

export const SITE_MESSAGES: Record<Language, SiteMessages> = { en, zh };
