import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";

export type Json = ReturnType<typeof JSON.parse>;

export const MAX = 40_000;

/** Follows every cursor, as an assistant would, and puts each rest back in its place. */
export async function whole({ shortened, ...result }: Json, more: (cursor: string) => Json): Promise<Json> {
  for (const { field, cursor } of shortened?.fields ?? []) {
    const path: string[] = field.match(/[^.[\]]+/g);
    const [holder, key] = [path.slice(0, -1).reduce((part, name) => part[name], result), path.at(-1)!];
    const { rest } = await whole(await more(cursor), more);
    holder[key] = holder[key].concat?.(rest) ?? Object.assign(holder[key], rest);
  }
  return result.asJson ? JSON.parse(result.asJson) : result;
}

export async function serverWith(jobs: object[], contacts: object[] = []) {
  const box = await sandbox();
  const at = "2024-03-03T10:00:00.000Z";
  const seen = { status: "viewed", statusAt: at, firstSeen: at, lastSeen: at, timesSeen: 1, views: 1, notes: [] };
  const rows = jobs.map((job, number) => ({ ...seen, id: `${5e9 + number}`, title: `Engineer ${number}`, ...job }));
  mkdirSync(box.stateDir, { recursive: true });
  const store = (name: string, content: object) =>
    writeFileSync(join(box.stateDir, name), JSON.stringify({ version: 1, ...content }));
  store("jobs.json", { jobs: rows, hidden: { companies: [], titleWords: [] } });
  store("contacts.json", { contacts });
  const { raw } = await connectMcp(box);
  const call = async (name: string, input = {}): Promise<Json> => {
    const { content, structuredContent } = await raw(name, input);
    expect(content).toEqual([{ type: "text", text: JSON.stringify(structuredContent) }]);
    expect(JSON.stringify(structuredContent).length).toBeLessThanOrEqual(MAX);
    return structuredContent;
  };
  return {
    box,
    call,
    inFull: async (name: string, input = {}) =>
      whole(await call(name, input), (cursor) => call("get_more", { cursor })),
  };
}
