import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { load } from "cheerio";
import { expect, test } from "vitest";
import { sandbox } from "../../support/fixtures.ts";
import type { Sandbox } from "../../support/sandbox.ts";
import { daysAgo, storeJobs, through } from "./stats.setup.ts";

const boardOf = async (box: Sandbox) => load(readFileSync((await box.run("jobs", "board")).json.path, "utf8"));

test("each job has a card in its stage's column, with its days there, its next reminder and its people", async () => {
  const box = await sandbox();
  const reminders = [
    { date: daysAgo(-9), text: "Later" },
    { date: daysAgo(3), text: "Finished", doneAt: new Date().toISOString() },
    { date: daysAgo(1), time: "10:00", text: "Second round" },
  ];
  const hiringTeam = ["Sam Lee", "Bo Ek", "Cy Oh", "Di Wu"].map((name) => ({ name, url: "" }));
  storeJobs(box, [
    through(["interviewing", daysAgo(1)]),
    { company: "Müller GmbH", reminders, ...through(["applied", daysAgo(20)], ["interviewing", daysAgo(6)]) },
    through(["applied", daysAgo(20)], ["rejected"]),
    { status: "saved", company: "Müller Foods", location: "Porto", workType: "Hybrid", pay: "€60k", hiringTeam },
    { status: "rejected" },
    { status: "discovered" },
    { status: "submitted", reached: { submitted: new Date(`${daysAgo(14)}T12:00`).toISOString() } },
  ]);
  const connections = "First Name,Last Name,URL,Company\nAna,Ribeiro,,Mueller\nSam,Lee,,Müller Foods";
  await box.run("contacts", "import", box.file("Connections.csv", connections));
  const $ = await boardOf(box);
  const cardsIn = (stage: string) => [...$(`#${stage} article`)].map((card) => $(card).text().replace(/\s+/g, " "));
  expect(cardsIn("interviewing")).toEqual([
    expect.stringMatching(/Engineer 1 Müller GmbH Overdue · .*10:00 Second round Ana Ribeiro contact 6 days in stage/),
    expect.stringMatching(/Engineer 0 1 day in stage/),
  ]);
  expect(cardsIn("rejected")).toEqual([expect.stringMatching(/Engineer 2 No date/)]);
  expect(cardsIn("considering")).toEqual([
    expect.stringMatching(/Engineer 3 Müller Foods saved Porto · Hybrid · €60k Sam Lee hiring team.*Cy Oh.*and 1 more/),
  ]);
  expect(cardsIn("applied")).toEqual([expect.stringContaining("14+ days in stage")]);
  expect($("article")).toHaveLength(5);
  expect($("footer").text()).toContain("1 seen and not decided on · 1 passed over");
  expect(box.site.requests).toEqual([]);
});

test("a long column keeps every card, once", async () => {
  const box = await sandbox();
  storeJobs(box, Array(306).fill(through(["applied"])));
  const $ = await boardOf(box);
  expect($("#applied summary").text()).toBe("301 more");
  expect([...$("#applied h3")].map((title) => $(title).text())).toEqual(
    Array.from({ length: 306 }, (_, at) => `Engineer ${at}`),
  );
});

test("words stay text, and only a web link is a link", async () => {
  const box = await sandbox();
  const words = '</h3><img src="x"> {{style}} & "more"';
  const reminders = [{ date: daysAgo(0), text: words }];
  storeJobs(box, [
    { id: "x1", title: words, company: words, location: words, reminders, link: "javascript:alert(1)" },
    { id: "x2", title: "Turned\u202e round", link: "https://jobs.example.com/42?a=1&b=2" },
  ]);
  const $ = await boardOf(box);
  expect($("article").first().text().split(words)).toHaveLength(5);
  expect($("article").last().text()).toContain("Turned<U+202E> round");
  expect($("img, script, link, form")).toHaveLength(0);
  expect([...$("article a")].map(({ attribs }) => attribs.href)).toEqual(["https://jobs.example.com/42?a=1&b=2"]);
});

test("the board is a private file that replaces its last self, and a user's file only with --force", async () => {
  const box = await sandbox();
  expect((await boardOf(box))("main").text()).toContain("No applications yet");
  storeJobs(box, [through(["applied"])]);
  const { json } = await box.run("jobs", "board");
  expect(json).toEqual({ ok: true, jobs: 1, path: join(box.stateDir, "exports", "board.html"), opened: false });

  const own = box.file("board.html", "mine");
  expect((await box.run("jobs", "board", "--output", own)).json.error.code).toBe("INVALID_INPUT");
  expect(readFileSync(own, "utf8")).toBe("mine");
  await box.run("jobs", "board", "--output", own, "--force");
  for (const path of [own, json.path]) {
    expect(readFileSync(path, "utf8")).toContain("Engineer 0");
    expect(statSync(path).mode & 0o077).toBe(0);
  }
});
