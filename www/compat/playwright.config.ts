import { defineConfig } from "@playwright/test";
import tests from "../tests/playwright.config";

// Installing from git builds the whole project again.
export default defineConfig(tests, { outputDir: "../../target/compat-tests", timeout: 1_800_000 });
