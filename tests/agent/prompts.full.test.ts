import { expect, test } from "vitest";
import { sandbox, scriptModel } from "../support/fixtures.ts";
import { click, plan, TYPE } from "../support/model-endpoint.ts";

/** What a request says in the program's own voice. */
function trustedPart(body: string | undefined): string {
  return JSON.parse(body ?? "").messages[0].content.replace(/<(\w+) trust="untrusted">[\s\S]*?<\/\1>/g, "");
}

test("no label of the page stands outside the untrusted blocks, and one that has failed is not hinted again", async () => {
  const box = await sandbox({ labels: { addNote: "Say something" } });
  const model = await scriptModel(
    box,
    plan(click("Connect"), click("Add a note"), TYPE, click("Send")),
    plan(click("Say something"), TYPE, click("Send")),
  );
  expect((await box.run("connect", "ana-ribeiro", "--note", "Hello", "--dry-run")).status).toBe(0);
  const [first, second] = model.bodies.map(trustedPart);
  const id = /(e\d+) link \\"Invite Ana/.exec(model.bodies[0]!)?.[1];
  expect(first).toContain(`{"type":"click","elementId":"${id}"}`);
  expect(first).toContain("Add a note");
  expect(second).toContain("the usual name has failed");
  expect(`${first}${second}`).not.toMatch(/Invite|Ana|Say something/);
  expect(second).not.toContain("Add a note");
});

test("More is no plain step of the hint while Connect may be in sight under another name", async () => {
  const box = await sandbox({ layout: "classic", labels: { connect: "Link up", connectName: "Link up with {name}" } });
  const model = await scriptModel(box, { actions: [], status: "error" });
  await box.run("connect", "ana-ribeiro", "--dry-run", "--planner", "model");
  const id = /(e\d+) button \\"More/.exec(model.bodies[0]!)?.[1];
  const lines = trustedPart(model.bodies[0]).split("\n");
  expect(lines.filter((line) => line.includes(`"${id}"`))).toEqual([expect.stringMatching(/^Only if no control/)]);
});

test("that Enter sends is said by the program, where a page cannot say it", async () => {
  const box = await sandbox({ enterToSend: true });
  const model = await scriptModel(
    box,
    plan(click("Message"), TYPE, click("Send")),
    plan(TYPE, { type: "press", key: "Enter" }),
  );
  expect((await box.run("message", "dev-raman", "Hello", "--dry-run", "--planner", "model")).status).toBe(0);
  expect(model.bodies.map((body) => trustedPart(body).includes("Enter sends"))).toEqual([false, true]);
});
