import type { Plan, Results } from "../engine/core";
import { csv } from "../widget/csv";

const HEADS = "players pairs capacity half_life turns games mean_turns margin_95 first_wins second_wins draws";

export function* resultsCsv(results: Results[]): Iterable<string> {
  yield csv([HEADS.split(" ")]);
  for (const { setup, simulation, margin = "", wins, draws } of results) {
    const { capacity = "", halfLife = "" } = setup.forgetting;
    const lineup = [setup.players.join(" v "), setup.pairs, capacity, halfLife];
    const outcome = setup.players.length > 1 ? [wins[0] ?? 0, wins[1] ?? 0, draws] : ["", "", ""];
    for (const { turns, games } of simulation.histogram)
      yield csv([[...lineup, turns, games, simulation.mean, margin, ...outcome]]);
  }
}

export function* plansCsv(plans: Plan[][]): Iterable<string> {
  yield csv([["pairs", "known", "move"]]);
  for (const [at, row] of plans.entries()) yield csv(row.map((plan, known) => [at + 1, known, plan]));
}
