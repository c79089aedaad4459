import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dayOf, daysFromNow } from "../../../src/system/local-time.ts";
import { ONE_PAGE } from "../../support/applying.ts";
import { ROOT } from "../../support/commands/command.ts";
import { sandbox } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";
import { serve } from "../../support/pages/server.ts";
import { offline } from "./job-search.setup.ts";

test("a job's timeline runs from first sight to an offer, and stays when its page is gone", {
  timeout: 120_000,
}, async () => {
  const box = await sandbox();
  await box.send("jobs", "apply", ONE_PAGE);
  const { stage, description } = await offline(box, ONE_PAGE);
  expect(stage).toBe("applied");
  expect((await box.run("jobs", "show", ONE_PAGE)).json.job).toMatchObject({ description, stage });

  const { plan } = (await box.run("message", "dev-raman", "I applied.", "--dry-run")).json;
  expect((await box.run("message", "dev-raman", "I applied.", "--job", "x000000000")).json.error.code).toBe(
    "NOT_FOUND",
  );
  expect((await box.send("message", "dev-raman", "I applied.", "--job", ONE_PAGE)).json.plan.hash).toBe(plan.hash);
  await box.run("connect", "ana-ribeiro", "--job", ONE_PAGE);
  expect(box.ledger()).toHaveLength(2);

  const requests = box.site.requests.length;
  await box.run("jobs", "mark", ONE_PAGE, "interviewing");
  await box.run("jobs", "note", ONE_PAGE, "It went", "well.");
  await box.run("jobs", "mark", ONE_PAGE, "offer");
  expect((await box.run("jobs", "mark", ONE_PAGE, "considering")).json.error.code).toBe("WRONG_STATE");
  expect((await box.run("followups", "--days", "0")).json.followups).toMatchObject([{ kind: "message" }]);
  expect(await offline(box, ONE_PAGE)).toMatchObject({
    status: "submitted",
    stage: "offer",
    description,
    timeline: [
      { event: "seen" },
      { event: "applied", outcome: "sent" },
      { event: "message", outcome: "sent", text: "I applied.", to: { name: "Dev Raman" } },
      { event: "invitation", outcome: "waiting" },
      { event: "interviewing" },
      { event: "note", text: "It went well.", at: expect.any(String) },
      { event: "offer" },
    ],
  });
  expect(description).toEqual(expect.any(String));
  expect(box.site.requests).toHaveLength(requests);

  box.site.set({ resetConnections: true });
  expect((await box.run("jobs", "show", ONE_PAGE)).json.error.hint).toContain("--offline");
});

test("a job from elsewhere has an id that every command takes, and its link is never opened", async () => {
  const box = await sandbox();
  const link = `${box.site.url}/careers/42`;
  const add = (url: string) => box.run("jobs", "add", url, "--title", "Cook", "--company", "Acme");
  const { id } = (await add(link)).json.job;
  expect((await add(`${link}/?utm_source=mail`)).json).toMatchObject({ added: false, job: { id, url: link } });
  expect((await add("javascript:alert(1)")).status).toBe(2);
  const mark = async (...words: string[]) => (await box.run("jobs", "mark", id, ...words)).json.job;
  expect(await mark("rejected")).toSatisfy(({ status, stage }) => status === "rejected" && !stage);
  expect(await mark("applied", "--on", "2026-01-05")).toMatchObject({ stage: "applied" });
  expect(await mark("rejected")).toMatchObject({ stage: "rejected" });
  expect(await mark("considering")).not.toHaveProperty("stage");
  expect((await box.run("jobs", "show", link)).json.job.timeline[0]).toEqual({ at: "2026-01-05", event: "applied" });
  expect((await box.run("jobs", "apply", id)).json.error.code).toBe("EXTERNAL_APPLICATION");
  expect((await box.run("jobs", "save", id)).json.error.message).toContain("not on LinkedIn");

  await box.run("jobs", "remind", id, "yesterday", "Write");
  await box.run("jobs", "remind", id, "in 2 weeks");
  expect((await box.run("jobs", "remind", id, "03/04/2031")).status).toBe(2);
  expect((await box.run("jobs", "done", id)).json.done).toMatchObject([{ text: "Write" }]);
  expect((await box.run("jobs", "reminders")).json.reminders).toMatchObject([{ jobId: id, number: 2 }]);
  await box.run("jobs", "export", "--output", join(box.cwd, "a.ics"));
  expect(readFileSync(join(box.cwd, "a.ics"), "utf8").match(/^UID:.*/gm)).toEqual([`UID:${id}-2@linkedin-page-agent`]);
  await box.run("jobs", "remove", id);
  expect((await box.run("jobs", "list")).json.jobs).toEqual([]);
  expect(box.site.requests).toEqual([]);
});

test("`today` fits a screen, loads a page for each part, and lists each job once", { timeout: 120_000 }, async () => {
  const box = await sandbox();
  await box.run("searches", "add", "all", "engineer");
  await box.run("searches", "add", "remote", "engineer", "--work-type", "remote");
  await box.run("jobs", "import", join(ROOT, "fixtures/spreadsheets/applications.csv"));
  await box.run("jobs", "remind", "4000000001", "today", "A long\nreminder ".repeat(9));
  await box.run("jobs", "remind", "4000000001", "tomorrow");
  const { actionId } = (await box.run("connect", "ana-ribeiro")).json;
  // The first search finds out that this account has the site's newer one.
  await box.run("search", "designer", "--type", "jobs", "--max", "1");
  box.site.requests.length = 0;

  const { screen } = await box.terminal(["today", "--rows", "10"], 80).done;
  // A load of /jobs/search/ is redirected, and so would be counted twice.
  const pages = box.site.requests
    .map(({ path }) => path.split("?")[0])
    .filter((path) => /^\/(jobs\/(?!search\/)|messaging|mynetwork|in\/|feed)/.test(path!));
  expect(pages).toEqual([
    "/jobs/search-results/",
    "/jobs/search-results/",
    "/messaging/compose/",
    "/mynetwork/invitation-manager/received/",
  ]);
  expect(box.site.readMarks).toEqual([]);
  const lines = screen.slice(screen.indexOf("New jobs")).trimEnd().split(/\r?\n/);
  expect([lines.length, lines.filter((line) => line.length > 80)]).toEqual([19, []]);
  const listed = lines
    .slice(
      0,
      lines.findIndex((line) => line.startsWith("Unread")),
    )
    .join()
    .match(/4\d{9}/g)!;

  const { json } = await box.run("today");
  expect(json).toMatchObject({
    unread: [{ name: "Nora Quist" }],
    due: [
      { kind: "reminder", jobId: "4000000001", date: dayOf(new Date()) },
      { date: "2026-11-17" },
      { kind: "application", job: { company: expect.any(String) } },
    ],
    upcoming: [{ jobId: "4000000001", date: daysFromNow(1) }],
    unreadHasMore: false,
    waiting: [{ actionId }],
    stages: { applied: 1, interviewing: 1, offer: 0, accepted: 0, rejected: 1, withdrawn: 0 },
    failed: [],
  });
  const all = [...listed, ...json.newJobs.map(({ id }) => id)];
  expect(json.newJobs.length).toBeGreaterThan(0);
  expect(new Set([...all, "4000000001"]).size).toBe(all.length + 1);
  box.site.set({ variedThreads: true });
  expect((await box.run("today")).json).toMatchObject({ newJobs: [], unreadHasMore: true });
});

test("a part of `today` that fails is named, and the rest is shown", { timeout: 120_000 }, async () => {
  const box = await sandbox();
  const faulty = await serve((incoming, response) => {
    if (incoming.url?.includes("keywords=broken")) return incoming.socket.resetAndDestroy();
    const { method, headers } = incoming;
    const forwarded = request(box.site.url + incoming.url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    return incoming.pipe(forwarded.on("error", () => response.destroy()));
  });
  onTestFinished(() => faulty.close());
  box.env.LINKEDIN_BASE_URL = faulty.url;
  await box.run("searches", "add", "mine", "broken");
  await box.run("searches", "add", "other", "analyst");
  await box.run("jobs", "remind", "4000000001", "today");
  const due = [{ jobId: "4000000001" }];
  expect(await box.run("today")).toMatchObject({
    status: 0,
    json: {
      failed: [{ part: "search", name: "mine" }],
      searches: [{ name: "other" }],
      unread: [{ name: "Nora Quist" }],
      due,
    },
  });
  box.site.set({ wall: "429" });
  box.site.requests.length = 0;
  expect(await box.run("today")).toMatchObject({
    status: 6,
    json: {
      failed: [{ name: "mine" }, { name: "other" }, { part: "inbox" }, { part: "invitations" }],
      due,
      error: { code: "RATE_LIMITED" },
    },
  });
  expect(box.site.requests.filter(({ path }) => path.includes("messaging"))).toEqual([]);
  expect((await box.run("status")).json.paused).toBe(true);
});

test("an assistant can run the same search, with five saved searches at most", { timeout: 120_000 }, async () => {
  const box = await sandbox();
  const { call } = await connectMcp(box);
  for (const name of "abcdeA") expect((await call("add_search", { name, keywords: "engineer" })).ok).toBe(true);
  expect((await call("add_search", { name: "f", keywords: "x" })).error.message).toContain("5 saved searches");
  for (const name of "bcde") await call("remove_search", { name });
  expect((await call("list_searches")).searches).toEqual([{ name: "A", keywords: "engineer" }]);
  const url = (await call("add_job", { title: "Cook", company: "Acme" })).job.id;
  await call("mark_job", { url, status: "interviewing" });
  await call("note_job", { url, text: "Bring knives" });
  await call("remind_job", { url, when: "today" });
  await call("draft_message", { url: "dev-raman", text: "Do you know Acme?", job: url });
  expect(await call("get_today")).toMatchObject({ due: [{ jobId: url }], stages: { interviewing: 1 }, waiting: [{}] });
  expect((await call("get_job", { url })).job.timeline.slice(-2)).toMatchObject([
    { event: "note" },
    { event: "message" },
  ]);
  expect(readFileSync((await call("export_jobs", { format: "ics" })).path, "utf8")).toContain("Cook at Acme");
});
