import { html, type TemplateResult } from "lit-html";
import type { Results, Solitaire } from "../engine/core";
import type { Messages } from "../messages";
import { grouped, percent } from "../messages/numbers";
import type { Plot } from "../widget/chart";
import { table } from "../widget/controls";

const meanOf = ({ simulation, margin }: Results): string =>
  `${simulation.mean.toFixed(2)}${margin === undefined ? "" : `\u00a0±\u00a0${margin.toFixed(margin < 0.01 ? 4 : 2)}`}`;

const gamesOf = ({ simulation }: Results): number => simulation.histogram.reduce((sum, { games }) => sum + games, 0);

export const nameOf = (t: Messages, { setup }: Results, seat = 0): string =>
  t.memory.players[setup.players[seat] ?? "human"];

export function soloTable(t: Messages, results: Results[], exact: Solitaire): TemplateResult {
  const pairs = results[0]?.setup.pairs ?? 0;
  const rows = results.map((one) => [nameOf(t, one), meanOf(one), percent(one.efficiency)]);
  return table(t.memory.experiments.strategies, t.memory.soloHeads, [
    ...rows,
    [t.memory.exact, exact.expected.toFixed(3), percent(pairs / exact.expected)],
    [t.memory.bound, pairs, percent(1)],
  ]);
}

export function histogramPlot(t: Messages, one: Results, colour: number, exact: Solitaire): Plot {
  const games = gamesOf(one);
  const played = new Map(one.simulation.histogram.map((bar) => [bar.turns, bar.games]));
  const likely = new Map(
    exact.distribution
      .filter(({ probability }) => probability > 1e-6)
      .map(({ turns, probability }) => [turns, probability]),
  );
  const lengths = (): number[] =>
    [...new Set([...played.keys(), ...likely.keys()])].sort((short, long) => short - long);
  return {
    title: t.memory.histogram,
    xLabel: t.memory.turns,
    yLabel: t.memory.shareOfGames,
    series: [
      {
        name: nameOf(t, one),
        kind: "bars",
        colour,
        points: [...played].map(([x, count]) => ({ x, y: (100 * count) / games })),
      },
      { name: t.memory.exact, kind: "reference", points: [...likely].map(([x, chance]) => ({ x, y: 100 * chance })) },
    ],
    heads: [t.memory.turns, t.fields.games, nameOf(t, one), t.memory.exact],
    rows: () =>
      lengths().map((turns) => [
        turns,
        grouped(played.get(turns) ?? 0),
        percent((played.get(turns) ?? 0) / games),
        percent(likely.get(turns) ?? 0),
      ]),
  };
}

export function capacityPlot(t: Messages, results: Results[], exact: Solitaire): Plot {
  const points = results.map(({ setup, simulation }) => ({ x: setup.forgetting.capacity ?? 0, y: simulation.mean }));
  return {
    title: t.memory.capacityTitle,
    xLabel: t.fields.capacity,
    yLabel: t.memory.meanTurns,
    series: [
      { name: t.memory.exact, kind: "reference", points: points.map(({ x }) => ({ x, y: exact.expected })) },
      { name: t.memory.players.forgetful, kind: "line", points },
    ],
    heads: [t.fields.capacity, t.memory.meanTurns],
    rows: () => results.map((one) => [one.setup.forgetting.capacity, meanOf(one)]),
  };
}

export function duelTable(t: Messages, results: Results[]): TemplateResult {
  const match = (one: Results): TemplateResult => {
    const share = (count = 0): string => percent(count / gamesOf(one));
    const rows = [0, 1].map((seat) => [
      t.memory.inSeat(nameOf(t, one, seat), seat),
      share(one.wins[seat]),
      one.meanPairs[seat]?.toFixed(2),
    ]);
    return html`<div class="panel">${table(rows.map(([name]) => name).join(", "), t.memory.duelHeads, rows)}
      <p class="muted centred">${t.memory.duelNote(share(one.draws), one.setup.passing ? share(one.endedByPasses) : "")}</p></div>`;
  };
  return html`<div class="columns">${results.map(match)}</div>`;
}
