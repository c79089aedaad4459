import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "../support/sandbox.ts";
import { atMostTimes, compare, type Figure, median } from "./figures.ts";
import { notePeaks, succeeding } from "./processes.ts";

// Linear work at ten times the size takes at most ten times as long, and less for the time that starting takes.

export async function trackerFigures(box: Sandbox): Promise<Figure[]> {
  const at = new Date().toISOString();
  const row = {
    status: "viewed",
    statusAt: at,
    firstSeen: at,
    lastSeen: at,
    timesSeen: 1,
    views: 1,
    notes: ["A note"],
  };
  const withJobs = (length: number, args: string[]) => () => {
    const jobs = Array.from({ length }, (_, index) => ({
      ...row,
      id: `${4e9 + index}`,
      title: `Engineer ${index}`,
      company: "Quillstone",
    }));
    writeFileSync(
      join(box.stateDir, "jobs.json"),
      JSON.stringify({ version: 1, jobs, hidden: { companies: [], titleWords: [] } }),
    );
    return succeeding(box, ...args);
  };
  const figures: Figure[] = [];
  for (const args of [
    ["jobs", "list"],
    ["jobs", "export"],
  ]) {
    const times = await compare(5, withJobs(10_000, args), withJobs(1000, args));
    figures.push(atMostTimes(`\`${args.join(" ")}\`, 10,000 jobs against 1,000`, 10, times));
  }
  return figures;
}

export async function contactFigures(box: Sandbox): Promise<Figure[]> {
  const importing = (length: number) => {
    const rows = Array.from(
      { length },
      (_, at) => `Ana,Number ${at},https://www.linkedin.com/in/ana-${at},,Firm ${at % 900},Engineer,03 Mar 2024`,
    );
    const file = box.file(
      `${length}.csv`,
      ["Notes:", "", "First Name,Last Name,URL,Email Address,Company,Position,Connected On", ...rows].join("\n"),
    );
    return () => {
      rmSync(join(box.stateDir, "contacts.json"), { force: true });
      return succeeding(box, "contacts", "import", file);
    };
  };
  const peaks = notePeaks(box);
  const times = await compare(5, importing(30_000), importing(3000));
  const all = peaks();
  const [large, small] = [0, 1].map((turn) => median(all.filter((_, at) => at % 2 === turn))) as [number, number];
  return [
    atMostTimes("`contacts import`, 30,000 rows against 3,000", 10, times),
    atMostTimes("Its peak memory", 10, [large, small], "MB"),
  ];
}
