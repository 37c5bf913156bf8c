import type { Atlas, Census, Cycle, Report } from "../../generated/core";
import type { HanoiReport, KaprekarCensus } from "../../types/engine";

export function publicReport({ verdict, moves, line }: Report): HanoiReport {
  return line === undefined ? { verdict, moves } : { verdict, moves, line };
}

export const cycleLines = ({ cycles }: Atlas): string[] => cycles.split("\n").slice(0, -1);

export function cycleIn(line: string): Cycle {
  const [basin = "", ...members] = line.split(" ");
  return { members, basin };
}

export const censusIn = (atlas: Atlas): Census => ({ ...atlas.census, cycles: cycleLines(atlas).map(cycleIn) });

export function publicCensus(census: Census): KaprekarCensus {
  return {
    cycles: census.cycles.map(({ members, basin }) => ({ members, basin: BigInt(basin) })),
    stepsHistogram: census.stepsHistogram.map(BigInt),
    repdigits: BigInt(census.repdigits),
    othersToZero: BigInt(census.othersToZero),
  };
}
