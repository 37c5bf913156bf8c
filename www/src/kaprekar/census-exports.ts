import type { TemplateResult } from "lit-html";
import type { Atlas } from "../engine/core";
import { cycleIn, cycleLines } from "../engine/results";
import { csv } from "../widget/csv";
import { downloadButton, toolbar } from "../widget/parts";

function* csvOf(atlas: Atlas): Iterable<string> {
  const { stepsHistogram, repdigits, othersToZero } = atlas.census;
  yield csv([["kind", "key", "length", "count", "members"]]);
  for (const line of cycleLines(atlas)) {
    const { members, basin } = cycleIn(line);
    yield csv([["cycle", members[0] ?? "", members.length, BigInt(basin), members.join(" ")]]);
  }
  yield csv([
    ...stepsHistogram.map((count, steps) => ["steps", steps, "", BigInt(count), ""]),
    ["repdigits", "", "", BigInt(repdigits), ""],
    ["others to zero", "", "", BigInt(othersToZero), ""],
  ]);
}

/** A line for each cycle, in place of the census's empty list. */
function* jsonOf(atlas: Atlas): Iterable<string> {
  const [head, tail] = JSON.stringify(atlas.census, null, 1).split('"cycles": [');
  yield `${head}"cycles": [`;
  for (const [at, line] of cycleLines(atlas).entries()) yield `${at ? "," : ""}\n  ${JSON.stringify(cycleIn(line))}`;
  yield `\n ${tail}`;
}

export function censusExports(atlas: Atlas): TemplateResult {
  const name = `kaprekar-${atlas.census.digits}-digits-base-${atlas.census.base}`;
  return toolbar(
    downloadButton("CSV", `${name}.csv`, () => csvOf(atlas)),
    downloadButton("JSON", `${name}.json`, () => jsonOf(atlas)),
  );
}
