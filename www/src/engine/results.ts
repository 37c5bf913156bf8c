import type { Atlas, Census, Cycle, Report } from "../../generated/core";
import type { HanoiReport, KaprekarCensus } from "../../types/engine";

export function publicReport({ verdict, moves, line }: Report): HanoiReport {
  return line === undefined ? { verdict, moves } : { verdict, moves, line };
}

export function censusIn({ census, cycles }: Atlas): Census {
  const cycle = (line: string): Cycle => {
    const [basin = "", ...members] = line.split(" ");
    return { members, basin };
  };
  return { ...census, cycles: cycles.split("\n").slice(0, -1).map(cycle) };
}

export function publicCensus(census: Census): KaprekarCensus {
  return {
    cycles: census.cycles.map(({ members, basin }) => ({ members, basin: BigInt(basin) })),
    stepsHistogram: census.stepsHistogram.map(BigInt),
    repdigits: BigInt(census.repdigits),
    othersToZero: BigInt(census.othersToZero),
  };
}
