import { expect, test } from "vitest";
import { requestFor } from "../../../fixtures/practice-site/public/request-forms.js";
import { RequestLock } from "../../../src/browser/request-lock.ts";
import type { Part } from "../../../src/browser/writes.ts";
import { ACTS, FOLLOW_CHOICE, sameText } from "../../../src/linkedin/requests/facts.ts";
import { recognise } from "../../../src/linkedin/requests/recognise.ts";

// The practice site's forms were written apart from the product's table.

const member = (name: string) => ({ id: `ACoAA${name.repeat(12)}`, name: `${name} Lee`, number: "7", invitation: "5" });
const ids = { ana: member("ana"), ben: member("ben"), sam: member("sam") };
const [ana, isText] = [{ person: [ids.ana.id], profile: ["ana"] }, sameText("Hello")];
const form = { progress: btoa(JSON.stringify({ values: { phone: ["1"] } })), entered: {} };

/** What is approved, the write that it approves, and the changes that each contradict it. */
const WRITES: [Part, { kind: string; [more: string]: unknown }, object[]][] = [
  [
    { act: ACTS.invite, to: ana, isText: sameText("") },
    { kind: "invitation", who: "ana" },
    [{ who: "ben" }, { text: "Hi" }],
  ],
  [
    { act: ACTS.invite, to: ana, isText },
    { kind: "invitation", who: "ana", text: "Hello" },
    [{ text: undefined }, { text: "Hel" }],
  ],
  [{ act: ACTS.accept, to: ana }, { kind: "accept", who: "ana" }, [{ kind: "ignore" }]],
  [{ act: ACTS.ignore, to: ana }, { kind: "ignore", who: "ana" }, [{ kind: "accept" }]],
  [{ act: ACTS.withdraw, to: ana }, { kind: "withdraw", who: "ana" }, [{ kind: "remove" }]],
  [
    { act: ACTS.message, to: ana, isText },
    { kind: "message", who: "ana", text: "Hello", isFirst: true },
    [{ who: "ben" }, { text: "Hel" }, { kind: "inmail" }, { kind: "follow" }],
  ],
  [
    { act: ACTS.apply, to: { job: ["41"] }, settings: { [FOLLOW_CHOICE]: ["false"] } },
    { kind: "application", who: "41", follow: false, ...form },
    [{ who: "42" }, { follow: true }],
  ],
  [
    { act: ACTS.comment, to: { post: ["71"] }, isText },
    { kind: "comment", who: "71", text: "Hello" },
    [{ who: "72" }, { text: "Hel" }, { kind: "comment-reply" }, { kind: "reaction", who: "urn:li:activity:71" }],
  ],
  [
    { act: ACTS.publish, settings: { audience: ["connections"] }, isText },
    { kind: "post", who: "Connections only", text: "Hello" },
    [{ who: "Anyone" }, { text: "Hel" }],
  ],
  [
    { act: ACTS.headline, isText },
    { kind: "profile", who: "intro", text: "Hello", entered: {} },
    [{ text: "Hel" }, { who: "about" }],
  ],
  [
    { act: ACTS.about, isText },
    { kind: "profile", who: "about", text: "Hello", entered: {} },
    [{ text: "Hel" }, { who: "intro" }],
  ],
];

test.for(WRITES.flatMap((each) => ["classic", "new"].map((requestForm) => [each[0].act, requestForm, each] as const)))(
  "%s in the %s form passes once, and no contradiction of it does",
  ([, requestForm, [part, intended, changes]]) => {
    const lock = new RequestLock(recognise);
    const passes = (change: object) => {
      const { path, body } = requestFor({ ...intended, ...change }, { requestForm }, { ids, self: "sam" });
      const url = `https://www.linkedin.com${path}`;
      return lock.decide({ method: "POST", url, body: Buffer.from(JSON.stringify(body)) }) !== "stop";
    };
    expect(passes({})).toBe(false);
    lock.open([part]);
    expect(changes.filter(passes)).toEqual([]);
    expect([passes({}), passes({}), lock.approved[0]?.isUnderstood]).toEqual([true, false, true]);
  },
);
