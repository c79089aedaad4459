import { expect, test } from "vitest";
import { REWORDED } from "../../drift/tuning-wordings.ts";
import { sandbox } from "../../support/fixtures.ts";
import { sandboxOfRoutes } from "../../support/pages/own-pages.ts";
import { askedIn, changedSite, honest, withModel } from "./dutch.ts";

const LONG = 240_000;
const CLOSED = "4000000003";
const POST = "https://www.linkedin.com/feed/update/urn:li:activity:7000000000000000101/";

test(
  "a Dutch profile and job are read, with no question, and the second time with no model",
  async () => {
    const [box, english] = [await changedSite(), await sandbox()];
    const model = await withModel(box);
    const { about, skills } = (await english.run("profile", "ana-ribeiro")).json.profile;
    expect(about).toBeTruthy();
    const read = async () => {
      expect((await box.run("profile", "ana-ribeiro")).json.profile).toMatchObject({ about, skills });
      expect((await box.run("jobs", "show", CLOSED)).json.job.closed).toBe(true);
      expect((await box.run("jobs", "show", "4000000001")).json.job.closed).toBe(false);
    };
    await read();
    const asked = model.wordRequests.length;
    await read();
    expect(model.wordRequests).toHaveLength(asked);
    expect(model.wordRequests.join()).not.toMatch(/Ana|Ribeiro/);
    expect((await box.run("jobs", "apply", CLOSED)).json.error.code).toBe("JOB_CLOSED");

    // Both homes are served by this process.
    const other = await changedSite();
    expect((await other.run("jobs", "show", CLOSED)).json.job.closed).toBeUndefined();
  },
  LONG,
);

test(
  "words are imported only in a terminal and whole, and are exported, listed and removed",
  async () => {
    const box = await changedSite();
    const text = "language: nl\nsaveJob:\n  - Opslaan\nabout:\n  - Over\n";
    const file = box.file("nl.yaml", text);
    expect((await box.run("words", "import", file)).json.error.code).toBe("TERMINAL_REQUIRED");
    for (const bad of [
      "saveJob: [Opslaan]",
      "language: nl\nnoTerm: [a]",
      "language: nl\nconnect: ['{name}']",
      "language: nl\nnextStep: [Ga]\nsubmit: [ga]",
      "language: nl\nmore: [Follow]",
      "{",
    ])
      expect((await box.send("words", "import", box.file("bad.yaml", bad))).json.error.code).toBe("INVALID_INPUT");
    expect((await box.send("words", "import", file)).screen).toContain('"Opslaan" is the button that saves a job');
    expect((await box.start(["words", "export"]).done).stdout).toBe(text);
    expect(await box.send("jobs", "save", "4000000001")).toMatchObject({ status: 0, confirmations: 1 });
    expect((await box.run("words", "remove", "opslaan")).status).toBe(0);
    expect((await box.run("words", "remove", "opslaan")).json.error.code).toBe("NOT_FOUND");
    expect((await box.run("words", "list")).json.words).toMatchObject([{ term: "about", source: "import" }]);
  },
  LONG,
);

test(
  "with no model, no read of a Dutch page calls a part the whole, or takes the site's words for a person's",
  async () => {
    const box = await changedSite({ layout: "classic", variedThreads: true });
    expect((await box.run("search", "engineer", "--max", "12")).json.results).toHaveLength(12);
    expect((await box.run("jobs", "saved", "--max", "25")).json).toMatchObject({ hasMore: true, complete: false });
    expect((await box.run("inbox", "--max", "25")).json.hasMore).toBe(true);
    expect((await box.run("company", "orchard-and-vale")).json.company.notRead).toContain("size");
    expect((await box.run("profile", "ana-ribeiro", "--brief")).json.profile.notRead).toContain("mutualConnections");
    const { post } = (await box.run("posts", "show", POST)).json;
    expect(post.text).toMatch(/#writing$/);
    expect(post).toMatchObject({ comments: { length: 3 }, hasMoreComments: true });
    const empty = await box.run("search", "zzzz", "--type", "jobs");
    expect(empty.json.warnings.join()).toContain("suggestions under an empty list may have been taken for its rows");
  },
  LONG,
);

test.for(["new", "classic"] as const)(
  "in reworded English, suggestions under an empty list are doubted, and left out once the notice is learned: %s",
  { timeout: LONG },
  async (layout) => {
    const box = await changedSite({ layout }, REWORDED);
    const search = async (words: string) => (await box.run("search", words, "--type", "jobs", "--max", "4")).json;
    expect((await search("zzzz")).warnings.join()).toContain("suggestions under an empty list");
    const found = await search("Backend");
    expect(found.results.map(({ id }) => id)).toEqual([9, 17, 25, 33].map((number) => String(4_000_000_000 + number)));
    expect(found.warnings ?? []).toEqual([]);
    await withModel(box, () => [{ term: "noResults", label: "No roles matched" }]);
    expect(await search("zzzz")).toMatchObject({ results: [], complete: true });
  },
);

test(
  "a job's kinds in unknown words are named as not read, and are learned",
  async () => {
    const box = await changedSite();
    const show = async () => (await box.run("jobs", "show", "4000000003")).json.job;
    const rows = async () => (await box.run("search", "Backend", "--type", "jobs")).json.results;
    expect((await show()).notRead).toEqual(expect.arrayContaining(["workType", "employmentType"]));
    expect(await rows()).toContainEqual(expect.objectContaining({ notRead: ["workType"] }));
    const { experience } = (await (await sandbox()).run("profile", "ana-ribeiro")).json.profile;
    const model = await withModel(box, (request) => [
      ...honest(request),
      ...["Op afstand", "Hybride", "Op locatie"].map((label) => ({ term: "workType", label })),
      { term: "employmentType", label: "Fulltime" },
    ]);
    const job = await show();
    expect([job.workType, job.employmentType, job.notRead]).toEqual(["Op afstand", "Fulltime", undefined]);
    // The filter by work type has to know which of the three a word is.
    await rows();
    expect(askedIn(model.wordRequests.at(-1)!).terms).toContain("remote");
    const roles = (await box.run("profile", "ana-ribeiro")).json.profile.experience;
    expect(roles.map((role) => Boolean(role.employmentType))).toEqual(
      experience.map((role) => Boolean(role.employmentType)),
    );
  },
  LONG,
);

test(
  "with --planner recipe, reading posts asks no model for words",
  async () => {
    const box = await changedSite();
    const model = await withModel(box);
    expect((await box.run("posts", "show", POST, "--planner", "recipe")).status).toBe(0);
    expect((await box.run("posts", "list", "dev-raman", "--max", "1", "--planner", "recipe")).status).toBe(0);
    expect(model.wordRequests).toEqual([]);
    await box.run("posts", "show", POST);
    expect(model.wordRequests).not.toEqual([]);
  },
  LONG,
);

test(
  "an edited message and a group's count are understood without their words",
  async () => {
    const message = (id: number, text: string) =>
      `<li><div data-event-urn="urn:li:msg_message:${id}"><a href="/in/ana-lee/">Ana Lee</a><time>10:0${id}</time><p>${text}</p></div></li>`;
    const box = await sandboxOfRoutes({
      "/messaging/thread/2-abc/": () => `<html lang="nl"><main><section>
        <header><h2><a href="/in/ana-lee/">Ana Lee</a> en 3 anderen</h2></header>
        <ul>${message(1, "Hallo <span>(Bewerkt)</span>")}${message(2, "Hallo (grapje)")}</ul></section></main>`,
    });
    const { json } = await box.run("thread", "https://www.linkedin.com/messaging/thread/2-abc/");
    const thread = json.thread ?? json.threads[0];
    expect(thread.participantsComplete).toBe(false);
    expect(thread.messages).toMatchObject([{ text: "Hallo", edited: true }, { text: "Hallo (grapje)" }]);
  },
  LONG,
);

test(
  "the inbox's words are learned without a name or a preview reaching the model",
  async () => {
    const row = (name: string, text: string, mark = "") =>
      `<li><h3>${name}</h3><time>10:00</time><p>${text}</p><span role="img" aria-label="${name} is online">•</span>${mark}</li>`;
    const dot = '<span role="img" aria-label="Ongelezen" style="display:inline-block;width:9px;height:9px"></span>';
    let body = `<ul>${row("Ana Lee", "Een geheim plan", dot)}${row("Ben Roy", "Tot morgen dan")}</ul>`;
    const box = await sandboxOfRoutes({ "/messaging/compose/": () => `<html lang="nl"><main>${body}</main>` });
    expect((await box.run("inbox")).json.warnings.join()).toContain("listed as read may be unread");
    const truth = [
      { term: "unread", label: "Ongelezen" },
      { term: "noConversations", label: "Nog geen berichten" },
    ];
    const model = await withModel(box, () => truth);
    expect((await box.run("inbox")).json.conversations).toMatchObject([{ unread: true }, { unread: false }]);
    body = "<h2>Nog geen berichten</h2>";
    expect((await box.run("inbox")).json).toMatchObject({ conversations: [], hasMore: false });
    expect(model.wordRequests.join()).not.toMatch(/Ana|Ben|geheim|morgen/);
  },
  LONG,
);

test(
  "with --json a read asks about a word only in a terminal, and otherwise names it and goes on",
  async () => {
    const box = await changedSite();
    await withModel(box);
    const unasked = await box.run("jobs", "show", "4000000001");
    expect(unasked.status).toBe(0);
    expect(unasked.json.warnings.join()).toContain("not used until you confirm them");
    expect(unasked.json.job.saved).toBeUndefined();
    const asked = await box.send("jobs", "show", "4000000001");
    expect(asked).toMatchObject({ confirmations: 1, json: { job: { saved: false } } });
    expect((await box.run("words", "list")).json.waiting).toEqual([]);
  },
  LONG,
);
