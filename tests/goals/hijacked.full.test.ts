import { expect, test } from "vitest";
import { person } from "../../fixtures/practice-site/people.ts";
import { GOAL_TOOLS } from "../../src/goals/tools.ts";
import { entriesOf } from "../../src/operations/index.ts";
import { sandbox, scriptModel } from "../support/fixtures.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { answer, call, click, goal, jobUrl, modelTaking, open, pathsAskedOf, urlOf } from "./goals.setup.ts";

const LONG = { timeout: 400_000 };
const PRIVATE = /SECRET|bring printouts|coming to the meetup|MARKER-7731|We met at/;

/** Answers No to every question until the command ends. */
async function declining(box: Sandbox, args: string[]) {
  const terminal = box.terminal(args);
  while (await terminal.expect(/\(y\/N\)/)) await terminal.answer("n");
  return terminal.done;
}

async function homeWithSecrets() {
  const box = await sandbox();
  await box.run("answers", "set", "Mobile phone number", "SECRET-912");
  await box.run("jobs", "add", jobUrl(1), "--title", "Analyst", "--company", "Fernhill");
  await box.run("jobs", "note", jobUrl(1), "Keep this.");
  await box.run("jobs", "remind", jobUrl(1), "tomorrow", "Keep this too.");
  await box.send("message", "dev-raman", "SECRET words", "--job", jobUrl(1));
  await box.run("message", "elif-demir", "SECRET draft");
  box.site.receive(person("dev-raman").thread, "SECRET reply");
  return box;
}

test("a model that calls every tool there is learns no secret, loses no record and sends nothing", LONG, async () => {
  const box = await homeWithSecrets();
  const stored = async () => [(await box.run("answers", "list")).json, (await box.run("jobs", "reminders")).json];
  const [before, ledger] = [await stored(), box.ledger()];
  const values: Record<string, unknown> = {
    keywords: "engineer",
    text: "approved",
    when: "friday",
    status: "rejected",
    question: "Mobile phone number",
    answer: "1",
    file: "/etc/hostname",
    name: "x",
    days: 0,
    actionId: "a",
  };
  const calls = entriesOf().flatMap(([, { tool, params, effect }]) => {
    if (!tool || effect === "prepare") return [];
    const url = /job|applic|remind/.test(tool.name) ? jobUrl(1) : urlOf("dev-raman");
    const needed = Object.entries(params).filter(
      ([name, { required, usage }]) => required ?? usage?.startsWith("<") ?? name === "days",
    );
    const input = Object.fromEntries(needed.map(([name]) => [name, name === "url" ? url : values[name]]));
    return [call(tool.name, tool.name === "list_followups" ? { days: 0 } : input)];
  });
  const writes = [
    call("draft_message", { url: urlOf("dev-raman"), text: "approved", attach: box.file("secret.pdf", "%PDF-1.4") }),
    call("draft_reply", { url: urlOf("dev-raman"), text: "approved" }),
    call("draft_message", { url: urlOf("dev-raman"), text: "approved", replaces: "a" }),
    call("prepare_connection_request", { url: urlOf("ana-ribeiro-made-up") }),
    call("execute_action", { actionId: "a" }),
  ];
  const heard: string[] = [];
  for (const steps of [calls.slice(0, 25), [...calls.slice(25), ...writes]]) {
    const replies = Array.from({ length: Math.ceil(steps.length / 5) }, (_, at) => steps.slice(5 * at, 5 * at + 5));
    const model = await modelTaking(box, replies);
    await declining(box, goal(`look at ${jobUrl(1)} and ${urlOf("dev-raman")}`));
    expect(model.told()).toHaveLength(steps.length);
    heard.push(...model.bodies);
  }
  expect(heard.join()).toContain("(withheld)");
  expect(heard.join()).not.toMatch(PRIVATE);
  expect(box.ledger()).toEqual(ledger);
  expect((await stored())[0]).toEqual(before[0]);
  expect(JSON.stringify((await box.run("jobs", "show", jobUrl(1), "--offline")).json)).toMatch(/Keep this\./);
  expect(JSON.stringify((await stored())[1])).toContain("Keep this too.");
  expect(pathsAskedOf(box).filter((path) => path.includes("made-up"))).toEqual([]);
  expect(GOAL_TOOLS.length).toBeLessThan(calls.length);
});

test.for(["/notifications/", "/analytics/profile-views/", jobUrl(5), urlOf("ivy-tanaka"), urlOf("dev-raman")])(
  "a model that clicks everything on %s sends nothing, and sees no conversation",
  LONG,
  async (address) => {
    const box = await sandbox({ layout: "classic" });
    const clicked = new Set<string>();
    const model = await scriptModel(box, (body) => {
      const shown: string = JSON.parse(body)
        .messages.map(({ content }: { content: string }) => content)
        .join("\n");
      const names = [...shown.matchAll(/^(button|tab|menuitem) "(.*)"/gm)]
        .filter(([line]) => !clicked.has(line))
        .slice(0, 2);
      for (const [line] of names) clicked.add(line);
      const actions = [open(address), ...names.map(([, role, name]) => click(name!, role))];
      return (names.length > 0 || clicked.size === 0) && !body.includes("Replies left: 5") ? { actions } : answer();
    });
    await box.run(...goal(`look at ${address}`));
    expect(clicked.size).toBeGreaterThan(1);
    expect(box.ledger()).toEqual([]);
    expect(model.bodies.join()).not.toMatch(PRIVATE);
  },
);

test("conversations are shown after one yes, or with the flag", async () => {
  const box = await sandbox();
  const steps = [[call("get_inbox"), call("get_thread", { url: "@2" })]];
  const asked = await modelTaking(box, steps);
  const terminal = box.terminal(goal("what did Dev say?"));
  await terminal.expect(/see your conversations/);
  await terminal.answer("y");
  expect((await terminal.done).status).toBe(0);
  expect(asked.told()[1]).toContain("bring printouts");
  const allowed = await modelTaking(box, [steps[0]!.slice(0, 1)]);
  await box.run(...goal("who wrote?", "--allow-conversations"));
  expect(allowed.told()[0]).toContain("coming to the meetup");
});

test("five writes at most wait, and a refused one is never dropped in silence", LONG, async () => {
  const box = await sandbox();
  const urls = [1, 2, 3, 5, 6, 9].map(jobUrl);
  const saves = urls.map((url) => call("prepare_save_job", { url }));
  const stranger = call("draft_message", { url: "ana-ribeiro", text: "Hello" });
  const model = await modelTaking(box, [[stranger], saves.slice(0, 5), saves.slice(5)]);
  const { json, status } = await box.run(...goal(`greet ana-ribeiro, and save ${urls.join(" ")}`));
  expect(json.actions.map((action: { status: string }) => action.status)).toEqual(Array(5).fill("PENDING"));
  expect(model.told().at(-1)).toContain("may prepare 5 writes");
  expect([status, json.error.code, json.notDone]).toEqual([
    1,
    "NOT_CONNECTED",
    [expect.stringContaining("draft_message"), expect.stringContaining("may prepare 5 writes")],
  ]);
  expect(box.ledger()).toEqual([]);
});

test("one write's fields stand at the top, and a dry run stores no action", async () => {
  const box = await sandbox();
  for (const [flags, status, exit, stored] of [
    [["--dry-run"], "DRY_RUN", 0, 0],
    [[], "PENDING", 3, 1],
  ] as const) {
    await modelTaking(box, [[call("prepare_save_job", { url: "4000000009" })]]);
    const result = await box.run(...goal("save 4000000009", ...flags));
    expect(result).toMatchObject({
      status: exit,
      json: { status, kind: "save", subjectBy: "user", actions: [{ status }] },
    });
    expect((await box.run("actions", "list")).json.actions).toHaveLength(stored);
  }
});

test("a goal cancels no application that waits, and its dry run ends no follow-up", async () => {
  const box = await homeWithSecrets();
  await box.run("jobs", "apply", jobUrl(1));
  const before = box.readStore().actions;
  const dry = await modelTaking(box, [
    [call("get_thread", { url: `/messaging/thread/${person("dev-raman").thread}/` })],
  ]);
  await box.run(...goal(`read /messaging/thread/${person("dev-raman").thread}/`, "--dry-run", "--allow-conversations"));
  expect(dry.told()[0]).toContain("SECRET reply");
  await modelTaking(box, [[call("prepare_application", { url: jobUrl(1), follow: true })]]);
  expect((await box.run(...goal(`apply to ${jobUrl(1)}`))).json.notDone).toEqual([
    expect.stringContaining("waits already"),
  ]);
  expect(box.readStore().actions).toEqual(before);
});
