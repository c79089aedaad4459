import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { upgradeActions } from "../../src/actions/upgrade.ts";
import { DAY_MS, dayOf } from "../../src/system/local-time.ts";
import { ROOT } from "../support/commands/command.ts";
import { createSandbox, type Sandbox } from "../support/sandbox.ts";
import { atMostTimes, type Figure } from "./figures.ts";
import { compareUsage, succeeding } from "./processes.ts";

// These rows are in the CPU time of the Node process, which other work on the machine changes least.
// Linear work at ten times the size takes at most ten times as long, and less for the time that starting takes.

const CPU = "CPU ms";
const LONG_AGO = "2024-03-03T10:00:00.000Z";
/** Widths differ between scripts, and measuring them is much of a table's cost. */
const NAMES = ["Ana Ribeiro", "Inès D’Arcy", "李明", "Иван Петров", "Sam Lee 🚲", "अनन्या शर्मा"];

const times = <T>(length: number, make: (at: number) => T) => Array.from({ length }, (_, at) => make(at));

/** The state's files, with `scale` times 1,000 actions, 2,000 jobs and 3,000 contacts. */
function recordsAt(scale: number, moreOfJob = (_at: number) => ({})): Record<string, string> {
  const sample = JSON.parse(readFileSync(join(ROOT, "fixtures/state-v1/actions.json"), "utf8"));
  const actions = times(1000 * scale, (at) => {
    const action = sample.actions[at % 4];
    const url = `https://www.linkedin.com/in/person-${at}/`;
    return {
      ...action,
      id: at.toString(16).padStart(12, "0"),
      subject: {
        ...action.subject,
        url,
        aliases: action.subject.aliases.map((alias, place) => (place ? `${alias}${at}` : url)),
      },
      updatedAt: LONG_AGO,
      marker: action.marker && { ...action.marker, at: LONG_AGO },
    };
  });
  const seen = { statusAt: LONG_AGO, firstSeen: LONG_AGO, lastSeen: LONG_AGO, timesSeen: 1, views: 1 };
  const jobs = times(2000 * scale, (at) => ({
    ...seen,
    id: `${5e9 + at}`,
    title: `Engineer ${at}`,
    company: `Société ${at % 900}`,
    status: "viewed",
    notes: ["A note"],
    ...moreOfJob(at),
  }));
  const contacts = times(3000 * scale, (at) => ({
    name: `${NAMES[at % NAMES.length]} ${at}`,
    url: `https://www.linkedin.com/in/contact-${at}/`,
    company: `Société ${at % 900}`,
    position: "Engineer",
    connectedOn: "2024-03-03",
  }));
  return {
    // In today's format, since a user's file is migrated only once.
    "actions.json": JSON.stringify(upgradeActions({ ...sample, auditHead: { seq: 0, hash: "" }, actions })),
    "jobs.json": JSON.stringify({ version: 1, jobs, hidden: { companies: [], titleWords: [] } }),
    "contacts.json": JSON.stringify({ version: 1, contacts }),
  };
}

const [NONE, USUAL, TENFOLD] = [0, 1, 10];

/** Runs `work` on fresh state of that scale. */
function withRecords(box: Sandbox, scale: number, work: () => unknown, moreOfJob?: (at: number) => object) {
  const files = recordsAt(scale, moreOfJob);
  return () => {
    mkdirSync(box.stateDir, { recursive: true });
    rmSync(join(box.stateDir, "audit.jsonl"), { force: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(box.stateDir, name), text);
    return work();
  };
}

function peakMemory(megabytes: [number, number]): Figure {
  return {
    what: "Its peak memory",
    ours: `${Math.round(megabytes[0])} MB`,
    baseline: `${Math.round(megabytes[1])} MB`,
    target: "under 400 MB",
    holds: megabytes[0] < 400,
  };
}

async function writeFigures(box: Sandbox): Promise<Figure[]> {
  let count = 0;
  const send = async () => {
    const { json } = await box.send("message", "dev-raman", `Hello, number ${count++}`);
    if (json.status !== "COMPLETED") throw new Error(`The message failed: ${JSON.stringify(json)}`);
  };
  const { cpuMs, megabytes } = await compareUsage(
    box,
    3,
    withRecords(box, TENFOLD, send),
    withRecords(box, NONE, send),
  );
  return [
    atMostTimes(
      "A confirmed message with 10,000 actions, 20,000 jobs and 30,000 contacts, against none",
      2.5,
      cpuMs,
      CPU,
    ),
    peakMemory(megabytes),
  ];
}

async function listFigures(box: Sandbox): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const command of [
    "actions list",
    "contacts list",
    "jobs list",
    "jobs export",
    "applications list",
    "followups",
    "status",
  ]) {
    const at = (scale: number) => withRecords(box, scale, () => succeeding(box, ...command.split(" ")));
    const { cpuMs } = await compareUsage(box, 3, at(TENFOLD), at(USUAL));
    figures.push(atMostTimes(`\`${command}\`, those records against a tenth of them`, 10, cpuMs, CPU));
  }
  return figures;
}

/** The most that the overviews can be given: every job is an application, with its stages and a reminder. */
function application(at: number) {
  const day = (daysAgo: number) => dayOf(new Date(Date.now() - daysAgo * DAY_MS));
  const answer = [undefined, "interviewing", undefined, "rejected", "offer"][at % 5];
  return {
    stages: [{ stage: "applied", at: day(10 + (at % 700)) }, ...(answer ? [{ stage: answer, at: day(at % 10) }] : [])],
    reminders: [{ date: day((at % 30) - 15), text: "Ask for news" }],
  };
}

/** `today` has no saved search here, so beside its local parts it reads only what it always does. */
async function overviewFigures(box: Sandbox): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const command of ["today", "jobs stats", "jobs board"]) {
    const at = (scale: number) => withRecords(box, scale, () => succeeding(box, ...command.split(" ")), application);
    const { cpuMs, megabytes } = await compareUsage(box, 3, at(TENFOLD), at(USUAL));
    figures.push(
      atMostTimes(`\`${command}\`, those records with 20,000 applications, against a tenth of them`, 10, cpuMs, CPU),
      peakMemory(megabytes),
    );
  }
  return figures;
}

async function importFigures(box: Sandbox): Promise<Figure[]> {
  const importing = (length: number) => {
    const rows = times(
      length,
      (at) => `Ana,Number ${at},https://www.linkedin.com/in/ana-${at},,Firm ${at % 900},Engineer,03 Mar 2024`,
    );
    const file = box.file(
      `${length}.csv`,
      ["Notes:", "", "First Name,Last Name,URL,Email Address,Company,Position,Connected On", ...rows].join("\n"),
    );
    return withRecords(box, NONE, () => succeeding(box, "contacts", "import", file));
  };
  const { cpuMs, megabytes } = await compareUsage(box, 3, importing(30_000), importing(3000));
  return [
    atMostTimes("`contacts import`, 30,000 rows against 3,000", 10, cpuMs, CPU),
    atMostTimes("Its peak memory", 10, megabytes, "MB"),
  ];
}

/** One title and company, so that every row has all the others to be told from. The later sheet moves each job on. */
async function likeRowFigures(box: Sandbox): Promise<Figure[]> {
  const importing = (length: number, status: string) => {
    const rows = times(length, (at) => `Acme,Engineer,${status},Req ${at}`);
    const file = box.file(`${status}-${length}.csv`, ["Company,Title,Status,Notes", ...rows].join("\n"));
    return () => succeeding(box, "jobs", "import", file);
  };
  const first = (length: number) => withRecords(box, NONE, importing(length, "Applied"));
  const later = async (length: number) => {
    await first(length)();
    const path = join(box.stateDir, "jobs.json");
    const [tracker, again] = [readFileSync(path), importing(length, "Interview")];
    return () => {
      writeFileSync(path, tracker);
      return again();
    };
  };
  const fresh = await compareUsage(box, 3, first(10_000), first(1000));
  const onTop = await compareUsage(box, 3, await later(10_000), await later(1000));
  return [
    atMostTimes("`jobs import`, 10,000 rows of one title and company against 1,000", 10, fresh.cpuMs, CPU),
    atMostTimes("The same rows again, each at a later stage", 10, onTop.cpuMs, CPU),
  ];
}

function inSandbox(measure: (box: Sandbox) => Promise<Figure[]>) {
  return async () => {
    const box = await createSandbox();
    try {
      return { figures: await measure(box) };
    } finally {
      await box.close();
    }
  };
}

/** Whole commands on a large state folder. */
export const RECORD_PARTS = {
  "records-write": inSandbox(writeFigures),
  "records-lists": inSandbox(listFigures),
  "records-overviews": inSandbox(overviewFigures),
  "records-import": inSandbox(importFigures),
  "records-like-rows": inSandbox(likeRowFigures),
};
