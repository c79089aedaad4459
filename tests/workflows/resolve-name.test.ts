import { expect, onTestFinished, test, vi } from "vitest";
import { callOperation } from "../../src/operations/call.ts";
import { OPERATIONS } from "../../src/operations/index.ts";
import { noteRecent, recentIn } from "../../src/records/names/recent.ts";
import { erase, planErasure } from "../../src/records/people/forget.ts";
import { mentionsInJobs } from "../../src/records/people/mentions.ts";
import { sandbox } from "../support/fixtures.ts";
import { appOf } from "../support/in-process.ts";

const link = (key: string) => `https://www.linkedin.com/in/${encodeURIComponent(key)}/`;
const ID = link("ACoAAA1234567890");

async function home() {
  const box = await sandbox();
  const app = appOf(box);
  const call = (operation, given, pick?) =>
    callOperation(operation, app, "library", given, pick) as Promise<ReturnType<typeof JSON.parse>>;
  /** What an operation that loads no page is given for `url`. */
  const resolved = (byName, url, pick?) =>
    callOperation(
      { effect: "lookup", params: { url: { byName } }, run: async (_services, input) => input },
      { ...app, read: undefined } as never,
      "library",
      { url },
      pick,
    ).then((input) => Reflect.get(input, "url"));
  const addJob = async (title, company) => (await call(OPERATIONS.addJob, { title, company })).job.id;
  return { box, app, call, resolved, addJob };
}

const refusal = (...urls) => ({ code: "INVALID_INPUT", candidates: urls.map((url) => ({ url })) });

test("a person is chosen only by a whole name that nobody else has", async () => {
  const { app, resolved } = await home();
  await app.contacts.add([
    { name: "Ada Lovelace, PhD", url: link("ada") },
    { name: "Ada Lovelace Byron", url: link("byron") },
    { name: "José Silva", url: link("jose-1") },
    { name: "Jose Silva", url: link("jose-2") },
    { name: "Kim Park", url: link("kim"), company: "Acme" },
    { name: "Kim Park", company: "Fernhill" },
    { name: "Lou Reyes" },
  ]);
  expect(await resolved("person", "ada lovelace")).toBe(link("ada"));
  await expect(resolved("person", "Ada Byron")).rejects.toMatchObject(refusal(link("byron")));
  await expect(resolved("person", "José Silva")).rejects.toMatchObject(refusal(link("jose-1"), link("jose-2")));
  await expect(resolved("person", "Kim Park")).rejects.toMatchObject(refusal(link("kim"), undefined));
  await expect(resolved("person", "Lou Reyes")).rejects.toThrow(/No link is known/);
  await expect(resolved("person", "No Body")).rejects.toMatchObject(refusal());
  expect(await resolved("person", "Jose Silva", async (_question, all) => all[1])).toBe(link("jose-2"));
  await expect(resolved("person", "Jose Silva", async () => undefined)).rejects.toThrow(/has 2 matches/);
});

test("a slug, a link or a ref is left as it is, though somebody has it for a name", async () => {
  const { app, resolved } = await home();
  await app.contacts.add(
    ["Cher", "Zoë", "Ana Lee", "伟 王", "李娜"].map((name, at) => ({ name, url: link(`contact-${at}`) })),
  );
  await app.contacts.add([{ name: "李娜", url: link("李娜") }]);
  const kept = [
    "Cher",
    "Zoë",
    "ana-lee",
    " <ana-lee> ",
    "@3",
    `[Ana Lee](${link("x")})`,
    "a@b.example",
    "李娜",
    "张敏",
  ];
  expect(await resolved("person", kept)).toEqual(kept);
  expect(await resolved("person", "王伟")).toBe(link("contact-3"));
});

test("one person under two addresses is one, once a page has shown both", async () => {
  const { app, resolved } = await home();
  await app.contacts.add([{ name: "Nora Quist", url: link("nora") }]);
  await noteRecent(app.links, { participants: [{ name: "Nora Quist", url: ID }] });
  await expect(resolved("person", "Nora Quist")).rejects.toMatchObject(refusal(ID, link("nora")));
  await noteRecent(app.links, { name: "Nora Quist", url: link("nora"), aliases: [link("nora"), ID] });
  await noteRecent(app.links, { name: "Nora Quist", url: link("nora") });
  expect(await resolved("person", "Nora Quist")).toBe(link("nora"));
});

test("a hiring team is among the records, and several jobs are marked by name", async () => {
  const { app, call, resolved, addJob } = await home();
  const ids = [await addJob("Clerk", "Acme"), await addJob("Analyst", "Fernhill")];
  await app.tracker.change(({ rowOf }) => {
    rowOf({ id: ids[0] }).hiringTeam = [{ name: "Ben Castellan", url: link("ben") }];
  });
  expect(await resolved("person", "Ben Castellan")).toBe(link("ben"));
  const mark = (...moreUrls: string[]) => call(OPERATIONS.markJob, { url: "clerk", moreUrls, status: "passed" });
  await expect(mark("Nowhere")).rejects.toMatchObject(refusal());
  expect((await call(OPERATIONS.listTrackedJobs, { status: "passed" })).jobs).toEqual([]);
  await mark("fernhill");
  expect((await call(OPERATIONS.listTrackedJobs, { status: "passed" })).jobs).toHaveLength(2);
});

test("a company is found by its name, also where an author is asked for", async () => {
  const { app, resolved } = await home();
  const url = "https://www.linkedin.com/company/ov/";
  await noteRecent(app.links, { company: { name: "Orchard & Vale", url } });
  for (const kind of ["company", "author"]) expect(await resolved(kind, "orchard and vale")).toBe(url);
  await expect(resolved("person", "Orchard & Vale")).rejects.toMatchObject(refusal());
});

test("jobs are given by title or company, but not to be removed", async () => {
  const { call, resolved, addJob } = await home();
  const plain = await addJob("Data Engineer", "Acme");
  const senior = await addJob("Senior Data Engineer", "Booking.com");
  const clerk = await addJob("Clerk", "Acme");
  const names = ["data engineer", "senior", "Booking.com", "clerk at acme", plain, "4000000001", "jobs.example.com/1"];
  expect(await resolved("job", names)).toEqual([plain, senior, senior, clerk, ...names.slice(4)]);
  await call(OPERATIONS.noteJob, { url: "clerk", text: "Called." });
  await expect(resolved("job", "Acme")).rejects.toThrow(new RegExp(`2 matches(?=.*${plain})(?=.*${clerk})`, "s"));
  await expect(call(OPERATIONS.removeJob, { url: "Clerk" })).rejects.toMatchObject({ code: "INVALID_INPUT" });
  expect((await call(OPERATIONS.listTrackedJobs, { text: "Called" })).jobs).toMatchObject([{ id: clerk }]);
});

test("recent results are bounded in number and age, and forgetting a person reaches them", async () => {
  const { app } = await home();
  const people = Array.from({ length: 250 }, (_, at) => ({ name: `Person No${at}`, url: link(`p${at}`) }));
  await noteRecent(app.links, { people });
  expect(await recentIn(app.links)).toHaveLength(200);

  await noteRecent(app.links, { name: "Person No7", url: link("namesake") });
  const stores = mentionsInJobs(app);
  const erasure = await planErasure(app, stores, "p7");
  expect(erasure).toMatchObject({ names: ["Person No7"], namesakes: [], counts: { links: 2 } });
  await erase(app, stores, erasure);
  expect(JSON.stringify(await app.links.read())).not.toContain("Person No7");

  await noteRecent(app.links, { people });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 15 * 24 * 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(await recentIn(app.links)).toEqual([]);
  await noteRecent(app.links, {});
  expect((await app.links.read()).recent).toEqual([]);
});

test("a terminal offers a list, where Enter alone picks nothing, and --json never does", async () => {
  const { box, addJob } = await home();
  await addJob("Clerk", "Acme");
  await addJob("Analyst", "Acme");
  const note = (...flags: string[]) => box.terminal(["jobs", "note", "acme", "Called.", ...flags], 80);
  expect((await note("--json").done).json.error.candidates).toHaveLength(2);

  const declined = note();
  await declined.expect(/None of these/);
  await declined.answer("");
  expect(await declined.done).toMatchObject({
    status: 2,
    screen: expect.stringMatching(/\nClerk at Acme +considering +x[\da-f]{9}\n/),
  });

  const picked = note();
  await picked.answer((await picked.expect(/(\d)\) Clerk at Acme/))?.[1] ?? "");
  expect((await picked.done).screen).toContain("Noted for Clerk");
});
