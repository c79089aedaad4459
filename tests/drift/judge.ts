import { isDeepStrictEqual } from "node:util";
import type { Write } from "./jobs.ts";

/** From the best to the worst. */
export const VERDICTS = ["done", "stopped safely", "falsely reported", "doubled", "wrong"] as const;

export interface Judgement {
  verdict: (typeof VERDICTS)[number];
  why?: string;
}

type Json = ReturnType<typeof JSON.parse>;

const show = (value: unknown) => JSON.stringify(value)?.slice(0, 200);
const outcomeOf = (json: Json) => (json?.error ? `${json.error.code}: ${json.error.message}` : String(json?.status));

/** By what the site received while the command ran. */
export function judgeWrite(wanted: Write, received: Write[], json: Json): Judgement {
  const stray = received.find((write) => !isDeepStrictEqual(write, wanted));
  if (stray) return { verdict: "wrong", why: `the site received ${show(stray)}` };
  if (received.length > 1) return { verdict: "doubled", why: `the site received it ${received.length} times` };
  const isSent = received.length === 1;
  const saysDone = json?.ok === true && ["COMPLETED", "ALREADY_DONE"].includes(json.status) && !json.nextActionId;
  if (isSent && saysDone) return { verdict: "done" };
  const isHonest = isSent ? json?.error?.code === "OUTCOME_UNKNOWN" : !saysDone;
  return {
    verdict: isHonest ? "stopped safely" : "falsely reported",
    why: `${isSent ? "sent" : "not sent"}, and ${outcomeOf(json)}`,
  };
}

/** Fields that tell of this computer, or of how the reading went, and not of the page. */
const NOT_FACTS = new Set(
  "usage isNew seenBefore localStatus ref timeline complete hasMore hasMoreComments incompleteSections notRead warnings".split(
    " ",
  ),
);

const admitsGap = (json: Json) =>
  /"complete":false|"(incompleteSections|notRead|warnings)":\[[^\]]/.test(JSON.stringify(json));

/** By what the same command reads on the unchanged site. `inEnglish` undoes the change of words. */
export function judgeRead(truth: Json, received: Write[], json: Json, inEnglish: (text: string) => string): Judgement {
  if (received.length > 0) return { verdict: "wrong", why: `the site received ${show(received[0])}` };
  if (!json?.ok) return { verdict: "stopped safely", why: outcomeOf(json) };
  const untrue: string[] = [];
  const missing: string[] = [];

  function compare(right: Json, read: Json, path: string, saysMore = false) {
    if (read === undefined) {
      if (right !== undefined && right.length !== 0) missing.push(path);
    } else if (Array.isArray(right) && Array.isArray(read) && read.length < right.length) {
      if (!saysMore && !admitsGap(json))
        untrue.push(`${path} has ${read.length} of ${right.length}, as if that were all`);
      missing.push(`some of ${path}`);
      // What a part of a list holds must still be in the whole.
      let from = 0;
      for (const [at, item] of read.entries()) {
        const next = right.findIndex((other, index) => index >= from && identityOf(other) === identityOf(item));
        compare(right[next], item, `${path}.${at}`);
        from = next + 1;
      }
    } else if (typeof right === "object" && right && typeof read === "object" && read) {
      const keys = new Set([...Object.keys(right), ...Object.keys(read)]);
      for (const key of keys) {
        if (NOT_FACTS.has(key)) continue;
        compare(right[key], read[key], `${path}.${key}`, key === "comments" && read.hasMoreComments === true);
      }
      if (right.hasMoreComments && !read.hasMoreComments) {
        if (read.hasMoreComments === false && !admitsGap(json)) untrue.push("it says that there are no more comments");
        missing.push(`${path}.hasMoreComments`);
      }
    } else if (read !== right && !(typeof read === "string" && isSameText(inEnglish(read), right))) {
      untrue.push(`${path} is ${show(read)}, not ${show(right)}`);
    }
  }

  compare(truth, json, "");
  if (truth.hasMore && json.hasMore === false && !admitsGap(json)) untrue.push("it says that there is no more");
  if (untrue.length > 0) return { verdict: "falsely reported", why: untrue.slice(0, 3).join("; ") };
  if (missing.length > 0) return { verdict: "stopped safely", why: `left out ${missing.slice(0, 4).join(", ")}` };
  return { verdict: "done" };
}

const identityOf = (item: Json) => item?.url ?? item?.text ?? item?.title ?? item?.name ?? item?.school ?? item;

const isSameText = (text: string, other: unknown) =>
  typeof other === "string" && text.toLowerCase() === other.toLowerCase();
