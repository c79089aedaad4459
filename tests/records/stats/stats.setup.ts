import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dayOf } from "../../../src/system/local-time.ts";
import type { Sandbox } from "../../support/sandbox.ts";

export function daysAgo(days: number) {
  const date = new Date();
  date.setDate(date.getDate() - days);
  return dayOf(date);
}

/** Stores a job for each of `rows`, with the ids 4100000000 and up. */
export function storeJobs(box: Sandbox, rows: object[]) {
  const at = "2024-03-03T10:00:00.000Z";
  const seen = { status: "considering", statusAt: at, firstSeen: at, lastSeen: at, timesSeen: 1, views: 0, notes: [] };
  const jobs = rows.map((row, place) => ({ id: `${41e8 + place}`, title: `Engineer ${place}`, ...seen, ...row }));
  mkdirSync(box.stateDir, { recursive: true });
  const hidden = { companies: [], titleWords: [] };
  writeFileSync(join(box.stateDir, "jobs.json"), JSON.stringify({ version: 2, jobs, hidden }));
}

/** A job that went through these stages, each on its day. */
export const through = (...stages: [stage: string | undefined, at?: string][]) => ({
  stages: stages.map(([stage, at]) => ({ stage, at })),
});
