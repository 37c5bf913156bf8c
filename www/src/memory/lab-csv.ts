import type { Plan, Results } from "../engine/core";
import { csv } from "../widget/csv";

export function resultsCsv(results: Results[]): string {
  const rows = results.flatMap(({ setup, simulation, margin = "", wins, draws }) =>
    simulation.histogram.map(({ turns, games }) => {
      const isDuel = setup.players.length > 1;
      const outcome = isDuel ? [wins[0] ?? 0, wins[1] ?? 0, draws] : ["", "", ""];
      return [
        setup.players.join(" v "),
        setup.pairs,
        setup.forgetting.capacity ?? "",
        setup.forgetting.halfLife ?? "",
        turns,
        games,
        simulation.mean,
        margin,
        ...outcome,
      ];
    }),
  );
  return csv([
    [
      "players",
      "pairs",
      "capacity",
      "half_life",
      "turns",
      "games",
      "mean_turns",
      "margin_95",
      "first_wins",
      "second_wins",
      "draws",
    ],
    ...rows,
  ]);
}

export const plansCsv = (plans: Plan[][]): string =>
  csv([["pairs", "known", "move"], ...plans.flatMap((row, at) => row.map((plan, known) => [at + 1, known, plan]))]);
