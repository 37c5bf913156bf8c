import type { PuzzleError } from "../../types/engine";
import { createElement, PUZZLES, TAGS } from "../site/puzzles";
import { attributesOf } from "../widget/attributes";

const EVENTS = ["puzzle-move", "puzzle-solved", "puzzle-change", "puzzle-error"];
const METHODS = ["save", "load", "goTo", "reset", "move", "undo", "redo"];

const query = new URLSearchParams(location.search);
const asked = query.get("puzzle")?.trim().toLowerCase() ?? "hanoi";
const puzzle = PUZZLES.find((name) => name === asked || TAGS[name] === asked);
const send = (message: object): void => parent.postMessage({ source: "puzzle-lab", ...message }, "*");

document.documentElement.lang = query.get("lang") ?? navigator.language;
document.documentElement.style.overflowY = "auto";
document.body.style.margin = "0";

if (puzzle) {
  const element = createElement(puzzle, {});
  const set = (name: string, value: unknown): void => {
    if (!attributesOf(TAGS[puzzle]).includes(name))
      throw Object.assign(new Error(`There is no attribute "${name}".`), { code: "no-such-attribute" });
    // Any page may frame this one, so it must not reach the games that the site keeps.
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, name === "persist" ? `embed-${value}` : `${value}`);
  };
  const run = (method: string, values: unknown[]): unknown => {
    if (method === "setAttribute" || method === "removeAttribute")
      return set(`${values[0]}`, method === "setAttribute" ? values[1] : null);
    if (!METHODS.includes(method))
      throw Object.assign(new Error(`There is no command "${method}".`), { code: "no-such-command" });
    return Reflect.get(element, method).apply(element, values);
  };
  for (const [name, value] of query) if (attributesOf(TAGS[puzzle]).includes(name)) set(name, value);
  for (const type of EVENTS) {
    element.addEventListener(type, (event) =>
      send({ type, detail: (event as CustomEvent).detail, state: type === "puzzle-error" ? undefined : element.state }),
    );
  }
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== "command") return;
    try {
      send({ type: "result", id: data.id, value: run(data.method, data.args ?? []), state: element.state });
    } catch (error) {
      const { code, message } = error as PuzzleError;
      send({ type: "result", id: data.id, error: { code, message } });
    }
  });
  document.querySelector("main")?.append(element);
  element.ready.then(() => send({ type: "ready", state: element.state }));
} else {
  const isChinese = document.documentElement.lang.startsWith("zh");
  const textContent = isChinese
    ? `参数 puzzle 不能是“${asked}”，可选：${PUZZLES.join("、")}。`
    : `The parameter puzzle cannot be “${asked}”. Choose from: ${PUZZLES.join(", ")}.`;
  document.querySelector("main")?.append(Object.assign(document.createElement("p"), { role: "alert", textContent }));
}

new ResizeObserver(() =>
  send({ type: "height", height: Math.ceil(document.body.getBoundingClientRect().height) }),
).observe(document.body);
