import { launch } from "../tools/browser";
import { engineRows } from "./engine";
import { printTable } from "./measure";
import { pageRows } from "./page";

printTable(`The engine in Node ${process.versions.node}`, await engineRows());
const browser = await launch();
printTable(`The elements in Chromium ${browser.version()}, with the CPU slowed four times`, await pageRows(browser));
await browser.close();
