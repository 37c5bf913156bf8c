import { readFileSync } from "node:fs";
import { attributesOf, ELEMENTS, type Tag } from "../src/widget/attributes";

/** The rows of the table under one heading of the reference: the name, the elements that it is for, and its meaning. */
function rowsUnder(heading: string): { name: string; on: string; description: string }[] {
  const section =
    readFileSync("docs/embedding.md", "utf8")
      .split(/^#+ /m)
      .find((part) => part.startsWith(heading)) ?? "";
  return [...section.matchAll(/^\| `([\w-]+).*?` \|(?: (all|[A-Z][\w, ]*?) \|)? (.*) \|\r?$/gm)].map(
    ([, name = "", on = "all", description = ""]) => ({ name, on, description }),
  );
}

/** `custom-elements.json`, for editors. Names come from the code, and descriptions from the docs. */
export function elementsManifest(): string {
  const declarations = (Object.keys(ELEMENTS) as Tag[]).map((tagName) => {
    const described = (heading: string): { name: string; description: string }[] =>
      rowsUnder(heading)
        .filter(({ on }) => on === "all" || on.toLowerCase().includes(tagName.split("-")[0] ?? ""))
        .map(({ name, description }) => ({ name, description }));
    return {
      kind: "class",
      name: tagName.replace(/(?:^|-)(\w)/g, (_, initial: string) => initial.toUpperCase()),
      customElement: true,
      tagName,
      attributes: attributesOf(tagName).map(
        (name) => described("Attributes").find((row) => row.name === name) ?? { name },
      ),
      members: described("Members").map((member) => ({
        kind: ["ready", "state"].includes(member.name) ? "field" : "method",
        ...member,
      })),
      events: described("Events").map((event) => ({ ...event, type: { text: "CustomEvent" } })),
      cssParts: described("Parts"),
      cssProperties: described("CSS properties"),
    };
  });
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  return JSON.stringify(
    {
      schemaVersion: "1.0.0",
      modules: [{ kind: "javascript-module", path: "dist/puzzle-lab.js", declarations, exports }],
    },
    null,
    2,
  );
}
