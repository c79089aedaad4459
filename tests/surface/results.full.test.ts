import { expect, test } from "vitest";
import { filled, ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { sandbox } from "../support/fixtures.ts";
import type { Sandbox } from "../support/sandbox.ts";

const POST = "urn:li:activity:7000000000000000101";

type Json = ReturnType<typeof JSON.parse>;

/** The fields that any of `values` has, in one line. A text is the usual type, and goes unmarked. */
function shapeOf(values: Json[]): string {
  if (values.some(Array.isArray)) return `[${shapeOf(values.flat())}]`;
  const objects = values.filter((value) => value && typeof value === "object");
  if (objects.length === 0) {
    const types = new Set(values.map((value) => (value === null ? "null" : typeof value)));
    return types.size === 1 && types.has("string") ? "" : [...types].sort().join("|");
  }
  const fields = [...new Set(objects.flatMap(Object.keys))].sort().map((key) => {
    const shape = shapeOf(objects.filter((object) => key in object).map((object) => object[key]));
    return shape ? `${key}: ${shape}` : key;
  });
  return `{${fields.join(", ")}}`;
}

function sampler(box: Sandbox) {
  const samples: string[] = [];
  /** Runs `line`, and then `rest`, which may differ from run to run. */
  const sample = async (line: string, ...rest: string[]) => {
    const { status, json } = await box.run(...line.split(" "), ...rest);
    samples.push(`${line} (exit ${status})\n  ${shapeOf([json])}\n`);
    return json;
  };
  const expectSnapshot = (name: string) => expect(samples.join("")).toMatchFileSnapshot(`snapshots/${name}.txt`);
  return { sample, expectSnapshot };
}

test("each read gives its fields", async () => {
  const { sample, expectSnapshot } = sampler(await sandbox());
  const lines = [
    "whoami",
    "search engineer --max 3",
    "search analyst --type jobs --max 3",
    "profile ana-ribeiro",
    "company orchard-and-vale",
    `jobs show ${ORDINARY}`,
    "jobs saved --max 2",
    "jobs applied",
    "inbox --max 3",
    "thread nora-quist",
    "invitations list --max 2",
    "invitations list --sent --max 2",
    "agent snapshot https://www.linkedin.com/company/orchard-and-vale/about/",
    "jobs search analyst --max 3",
    `jobs show ${ORDINARY} --offline`,
    "posts list cleo-marsh --max 2",
    `posts show ${POST}`,
    "posts search hiring --sort newest",
    "profile odile-calloway",
  ];
  for (const line of lines) expect([line, (await sample(line)).error]).toEqual([line, undefined]);
  await expectSnapshot("reads");
});

// Hashes are stored with the actions that wait, so they are written here, where no update of a snapshot can change them.
test("each verb keeps its plan's hash", async () => {
  const box = await sandbox();
  const { thread } = (await box.run("thread", "nora-quist")).json;
  const [saved] = (await box.run("jobs", "saved", "--max", "1")).json.results;
  const hashes = {
    "connect ana-ribeiro": "190d2370c5db187e8ea6b8ed42fe4387f80535cad4aa59c7f034642f4a91e15e",
    "connect cleo-marsh --note Hello": "e882d7d5b1d06197b2a2ff5afed5c940f4b27591dad84aa1a0c6b6ae5166f9d8",
    "message dev-raman Hello": "be716729cea5d1a7a48e955daf64ae54ab4f3e3cd2a10ee58321feb44f7d25ed",
    [`reply ${thread.url} Hello`]: "52b732705e6dfe5f974a8fed9665d34794148b480c9da81e409ab2c0ce887929",
    "invitations accept greta-lind": "45e74b55e5800f3461b6643499ca7bbcad9986460a9061c36596a50ba60a2742",
    "invitations withdraw farid-haddad": "e992d2418a8132c1162ce33bdc23c57e4be6354aeead5b65ed786ac666ade43e",
    [`jobs save ${ORDINARY}`]: "7d9eac1c0f455f3037e03238431fb6de4ac361687ccbc2a28e40977ee2f55a83",
    [`jobs unsave ${saved.id}`]: "6c1c681834a22eb30919071ac1a8698ce6138b85825ce297362f30f6b4a638dc",
    [`jobs apply ${ORDINARY}`]: "724e178ab837a44e6aaa92429f14d19dd9dc1aeedc8659aa9ac5d7df796c8451",
    "edit-profile --headline Builder": "4922f8ea8e0e3b8d0b9f41d2d3017fb7f4b955251a2c59c4719d0291607c8d3b",
    "edit-profile --about Builder": "f6eb1685baa725bfceef7ce8dc054f17b46baeab7a82dc1e31a7e51171c8f260",
    "invitations ignore greta-lind": "171bc89ebba067db50b4de326c9fe9cc6a21e15f106c46bc1f6a627f6be65a4e",
    [`posts comment ${POST} Hello`]: "8e216b66ca8e77dda3e186a51f4e0209359d643350c0e13d8764f7013a8b75c0",
    "posts publish Hello": "3b01fe0159a4a58bcc2685b41b547442bf5f54926f05bfaad0c17f99a732b97c",
  };
  const results: Json[] = [];
  for (const [line, hash] of Object.entries(hashes)) {
    const { status, json } = await box.run(...line.split(" "), "--dry-run");
    expect.soft([line, status, json.status, json.plan?.hash]).toEqual([line, 0, "DRY_RUN", hash]);
    results.push(json);
  }
  await expect(`${shapeOf(results)}\n`).toMatchFileSnapshot("snapshots/dry-runs.txt");
});

test("stored actions and records give their fields", async () => {
  const box = await sandbox();
  const { sample, expectSnapshot } = sampler(box);
  await storeAnswers(box, ORDINARY_ANSWERS);
  const submit = await filled(box, ORDINARY, "--cv-name", "Sam-Okafor-CV-2024.pdf");
  const { plan } = await sample("actions show", submit);
  expect(plan.hash).toBe("6b29383dabc064cfd8bfbf50a01b6501ddb18169d08e7482c5c802babb5bda05");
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
  await expectSnapshot("records");
});

test("the tracker and the day's overview give their fields", async () => {
  const box = await sandbox();
  const { sample, expectSnapshot } = sampler(box);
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
  await expectSnapshot("tracker");
});
