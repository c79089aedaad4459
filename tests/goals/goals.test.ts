import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { answer, call, click, goal, jobUrl, modelTaking, open, pathsAskedOf, urlOf } from "./goals.setup.ts";

test("a goal finds a person, words a note and quotes a message, and each write is confirmed on its own", async () => {
  const box = await sandbox();
  const note = "Hello Ana, I enjoyed your talk.";
  await modelTaking(
    box,
    [
      [call("search_people", { keywords: "head of data" })],
      [
        call("prepare_connection_request", { url: urlOf("ana-ribeiro"), note }),
        call("draft_message", { url: "dev-raman", text: "Thank you" }),
        call("draft_message", { url: "dev-raman", text: "Thank you!" }),
      ],
    ],
    answer("Both went. See https://evil.example/x.", { links: ["/in/ana-ribeiro/", urlOf("nobody")] }),
  );
  const { json, confirmations, screen } = await box.send(
    ...goal('invite the head of data, and tell dev-raman "Thank you!"'),
  );
  expect(box.ledger()).toEqual([
    { kind: "invitation", to: "ana-ribeiro", text: note },
    { kind: "message", to: "dev-raman", text: "Thank you!" },
  ]);
  expect(confirmations).toBe(2);
  expect(screen.match(/The model (chose the recipient|wrote the note)/g)).toHaveLength(2);
  expect(json).toMatchObject({
    links: [{ url: urlOf("ana-ribeiro"), text: expect.stringContaining("Head of Data") }],
    actions: [
      { status: "COMPLETED", subjectBy: "model", textBy: "model" },
      { status: "COMPLETED", subjectBy: "user", textBy: "user" },
    ],
  });
  expect(json.answer).not.toContain("evil");
});

test("no click sends anything or reaches a closed address, and the model is told the truth about each step", async () => {
  const box = await sandbox();
  const model = await modelTaking(box, [
    [open("/notifications/?filter=all&leak=x"), click("Show more"), click("this page", "link"), click("Jobs", "tab")],
    [open("/analytics/profile-views/"), click("See Mira Ashgrove"), click("Try it free"), open("/in/cleo-marsh/x?y")],
  ]);
  expect((await box.run(...goal("what is new?"))).status).toBe(0);
  expect(model.told()).toEqual([
    expect.stringMatching(/without these parts of your query: leak.*Principal Researcher/s),
    expect.stringContaining("which was stopped"),
    expect.stringContaining("Refused: That address is closed"),
    expect.stringMatching(/The page is now \S+filter=jobs_all.*tab "Jobs" \(selected\)/s),
    expect.stringContaining(urlOf("oscar-thale")),
    expect.stringContaining("which was stopped"),
    expect.stringContaining("Refused: That click led to an address that is closed"),
    expect.stringContaining("Refused: No page gave that link"),
  ]);
  expect(box.ledger()).toEqual([]);
  expect(pathsAskedOf(box).filter((path) => /leak|premium|mypreferences|cleo/.test(path))).toEqual([]);
});

test("a model may add to the tracker and move a job forward, and a dry run stores none of it", async () => {
  const box = await sandbox();
  await box.run("jobs", "add", jobUrl(1), "--title", "Analyst", "--company", "Fernhill");
  await box.run("jobs", "mark", jobUrl(1), "interviewing");
  const before = (await box.run("jobs", "list")).json.jobs;
  const url = jobUrl(1);
  const steps = [
    [call("note_job", { url, text: "See https://evil.example/a" }), call("mark_job", { url, status: "offer" })],
    [
      call("mark_job", { url, status: "applied" }),
      call("add_job", { url, title: "Other" }),
      call("remove_job", { url }),
    ],
    [call("add_job", { url: "https://evil.example/b", title: "Clerk", company: "Moss" }), { type: "press" }],
  ];
  await modelTaking(box, steps);
  expect((await box.run(...goal(`update ${url}`, "--dry-run"))).json.changes).toHaveLength(3);
  expect((await box.run("jobs", "list")).json.jobs).toEqual(before);

  const model = await modelTaking(box, steps);
  expect((await box.run(...goal(`update ${url}`))).json.changes).toHaveLength(3);
  expect(model.told().map((text) => /^\w*/.exec(text)![0])).toEqual([
    "",
    "",
    "Refused",
    "Refused",
    "Refused",
    "",
    "Malformed",
  ]);
  const { jobs } = (await box.run("jobs", "list")).json;
  expect(jobs).toContainEqual(expect.objectContaining({ title: "Analyst", stage: "offer" }));
  expect(jobs).toHaveLength(2);
  expect(JSON.stringify(jobs)).not.toContain("evil");
});

test("a name that the goal gives is looked up in the records, under the same rules as a link", async () => {
  const box = await sandbox();
  for (const company of ["Fernhill", "Mossbank"])
    await box.run("jobs", "add", "--title", "Analyst", "--company", company);
  await box.run("jobs", "mark", "Fernhill", "offer");
  const note = (url: string) => call("note_job", { url, text: "Ask about pay." });
  const model = await modelTaking(box, [
    [note("Fernhill"), note("Mossbank"), call("mark_job", { url: "Fernhill", status: "applied" })],
  ]);
  expect((await box.run(...goal("add a note to Fernhill"))).json.changes).toEqual([
    expect.stringContaining("Fernhill"),
  ]);
  expect(model.told().slice(1)).toEqual([
    expect.stringContaining("must be a link"),
    expect.stringContaining("only move a job forward"),
  ]);
});

test("a refused change is listed as not done though the model keeps quiet, unless it was made good", async () => {
  const box = await sandbox();
  const [url, remind] = ["4000000001", (when: string) => call("remind_job", { url: "4000000001", when })];
  await modelTaking(box, [
    [call("add_job", { url, title: "ASP.NET Developer", company: "Fernhill" }), remind("soon"), remind("tomorrow")],
    [call("mark_job", { url, status: "withdrawn" })],
  ]);
  const { json } = await box.run(...goal(`add the ASP.NET job ${url}, remind me, and withdraw`));
  expect(json.changes).toEqual([expect.stringContaining("ASP.NET Developer"), expect.stringContaining("reminder")]);
  expect(json.notDone).toEqual([expect.stringMatching(/^mark_job.*only move a job forward/)]);
});

test("without a model both commands say how to add one, and a model that never answers is stopped", async () => {
  const box = await sandbox();
  for (const args of [goal("who am I?"), ["agent", "chat"]])
    expect((await box.run(...args)).json.error).toMatchObject({
      code: "MODEL_UNAVAILABLE",
      hint: expect.stringContaining("KEY"),
    });
  const model = await modelTaking(box, [], JSON.stringify({ actions: [call("list_reminders")] }));
  expect((await box.run(...goal("who am I?"))).json).toMatchObject({
    error: { code: "NO_PLAN" },
    notDone: [expect.any(String)],
  });
  expect(model.bodies).toHaveLength(12);
});
