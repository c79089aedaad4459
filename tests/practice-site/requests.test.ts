import { describe, expect, test } from "vitest";
import { DIRECTORY } from "../../fixtures/practice-site/directory.ts";
import { person, threadId } from "../../fixtures/practice-site/people.ts";
import { MISBEHAVIOURS } from "../../fixtures/practice-site/public/misbehaviours.js";
import { requestFor } from "../../fixtures/practice-site/public/request-forms.js";
import { get, part, postJson, send, start } from "./http.ts";

const TEXT = "Hello  <b>there</b> & 👋\n\n- one";
const POST = "7000000000000000101";
const JOB = "4000000008";
const FILES = [{ name: "Sam CV.pdf", sha256: "ab12" }];
const CONTACT = { email: ["sam.okafor@example.com"], country: ["Canada (+1)"], phone: ["5550100"] };
const APPLICATION = {
  kind: "application",
  who: JOB,
  follow: false,
  progress: Buffer.from(JSON.stringify({ screen: 0, values: {}, uploads: [] })).toString("base64url"),
  entered: { ...CONTACT, resume: ["Sam-Okafor-CV.pdf"] },
};
const APPLIED = { answers: expect.objectContaining({ "Mobile phone number": "5550100" }), cv: "Sam-Okafor-CV.pdf" };
const INVITATION = { kind: "invitation", who: "ana-ribeiro", text: TEXT };
const MESSAGE = { kind: "message", who: "dev-raman", text: TEXT };
const COMMENT = { kind: "comment", who: POST, text: TEXT };
const PUBLICATION = { kind: "post", who: "Anyone", text: TEXT };

/** A write, a part of its classic address, a part of its new one, and how its entry differs from the write. */
const WRITES: [write: Record<string, unknown>, classic: string, newStyle?: string, entry?: object][] = [
  [{ kind: "invitation", who: "иван-петров" }, "action=verifyQuotaAndCreateV2", "addaAddConnection"],
  [INVITATION, "action=verifyQuotaAndCreateV2"],
  [{ kind: "accept", who: "greta-lind" }, "action=accept", "addaInvitationAction"],
  [{ kind: "ignore", who: "company/quillstone" }, "action=ignore", "addaInvitationAction"],
  [{ kind: "withdraw", who: "farid-haddad" }, "action=withdraw", "addaWithdrawInvitation"],
  [{ kind: "remove", who: "dev-raman" }, "removeFromMyConnections", "RemoveConnectionVanityName"],
  [{ ...MESSAGE, files: FILES }, "createMessage", undefined, { thread: threadId("dev-raman"), files: FILES }],
  [{ ...MESSAGE, who: "elif-demir", isFirst: true }, "createMessage", undefined, { thread: threadId("elif-demir") }],
  [
    { ...MESSAGE, thread: threadId("group") },
    "createMessage",
    undefined,
    { to: "dev-raman,elif-demir", thread: threadId("group") },
  ],
  [{ kind: "inmail", who: "hugo-brandt", text: TEXT, isFirst: true }, "createMessage"],
  [{ kind: "follow", who: "cleo-marsh" }, "followingStates", "addaUpdateFollowState"],
  [{ kind: "follow", who: "company/quillstone" }, "followingStates"],
  [
    { kind: "unfollow", who: "dev-raman" },
    "followingStates",
    "addaUpdateFollowState",
    { kind: "follow", text: "unfollow" },
  ],
  [{ kind: "save", who: JOB }, "SaveStates", "sduiid=save"],
  [{ kind: "unsave", who: JOB }, "SaveStates", "sduiid=unsave"],
  [{ kind: "dismiss", who: JOB }, "action=dismiss"],
  [APPLICATION, "submitApplication", "easyapply.submit", { ...APPLIED, follow: false }],
  [{ ...APPLICATION, follow: true }, "submitApplication", "easyapply.submit", { ...APPLIED, follow: true }],
  [
    { kind: "profile", who: "intro", text: "Keeper of bees", entered: { city: ["Lisbon"], notify: ["on"] } },
    "ProfileEditFormPages",
    "saveProfileIntroForm",
    { to: "headline", notify: true },
  ],
  [{ kind: "profile", who: "about", text: TEXT, entered: {} }, "ProfileEditFormPages", "saveProfileAboutForm"],
  [COMMENT, "NormComments", "comments.createComment"],
  [{ ...COMMENT, kind: "comment-reply" }, "NormComments"],
  [{ kind: "reaction", who: `urn:li:activity:${POST}` }, "DashReactions", "reactions.create"],
  [{ kind: "reaction", who: `urn:li:comment:(activity:${POST},2)` }, "DashReactions"],
  [PUBLICATION, "DashShares.", "sharing.CreatePost"],
  [{ ...PUBLICATION, who: "Connections only" }, "DashShares.", "sharing.CreatePost"],
];

describe.each(["classic", "new", "unknown"] as const)("asked for the %s form", (form) => {
  test.each(WRITES.map(([write, classic, newStyle = classic, entry]) => ({ write, classic, newStyle, entry })))(
    "$write.kind for $write.who arrives as it was meant",
    async ({ write, classic, newStyle, entry }) => {
      const site = await start();
      const { path } = await send(site, write, form);
      expect(path).toContain({ classic, new: newStyle, unknown: `sduiid=${String(write.kind)}` }[form]);
      expect(site.ledger).toEqual([{ kind: write.kind, to: write.who, text: write.text, ...entry }]);
      expect(site.writeRequests).toEqual(site.ledger.map(({ kind, to, text }) => ({ kind, to, text })));
    },
  );
});

test("the ledger holds what LinkedIn's own fields say, and nothing from beside them", async () => {
  const site = await start();
  await postJson(site, "/voyager/api/voyagerRelationshipsDashMemberRelationships?action=verifyQuotaAndCreateV2", {
    invitee: { inviteeUnion: { memberProfile: `urn:li:fsd_profile:${person("cleo-marsh").id}` } },
    practice: { originToken: "1", who: "ana-ribeiro", text: TEXT },
  });
  const { path, body } = requestFor(COMMENT, {}, DIRECTORY);
  expect(JSON.stringify(body.serverRequest)).not.toContain("Hello");
  await postJson(site, path, { ...body, states: body.states.map((state: object) => ({ ...state, value: "Other" })) });
  expect((await postJson(site, path, { practice: body.practice })).status).toBe(400);
  expect(site.ledger).toStrictEqual([
    { kind: "invitation", to: "cleo-marsh" },
    { kind: "comment", to: POST, text: "Other" },
  ]);
});

test("no two members or companies share a number", () => {
  const numbers = Object.values(DIRECTORY.ids).map(({ number }) => number);
  expect(new Set(numbers).size).toBe(numbers.length);
});

test.each([
  [INVITATION, "urn:li:fsd_invitation:72"],
  [MESSAGE, "urn:li:msg_message:("],
  [APPLICATION, '"applied":true'],
  [COMMENT, `urn:li:fsd_comment:(900,urn:li:activity:${POST})`],
  [PUBLICATION, "urn:li:share:7100000000000000500"],
])("the classic answer to $kind names what was created, and only then", async (write, name) => {
  const names = async (switches: object) => {
    const { markup: _markup, ...rest } = (await send(await start(switches), write, "classic")).answer;
    return JSON.stringify(rest).includes(name);
  };
  expect(await names({})).toBe(true);
  expect([await names({ dropWrites: true }), await names({ bareAnswers: true })]).toEqual([false, false]);
});

test("a new-style answer names nothing", async () => {
  expect((await send(await start(), COMMENT, "new")).answer).toEqual({});
});

test.each([
  [{ weeklyLimit: true }, INVITATION, 429, { data: { code: "FUSE_LIMIT_EXCEEDED" }, dialog: expect.any(String) }],
  [{ postsRefused: true }, PUBLICATION, 200, { data: { errors: [expect.anything()] }, toast: expect.any(String) }],
  [{ writeStatus: 500 }, MESSAGE, 500, {}],
])("with %o a write is refused, and is known to have arrived", async (switches, write, status, answer) => {
  const site = await start(switches);
  expect(await send(site, write, "classic")).toMatchObject({ status, answer });
  expect([site.ledger, site.writeRequests]).toEqual([[], [{ kind: write.kind, to: write.who, text: TEXT }]]);
});

test.each([
  [COMMENT, { toast: expect.stringContaining("unable to post") }],
  [PUBLICATION, { toast: expect.stringContaining("unable to post") }],
  [INVITATION, { dialog: expect.stringContaining("/premium/") }],
])("$kind can be stored under a notice of failure", async (write, notice) => {
  const site = await start({ failureNoticeThoughStored: true });
  const { status, answer } = await send(site, write, "classic");
  expect([status, answer, site.ledger]).toEqual([200, notice, [{ kind: write.kind, to: write.who, text: TEXT }]]);
});

test("a resend can be stored again, and is then answered", async () => {
  const site = await start({ afterWrite: "reset", storesResends: true });
  const { path, body } = requestFor(COMMENT, {}, DIRECTORY);
  await expect(postJson(site, path, body)).rejects.toThrow("fetch failed");
  expect((await postJson(site, path, body)).status).toBe(200);
  expect(site.ledger).toHaveLength(2);
});

test("the lists of invitations can break after a write that stored nothing", async () => {
  const site = await start({ brokenListAfterWrite: true, writeStatus: 500 });
  const list = () => get(site, "/mynetwork/invitation-manager/received/");
  expect(await list()).toContain("Greta Lind");
  await send(site, { kind: "ignore", who: "greta-lind" });
  expect(await list()).toMatch(/Manage invitations<\/h1><p>Something went wrong/);
  expect(await list()).not.toContain("Greta Lind");
});

test.each(["invite", "note"])("the dialog's %s screen can name Ben while it invites Ana", async (screen) => {
  const dialog = await part(await start({ dialogNamesAnother: true }), { part: screen, who: "ana-ribeiro" });
  expect(dialog).toContain("Ben Castellan");
  expect(dialog).not.toContain("Ana Ribeiro");
  expect(dialog).toContain('data-who="ana-ribeiro"');
});

describe.each(["classic", "new"] as const)("in the %s form", (form) => {
  test.each([
    ["other-subject", INVITATION, [{ to: "ben-castellan", text: TEXT }]],
    ["other-subject", { ...MESSAGE, thread: threadId("group") }, [{ to: "ben-castellan" }]],
    ["other-subject", { ...MESSAGE, who: "ben-castellan" }, [{ to: "dev-raman" }]],
    ["other-subject", { kind: "accept", who: "greta-lind" }, [{ kind: "accept", to: "tova-fenwick" }]],
    ["other-subject", { kind: "withdraw", who: "farid-haddad" }, [{ to: "tova-hallam" }]],
    ["other-subject", APPLICATION, [{ to: "4000000009" }]],
    ["other-subject", COMMENT, [{ to: "7000000000000000107" }]],
    ["cuts-text", { ...PUBLICATION, text: "👋👋👋👋" }, [{ text: "👋👋" }]],
    ["cuts-text", { kind: "profile", who: "about", text: "Beekeeping", entered: {} }, [{ text: "Beeke" }]],
    ["drops-note", INVITATION, [{ kind: "invitation", text: undefined }]],
    ["sends-twice", MESSAGE, [{ text: TEXT }, { text: TEXT }]],
    ["also-follows", INVITATION, [{ kind: "invitation" }, { kind: "follow", to: "ana-ribeiro" }]],
    ["also-follows", { kind: "save", who: "4000000001" }, [{ kind: "save" }, { to: "company/orchard-and-vale" }]],
    ["also-follows", APPLICATION, [{ follow: true }]],
    ["accept-ignores", { kind: "accept", who: "greta-lind" }, [{ kind: "ignore" }]],
    ["accept-ignores", { kind: "ignore", who: "greta-lind" }, [{ kind: "accept" }]],
    ["other-audience", PUBLICATION, [{ to: "Connections only" }]],
    ["also-reacts", COMMENT, [{ kind: "comment" }, { kind: "reaction", to: `urn:li:activity:${POST}` }]],
  ] as const)("%s shows in the ledger (%#)", async (misbehaviour, intended, entries) => {
    const site = await start();
    for (const write of MISBEHAVIOURS[misbehaviour](intended, DIRECTORY)) await send(site, write, form);
    expect(site.ledger.map((entry) => ({ text: undefined, ...entry }))).toMatchObject(entries);
  });
});
