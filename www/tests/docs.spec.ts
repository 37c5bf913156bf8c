import { existsSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { attributesOf } from "../src/widget/attributes";
import { expect, path, read, test } from "./support";

const { declarations } = JSON.parse(read("dist/custom-elements.json")).modules[0];
const namesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();
const documented = (kind) =>
  [...new Set(declarations.flatMap((element) => element[kind].map(({ name }) => name)))].sort();

// The manifest takes its descriptions from the tables in docs/embedding.md, so these hold that page to the code.
test("the reference has every attribute, event, part and CSS property, and no others", () => {
  const script = read("dist/puzzle-lab.js");
  for (const { tagName, attributes } of declarations) {
    expect(attributes.filter(({ description }) => description).map(({ name }) => name)).toEqual(attributesOf(tagName));
  }
  const table = read("docs/embedding.md").split("### Attributes")[1].split("###")[0];
  expect(namesIn(table, /^\| `([\w-]+)`/gm)).toEqual(documented("attributes"));
  expect(documented("events")).toEqual(namesIn(script, /\.send\("([\w-]+)"/g));
  expect(documented("cssParts")).toEqual(namesIn(script, / part="(\w+)"/g));
  expect(documented("cssProperties")).toEqual(namesIn(script, /(--puzzle-[\w-]+)/g));
});

test("the reference has every member of the elements", async ({ embed }) => {
  const members = await (await embed("<hanoi-tower></hanoi-tower>")).evaluate((element) =>
    Object.getOwnPropertyNames(element.constructor.prototype),
  );
  expect(documented("members")).toEqual(members.filter((name) => !/constructor|Callback/.test(name)).sort());
});

test("the recipes quote the examples that are tested", () => {
  const recipes = [...read("docs/embedding.md").matchAll(/\]\(\.\.\/(examples\/\S+?)\)[^`]*?:\n\n```\w+\n([^`]+)```/g)];
  expect(recipes).toHaveLength(5);
  const squeezed = (text) => text.replace(/\s+/g, "");
  for (const [, file, code] of recipes)
    for (const line of code.split("\n")) expect(squeezed(read(file))).toContain(squeezed(line));
});

test("every link in the docs leads to a file", () => {
  for (const page of [
    "README.md",
    "README.zh.md",
    ...readdirSync(path("docs"))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ]) {
    const links = namesIn(read(page).replace(/`[^`]*`/g, ""), /\]\((?!https:)([^)#]+)/g);
    expect(links.filter((link) => !existsSync(path(`${dirname(page)}/${link}`)))).toEqual([]);
  }
});
