export interface Figure {
  what: string;
  ours: string;
  baseline?: string;
  /** Both are absent from a figure that is only told. */
  target?: string;
  holds?: boolean;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Times two things in turn, so that both meet the same load. Gives their medians. */
export async function compare(runs: number, ours: () => unknown, baseline: () => unknown): Promise<[number, number]> {
  const pairs: [number, number][] = [];
  for (let run = 0; run < runs; run++) pairs.push([await timed(ours), await timed(baseline)]);
  return [median(pairs.map(([time]) => time)), median(pairs.map(([, time]) => time))];
}

export function timesFigure(what: string, [ours, baseline]: [number, number], unit = "ms"): Figure {
  return {
    what,
    ours: `${Math.round(ours)} ${unit}`,
    baseline: `${Math.round(baseline)} ${unit} (${(ours / baseline).toFixed(2)}×)`,
  };
}

export function atMostTimes(what: string, limit: number, times: [number, number], unit = "ms"): Figure {
  return { ...timesFigure(what, times, unit), target: `at most ${limit}×`, holds: times[0] <= limit * times[1] };
}
