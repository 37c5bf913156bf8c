import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "@playwright/test";

export const launch = (): Promise<Browser> => chromium.launch({ executablePath: process.env.PUZZLE_LAB_CHROMIUM });

export const fileUrl = (path: string): string => pathToFileURL(path).href;
