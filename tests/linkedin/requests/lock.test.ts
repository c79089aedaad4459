import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RequestLock } from "../../../src/browser/request-lock.ts";
import type { Part } from "../../../src/browser/writes.ts";
import { ACTS, conversationOfMessage, sameText } from "../../../src/linkedin/requests/facts.ts";
import { recognise } from "../../../src/linkedin/requests/recognise.ts";

const [ANA, BEN] = ["a", "b"].map((letter) => `ACoAA${letter.repeat(34)}`) as [string, string];
const urn = (id: string) => `urn:li:fsd_profile:${id}`;

const classic = (path: string, body: unknown) => ({ path: `/voyager/api/${path}`, body });
function newStyle(name: string, payload: object, states: Record<string, unknown> = {}) {
  const requestId = `com.linkedin.sdui.${name}`;
  const listed = Object.entries(states).map(([key, value]) => ({ key, value }));
  const body = { requestId, serverRequest: { requestedArguments: { payload } }, states: listed };
  return { path: `/flagship-web/rsc-action/actions/server-request?sduiid=${requestId}`, body };
}
const ref = (key: string) => ({ key, namespace: "MemoryNamespace" });

const INVITE = "voyagerRelationshipsDashMemberRelationships?action=verifyQuotaAndCreateV2";
const SEND = "voyagerMessagingDashMessengerMessages?action=createMessage";
const invitation = (to: string, more = {}) =>
  classic(INVITE, { invitee: { inviteeUnion: { memberProfile: to } }, ...more });
const message = (text: string, content: object[] = [], to = [ANA]) =>
  classic(SEND, { message: { body: { text }, renderContentUnions: content }, hostRecipientUrns: to.map(urn) });
const part = (act: string, text: string, more = {}): Part => ({
  act,
  to: { person: [ANA] },
  isText: sameText(text),
  ...more,
});
const FILE: Part = { act: ACTS.file, to: { person: [ANA] }, settings: { name: ["cv.pdf"] } };

type Request = { path: string; body: unknown };

function lockFor(...parts: Part[]) {
  const lock = new RequestLock(recognise);
  if (parts.length > 0) lock.open(parts);
  const decide = ({ path, body }: Request, method = "POST") =>
    lock.decide({
      method,
      url: `https://www.linkedin.com${path}`,
      body: Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body)),
    });
  return { lock, decide, passes: (request: Request) => decide(request) !== "stop" };
}

describe("a known write", () => {
  test("is stopped with no permit, under one for something else, and once the permit has ended", () => {
    expect(lockFor().passes(message("Hi"))).toBe(false);
    expect(lockFor(part(ACTS.invite, "Hi")).passes(message("Hi"))).toBe(false);
    const { lock, passes } = lockFor(part(ACTS.message, "Hi"));
    lock.close();
    expect(passes(message("Hi"))).toBe(false);
  });

  test("passes once, and a request that was stopped uses nothing up", () => {
    const { passes } = lockFor(part(ACTS.message, "Hi"));
    expect([message("H"), message("Hi"), message("Hi")].map(passes)).toEqual([false, true, false]);
  });

  test.for([
    ["another person", message("Hi there", [], [BEN])],
    ["a second person", message("Hi there", [], [ANA, BEN])],
    ["a cut text", message("Hi")],
    ["no text", message("")],
    ["a file", message("Hi there", [{ file: { name: "cv.pdf" } }])],
    [
      "an InMail",
      classic(SEND, {
        ...(message("Hi there").body as object),
        hostMessageCreateContent: { any: { premiumInMail: {} } },
      }),
    ],
  ] as const)("is stopped with %s", ([, request]) => {
    expect(lockFor(part(ACTS.message, "Hi there")).passes(request)).toBe(false);
  });

  test("may go as a text and a file, together or apart, but not with another file", () => {
    const [file, other] = ["CV.pdf", "diary.pdf"].map((name) => [{ file: { name } }]);
    const passing = (...requests: Request[]) => requests.map(lockFor(part(ACTS.message, "Hi"), FILE).passes);
    expect(passing(message("Hi", file), message("", file))).toEqual([true, false]);
    expect(passing(message("", file), message("Hi"), message("Hi"))).toEqual([true, true, false]);
    expect(passing(message("Hi", other))).toEqual([false]);
    for (const unread of [message("", [{ picture: {} }]), classic(SEND, {})])
      expect(passing(unread, message("Hi"))).toEqual([true, true]);
  });

  test("is read through its compression", () => {
    const { path, body } = message("Hi", [], [BEN]);
    expect(lockFor(part(ACTS.message, "Hi")).passes({ path, body: gzipSync(JSON.stringify(body)) })).toBe(false);
  });

  test("has no note only if the note stands nowhere in it", () => {
    const passes = (note: string, more: object) => lockFor(part(ACTS.invite, note)).passes(invitation(urn(ANA), more));
    expect([passes("Hi", {}), passes("Hi", { trackingId: "x" }), passes("", { customMessage: "Hi" })]).toEqual([
      false,
      false,
      false,
    ]);
    expect([passes("Hi", { renamed: { note: "Hi" } }), passes("", { trackingId: "x" })]).toEqual([true, true]);
  });

  test("is stopped with a blank or a cut text, under whatever name that goes", () => {
    const passes = (field: string, text: string) =>
      lockFor(part(ACTS.headline, "New words")).passes(
        newStyle(
          "requests.profile.saveProfileIntroForm",
          { [field]: ref("a"), firstName: ref("b") },
          { a: text, b: "Sam" },
        ),
      );
    expect([passes("headline", ""), passes("renamed", "New"), passes("renamed", "New words")]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test.for([
    `feed/dash/followingStates/${BEN}?action=toggle`,
    "voyagerMessagingDashMessengerMessages/urn%3Ali%3Amsg?action=recall",
    "voyagerSocialDashReactions?action=create",
    "voyagerRelationshipsDashInvitations/urn:li:fsd_invitation:5/?action=ignore",
  ])("is known with any id: %s", (path) => {
    expect(lockFor(part(ACTS.message, "Hi")).passes(classic(path, {}))).toBe(false);
  });

  test("is read however wide it is", () => {
    const wide = Array(300_000).fill(0);
    expect(lockFor(part(ACTS.message, "Hi")).passes(classic(SEND, { hostRecipientUrns: wide.map(String) }))).toBe(true);
    const request = newStyle("comments.createComment", { all: wide.map(() => ({ key: "k" })) }, { k: "Hi" });
    expect(lockFor(part(ACTS.comment, "Hi")).passes(request)).toBe(true);
  });

  test("is compared with the conversation that the messages in the box belong to", () => {
    const key = "0a1b2c3d-0000-4000-8000-00000000abcd_100";
    const conversation = conversationOfMessage(
      `urn:li:msg_message:(${urn(BEN)},2-${btoa(`1700000000000b12345-100&${key}`)})`,
    );
    const inThread = (id: string) =>
      classic(SEND, {
        message: { body: { text: "Hi" }, conversationUrn: `urn:li:msg_conversation:(${urn(BEN)},${id})` },
      });
    const passes = (id: string) => lockFor(part(ACTS.message, "Hi", { to: { conversation } })).passes(inThread(id));
    expect([passes(`2-${btoa(key)}`), passes(`2-${btoa(key.replace("abcd", "ffff"))}`)]).toEqual([true, false]);
  });
});

describe("what is not understood passes", () => {
  test.for([
    ["a longer name", classic(`${INVITE}Preview`, {})],
    ["a longer id", newStyle("requests.mynetwork.addaAddConnectionHint", {})],
    ["a read of the same resource", classic("voyagerMessagingDashMessengerMessages?action=typing", {})],
    ["a composer's query", classic("graphql?action=execute&queryId=voyagerContentcreationDashSharebox.1f", {})],
  ] as const)("with no permit: %s", ([, request]) => {
    expect(lockFor().passes(request)).toBe(true);
  });

  test.for([
    ["an id of another kind", invitation("urn:li:member:777", { customMessage: "Hi" })],
    ["a body of another shape", classic(INVITE, { to: BEN })],
    ["a body that is no JSON", classic(INVITE, Buffer.from("to=ben"))],
  ] as const)("once under its permit, and its answer proves nothing: %s", ([, request]) => {
    const { decide, passes } = lockFor(part(ACTS.invite, "Hi"));
    expect(decide(request)).toMatchObject({ isExact: false });
    expect(passes(request)).toBe(false);
  });

  test("only a GET, and a request that is known to be no write, leave no doubt", () => {
    const { lock, decide } = lockFor();
    decide(invitation(urn(ANA)), "GET");
    for (const path of [
      "/li/track",
      "/flagship-web/rsc-action/actions/component?x=1",
      "/voyager/api/media?action=upload",
    ])
      decide({ path, body: {} });
    decide(newStyle("requests.mynetwork.addaMarkNotificationsSeen", {}));
    expect(lock.sentSince(0)).toEqual([]);
    decide({ path: "/something/new", body: {} });
    expect(lock.sentSince(0)).toHaveLength(1);
  });
});

test.for([
  [200, { value: { entityUrn: "urn:li:msg_message:(a,b)" } }, "created"],
  [200, { data: {}, included: [{ entityUrn: "urn:li:msg_message:(a,b)" }] }, undefined],
  [200, {}, undefined],
  [200, { data: { errors: [{ message: "No" }] } }, "refused"],
  [400, { code: "CANT_RESEND_YET" }, "refused"],
  [429, {}, "refused"],
  [409, {}, undefined],
  [500, { value: { entityUrn: "urn:li:msg_message:(a,b)" } }, undefined],
  [0, {}, undefined],
] as const)("an answer of %i with %j proves: %s", ([status, body, kind]) => {
  const sent = lockFor(part(ACTS.message, "Hi")).decide(message("Hi"));
  if (typeof sent === "string") throw new Error(`The message met "${sent}"`);
  sent.answered(status, JSON.stringify(body));
  expect(sent.answer?.verdict?.kind).toBe(kind);
});

describe("for any body", () => {
  const MATCHING: ((text: string) => [Part, Request])[] = [
    (text) => [part(ACTS.invite, text), invitation(urn(ANA), { customMessage: text })],
    (text) => [part(ACTS.message, text), message(text)],
    (text) => [
      part(ACTS.about, text),
      newStyle(
        "requests.profile.saveProfileAboutForm",
        { profileId: ANA, about: ref("k"), initialAbout: ref("old") },
        { k: text.trimEnd(), old: "Before" },
      ),
    ],
    (text) => [
      part(ACTS.comment, text, { to: { post: ["7"] } }),
      newStyle("comments.createComment", { in: { activityId: "7" }, renamed: ref("k") }, { k: { text } }),
    ],
    (text) => [
      part(ACTS.publish, text, { settings: { audience: ["anyone"] } }),
      classic("graphql?action=execute&queryId=voyagerContentcreationDashShares.1f", {
        variables: { post: { commentary: { text }, visibilityDataUnion: { visibilityType: "ANYONE" } } },
      }),
    ],
    () => [
      { act: ACTS.apply, to: { job: ["4"] } },
      newStyle("requests.jobseeker.easyapply.submit", { jobId: "4", followCompany: ref("k") }, { k: false }),
    ],
  ];
  const texts = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => text.trim() !== "");
  const withMember = (json: string, value: string) => `{"extra":${value},${json.slice(1)}`;
  const spoilings = fc.array(
    fc.oneof(
      fc
        .double({ min: 0, max: 1, noNaN: true })
        .map((share) => (bytes: Buffer) => bytes.subarray(0, Math.floor(share * bytes.length))),
      fc.constant((bytes: Buffer) => gzipSync(bytes, { level: 1 })),
    ),
    { maxLength: 3 },
  );
  const paddings = fc.oneof(
    { weight: 30, arbitrary: fc.json() },
    { weight: 2, arbitrary: fc.constant(`${"[".repeat(120_000)}${"]".repeat(120_000)}`) },
    { weight: 2, arbitrary: fc.constant(`${'{"key":'.repeat(20_000)}1${"}".repeat(20_000)}`) },
    { weight: 1, arbitrary: fc.constant(JSON.stringify("x".repeat(9_000_000))) },
  );

  test("a request that matches its permit is never stopped, be it cut, compressed, huge or nested", () => {
    fc.assert(
      fc.property(fc.constantFrom(...MATCHING), texts, paddings, spoilings, (make, text, padding, spoil) => {
        const [approved, { path, body }] = make(text);
        const bytes = spoil.reduce((now, step) => step(now), Buffer.from(withMember(JSON.stringify(body), padding)));
        expect(lockFor(approved).passes({ path, body: bytes })).toBe(true);
        expect(lockFor().passes({ path, body: bytes })).toBe(false);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("the lock never throws, whatever stands in place of any part of a body or an answer", () => {
    const replaced = (value: unknown, choices: number[], junk: unknown): unknown => {
      const [choice, ...rest] = choices;
      const keys = typeof value === "object" && value ? Object.keys(value) : [];
      if (choice === undefined || keys.length === 0) return junk;
      const key = keys[choice % keys.length] as string;
      return Object.assign(structuredClone(value) as object, {
        [key]: replaced(Reflect.get(value as object, key), rest, junk),
      });
    };
    fc.assert(
      fc.property(
        fc.constantFrom(...MATCHING),
        fc.array(fc.nat(), { maxLength: 5 }),
        fc.jsonValue(),
        (make, choices, junk) => {
          const [approved, { path, body }] = make("Hi");
          const { lock, decide } = lockFor(approved);
          const decision = decide({ path, body: replaced(body, choices, junk) });
          if (typeof decision === "object") decision.answered(200, JSON.stringify(junk));
          expect(lock.approved.length + lock.takeStops().length).toBe(1);
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});
