export function censusByMultisets(digits: number): Map<number, bigint>;
export function fourPegDistance(start: string, goal: string): number;
export function greedyMeanTurns(pairs: number, games: number): number;
