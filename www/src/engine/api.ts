import type { Engine, HanoiReport, HanoiRoute, HanoiSetup } from "../../types/engine";
import { problems } from "../messages/en/problems";
import * as core from "./core";
import { readDeck } from "./deck";
import { lettered } from "./pegs";
import { explain, isProblem, puzzleError } from "./problem";
import { censusIn, publicCensus, publicReport } from "./results";

const ROUTES_KEPT = 16;

function guarded<Arguments extends unknown[], Result>(
  run: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  return (...values) => {
    try {
      return run(...values);
    } catch (thrown) {
      throw isProblem(thrown) ? puzzleError(thrown, explain(thrown, problems)) : thrown;
    }
  };
}

function finish<Result>(task: core.Task): Result {
  task.advance(Number.POSITIVE_INFINITY);
  return task.finish() as Result;
}

/** Callers never free a route, so only the latest few live in wasm. An older one is solved again when it is used. */
const routes = new Map<core.Setup, core.HanoiRoute>();

function routeOf(setup: core.Setup): core.HanoiRoute {
  const route = routes.get(setup) ?? new core.HanoiRoute(setup);
  routes.delete(setup);
  routes.set(setup, route);
  for (const [oldest, stale] of routes) {
    if (routes.size <= ROUTES_KEPT) break;
    routes.delete(oldest);
    stale.free();
  }
  return route;
}

function solve(options?: HanoiSetup): HanoiRoute {
  const setup = core.hanoiSetup(options);
  const route = routeOf(setup);
  return {
    length: route.length(),
    optimal: route.optimal(),
    moveAt: guarded((k) => lettered(routeOf(setup).moveAt(k))),
    positionAt: guarded((k) => routeOf(setup).positionAt(k)),
  };
}

function check(options: HanoiSetup & { text: string }): HanoiReport {
  const { report, fitsDisks = 0 } = finish<core.Findings>(core.hanoiCheck(options));
  const hasSize = [options.disks, options.start, options.goal].some((given) => given !== undefined);
  return !hasSize && fitsDisks > 3 ? check({ ...options, disks: fitsDisks }) : publicReport(report);
}

export async function load(): Promise<Engine> {
  core.startCore();
  return {
    hanoi: { solve: guarded(solve), transcript: guarded(core.hanoiTranscript), check: guarded(check) },
    kaprekar: {
      trace: guarded(core.kaprekarTrace),
      transcript: guarded(core.kaprekarTranscript),
      census: guarded((options) => publicCensus(censusIn(finish(core.kaprekarCensus(options, false))))),
    },
    memory: {
      solitaire: guarded(core.memorySolitaire),
      equilibrium: guarded(core.memoryEquilibrium),
      simulate: guarded(core.memorySimulate),
      readDeck: guarded((text) => ({ pairs: readDeck(text).pairs })),
    },
  };
}
