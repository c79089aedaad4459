export const prose = (tag: string, count: number) =>
  Array.from({ length: count }, (_, at) => `${tag} ${at}: ${"a <long> sentence, ".repeat(15)}and its end.`);

/** What a model can do with one piece: find the lines that it is shown. */
export function pieceOf(prompt: string) {
  const lines = [...prompt.matchAll(/^(\d+)\| (.*)$/gm)].map(([, number, text]) => ({
    at: Number(number),
    text: text as string,
  }));
  const all = (pattern: RegExp, from = 0, to = Infinity) =>
    lines.filter(({ at, text }) => at >= from && at < to && pattern.test(text)).map(({ at }) => at);
  const run = (...where: Parameters<typeof all>) =>
    all(...where).length > 0 ? [all(...where)[0], all(...where).at(-1)] : null;
  const rows = (start: RegExp, row: (at: number, end: number) => object) => ({
    results: all(start).map((at, index, starts) => row(at, starts[index + 1] ?? Infinity)),
  });
  return { prompt, all, run, rows };
}
export type Answer = (piece: ReturnType<typeof pieceOf>) => object;
