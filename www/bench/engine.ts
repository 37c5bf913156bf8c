import { deepStrictEqual } from "node:assert";
import { censusByMultisets, fourPegDistance, greedyMeanTurns } from "./baselines.mjs";
import { freshCore, freshEngine, megabytes, type Row, time } from "./measure";

const MEMORY_LIMIT = 256;
const LOOKUPS = 20_000;

function speedUp(job: string, baseline: number, ours: number, target: number): Row {
  const result = `${(baseline / ours).toFixed(1)}× (${ours.toFixed(0)} ms against ${baseline.toFixed(0)}), ${megabytes().toFixed(0)} MB`;
  return [job, result, `${target}×, under ${MEMORY_LIMIT} MB`, baseline / ours >= target && megabytes() < MEMORY_LIMIT];
}

async function againstBaselines(): Promise<Row[]> {
  const rows: Row[] = [];
  const { kaprekar } = await freshEngine();
  const census = time(() => censusByMultisets(20), 2);
  rows.push(
    speedUp(
      "Census, 20 digits",
      census,
      time(() => kaprekar.census({ digits: 20 }), 9),
      100,
    ),
  );
  rows.push(
    speedUp(
      "Census, 50 digits, against the baseline's 20",
      census,
      time(() => kaprekar.census({ digits: 50 })),
      1,
    ),
  );

  const core = await freshCore();
  const pairs = Array.from({ length: 8 }, (_, seed) => core.hanoiScramble({ disks: 12, pegs: 4, seed }));
  const { hanoi } = await freshEngine();
  const distances: number[][] = [];
  const search = time(() => distances.push(pairs.map(({ start, goal }) => fourPegDistance(start, goal))), 1);
  rows.push(
    speedUp(
      "Eight four-peg routes, 12 disks",
      search,
      time(() => distances.push(pairs.map((pair) => Number(hanoi.solve(pair).length)))),
      20,
    ),
  );
  deepStrictEqual(distances[1], distances[0]);

  const { memory } = await freshEngine();
  const games = time(() => greedyMeanTurns(8, 1e6), 2);
  rows.push(
    speedUp(
      "A million greedy games, 8 pairs",
      games,
      time(() => memory.simulate({ pairs: 8, games: 1e6, strategy: "greedy", seed: 1 })),
      3,
    ),
  );
  return rows;
}

async function lookups(): Promise<Row[]> {
  const [{ hanoi }, core] = [await freshEngine(), await freshCore()];
  const costs = [8, 64].map((disks) => {
    const [route, game] = [hanoi.solve({ disks }), new core.HanoiGame({ disks })];
    const steps = Array.from({ length: LOOKUPS }, (_, at) => 1n + ((BigInt(at) * 0x9e3779b97f4a7c15n) % route.length));
    const stackAt = (step: bigint): unknown => [game.traceSeekMove(step), game.traceView(64)];
    return [route.moveAt, route.positionAt, stackAt].map((look) => time(() => steps.findIndex((step) => !look(step))));
  });
  return ["move", "position", "call stack"].map((name, at): Row => {
    const [small, large] = costs.map((cost) => cost[at] ?? 0) as [number, number];
    return [
      `Any ${name}, 64 disks against 8`,
      `${(large / small).toFixed(1)}× the cost (${((1000 * large) / LOOKUPS).toFixed(1)} µs)`,
      "at most 10×",
      large / small <= 10,
    ];
  });
}

async function growth(): Promise<Row[]> {
  const { hanoi } = await freshEngine();
  const lines = hanoi.transcript({ disks: 20 }).split("\n");
  const costs: number[][] = [];
  for (const moves of [100_000, 1_000_000]) {
    // On four pegs no stretch can be stored as a count, so every move is kept.
    const options = { text: lines.slice(0, moves).join("\n"), disks: 20, pegs: 4 };
    const checker = await freshCore();
    const judge = (): unknown => {
      const task = checker.hanoiCheck(options);
      task.advance(Number.POSITIVE_INFINITY);
      return task.finish();
    };
    judge();
    const checking = [megabytes(), time(judge, 5)];
    const game = new checker.HanoiGame(options);
    for (const line of lines.slice(0, moves)) game.play(line.at(-6), line.at(-1));
    const record = game.save();
    const loader = await freshCore();
    const load = (): void => loader.HanoiGame.load(record).free();
    load();
    costs.push([...checking, megabytes(), time(load, 15)]);
  }
  return ["Checking a list", "Loading a record"].map((name, at): Row => {
    const [size = 0, duration = 0] = costs[1]?.slice(2 * at) ?? [];
    const [space, span] = [size / (costs[0]?.[2 * at] ?? 0), duration / (costs[0]?.[2 * at + 1] ?? 0)];
    const result = `${span.toFixed(1)}× the time (${duration.toFixed(0)} ms), ${space.toFixed(1)}× the memory (${size.toFixed(0)} MB)`;
    return [`${name}, a million moves against 100,000`, result, "at most 12×", span <= 12 && space <= 12];
  });
}

export const engineRows = async (): Promise<Row[]> => [
  ...(await againstBaselines()),
  ...(await lookups()),
  ...(await growth()),
];
