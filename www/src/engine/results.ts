import type { Census, Report } from "../../generated/core";
import type { HanoiReport, KaprekarCensus } from "../../types/engine";

export function publicReport({ verdict, moves, line }: Report): HanoiReport {
  return line === undefined ? { verdict, moves } : { verdict, moves, line };
}

export function publicCensus(census: Census): KaprekarCensus {
  return {
    cycles: census.cycles.map(({ members, basin }) => ({ members, basin: BigInt(basin) })),
    stepsHistogram: census.stepsHistogram.map(BigInt),
    repdigits: BigInt(census.repdigits),
    othersToZero: BigInt(census.othersToZero),
  };
}
