import { expect, test } from "vitest";
import { filled, ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { sandbox } from "../support/fixtures.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { expectKept, fieldsOf } from "./golden.ts";

const POST = "urn:li:activity:7000000000000000101";

type Samples = Record<string, { status: number | null; json: ReturnType<typeof JSON.parse> }>;

function sampler(box: Sandbox) {
  const samples: Samples = {};
  /** Runs `line`, and then `rest`, which may differ from run to run. */
  const sample = async (line: string, ...rest: string[]) => {
    const { status, json } = await box.run(...line.split(" "), ...rest);
    samples[line] = { status, json: JSON.parse(JSON.stringify(json).replaceAll(box.cwd, "")) };
    return json;
  };
  return { samples, sample };
}

/** The exit status and the fields; and a plan's hash, since an approval stored by an earlier release is of it. */
function factsOf(samples: Samples) {
  return Object.entries(samples).flatMap(([line, { status, json }]) => [
    `${line} exits ${status}`,
    ...fieldsOf(json, line),
    ...(json.plan ? [`${line} has the hash ${json.plan.hash}`] : []),
  ]);
}

test("each read keeps its fields", async () => {
  const { samples, sample } = sampler(await sandbox());
  const lines = [
    "whoami",
    "search engineer --max 3",
    "search analyst --type jobs --max 3",
    "profile ana-ribeiro",
    "company orchard-and-vale",
    `jobs show ${ORDINARY}`,
    "jobs saved --max 2",
    "inbox --max 3",
    "thread nora-quist",
    "invitations list --max 2",
    "invitations list --sent --max 2",
    "agent snapshot https://www.linkedin.com/company/orchard-and-vale/about/",
    "jobs search analyst --max 3",
    `jobs show ${ORDINARY} --offline`,
    "posts list cleo-marsh --max 2",
    `posts show ${POST}`,
  ];
  for (const line of lines) expect([line, (await sample(line)).error]).toEqual([line, undefined]);
  expectKept("reads", samples, factsOf);
});

test("each verb keeps its plan's hash", async () => {
  const box = await sandbox();
  const { samples, sample } = sampler(box);
  const { thread } = (await box.run("thread", "nora-quist")).json;
  const [saved] = (await box.run("jobs", "saved", "--max", "1")).json.results;
  const lines = [
    "connect ana-ribeiro",
    "connect cleo-marsh --note Hello",
    "message dev-raman Hello",
    `reply ${thread.url} Hello`,
    "invitations accept greta-lind",
    "invitations withdraw farid-haddad",
    `jobs save ${ORDINARY}`,
    `jobs unsave ${saved.id}`,
    `jobs apply ${ORDINARY}`,
    "edit-profile --headline Builder",
    "edit-profile --about Builder",
    "invitations ignore greta-lind",
    `posts comment ${POST} Hello`,
    "posts publish Hello",
  ];
  for (const line of lines) expect([line, (await sample(`${line} --dry-run`)).status]).toEqual([line, "DRY_RUN"]);
  expectKept("writes", samples, factsOf);
});

test("stored actions and records keep their fields", async () => {
  const box = await sandbox();
  const { samples, sample } = sampler(box);
  await storeAnswers(box, ORDINARY_ANSWERS);
  const submit = await filled(box, ORDINARY, "--cv-name", "Sam-Okafor-CV-2024.pdf");
  await sample("actions show", submit);
  await sample("status");
  await sample("confirm", submit);
  await sample("applications list");
  await sample(`applications show ${ORDINARY}`);
  await sample(`applications abandon ${ORDINARY}`);
  const { actionId } = await sample("connect ana-ribeiro");
  await sample("actions cancel", actionId);
  const again = await sample("actions prepare", actionId);
  await box.send("confirm", again.actionId, "--later");
  await sample("actions execute", again.actionId);
  const contacts =
    "First Name,Last Name,URL,Company,Position,Connected On\nAna,Lima,https://www.linkedin.com/in/ana-lima,Quillstone,Editor,03 Mar 2024\n";
  await sample("contacts import", box.file("Connections.csv", contacts));
  await sample("answers import", box.file("answers.yaml", "City: Porto\n"));
  const lines = [
    "actions list",
    "actions audit",
    "actions show none",
    "followups --days 0",
    "contacts list",
    "answers set Notice None",
    "answers list",
    "answers export",
    "answers remove Notice",
    `jobs mark ${ORDINARY} considering --note Good`,
    "jobs list",
    "jobs export --format json",
    "jobs hide --company Quillstone --title senior",
    "jobs unhide --company Quillstone",
    "forget ana-ribeiro",
    "resume",
    "logout",
  ];
  for (const line of lines) await sample(line);
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "ana-ribeiro" }]);
  expectKept("records", samples, factsOf);
});

test("the tracker and the day's overview keep their fields", async () => {
  const box = await sandbox();
  const { samples, sample } = sampler(box);
  const sheet = box.file("jobs.csv", "Company,Role,Status,Salary\nAcme,Cook,Declined,60\n,,Offer,\n");
  expect((await sample("jobs import", sheet)).added).toBe(1);
  const lines = [
    `jobs add ${ORDINARY} --title Analyst --company Quillstone --location Porto`,
    `jobs note ${ORDINARY} Called`,
    `jobs mark ${ORDINARY} interviewing`,
    `jobs remind ${ORDINARY} today Call`,
    "jobs reminders",
    "searches add mine engineer --work-type remote",
    "searches list",
    "today --rows 10",
    "searches remove mine",
    `jobs done ${ORDINARY}`,
    "jobs cv --cv-name CV.pdf",
    `answers set Notice None --job ${ORDINARY}`,
    "answers export",
    `jobs remove ${ORDINARY}`,
    "words list",
    "passkey list",
  ];
  for (const line of lines) expect([line, (await sample(line)).error]).toEqual([line, undefined]);
  expectKept("tracker", samples, factsOf);
});
