import { execSync, spawn } from "node:child_process";
import { createRequire } from "node:module";
import { serve } from "../tests/server";
import { expect } from "../tests/support";
import { HOSTS } from "./support";

/** Playwright drives only its own builds of these browsers, so each gets the same four verbs another way. */
export async function firefox() {
  const executablePath = `${execSync("command -v firefox-esr || command -v firefox")}`.trim();
  const browser = await createRequire(`${HOSTS}/`)("puppeteer-core").launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 900 });
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: ({ x, y }) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const spare = await serve(".");
  spare.close();
  const { port } = new URL(spare.url);
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1100x24", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  const ask = async (path, body, method = "POST") => {
    const { value } = await (await fetch(`${spare.url}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => ask("/status", undefined, "GET")).toPass({ timeout: 60_000 });
    const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
    const press = ({ x, y }) => [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return {
      open: (url) => ask(`${session}/url`, { url }),
      evaluate: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: (point) =>
        ask(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: press(point) }] }),
      close: () => ask(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
