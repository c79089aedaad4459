import { countThatFits, MAX_RESULT_CHARACTERS } from "./shortening.ts";

/** The rest is for the other fields, and for warnings. */
const ROOM_FOR_ROWS = MAX_RESULT_CHARACTERS * 0.9;

/** Local lists can be long, and an assistant's context is not. */
export const PAGING = {
  limit: { type: "count", range: [1, 500], default: 50, help: "Rows at most" },
  offset: {
    type: "count",
    range: [0, 100_000_000],
    default: 0,
    help: "The last `nextOffset`",
  },
} as const;

/** `result` with one page of its `list`: whole rows, as many as were asked for and fit. */
export function pageOf(result: object, list: string, input: Record<string, unknown>): object {
  const all: unknown[] = Reflect.get(result, list);
  const offset = Number(input.offset);
  const wanted = all.slice(offset, offset + Number(input.limit));
  const rows = wanted.slice(0, countThatFits(wanted, ROOM_FOR_ROWS));
  const nextOffset = offset + rows.length;
  const more = { nextOffset, nextStep: `For the next page, make the same call with \`offset\` ${nextOffset}.` };
  return { ...result, [list]: rows, total: all.length, ...(nextOffset < all.length && more) };
}
