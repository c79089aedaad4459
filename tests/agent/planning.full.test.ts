import { expect, test } from "vitest";
import { sandbox, scriptModel } from "../support/fixtures.ts";
import { click, KEY, plan, TYPE } from "../support/model-endpoint.ts";
import { INVITE, INVITED, USUAL } from "./planning.setup.ts";

test("the same task has the same hash from the model, the recipe and a file, and another text has another", async () => {
  const box = await sandbox();
  await scriptModel(box, (body) => {
    const elementId = /(e\d+) link \\"Invite Ana/.exec(body)?.[1];
    const steps = [
      { type: "click", elementId },
      click("add a NOTE"),
      { ...TYPE, text: "A private note" },
      click("Send"),
    ];
    return `<think>{"no": 1}</think>Here it is:\n\`\`\`json\n${JSON.stringify(plan(...steps))}\n\`\`\`\nDone.`;
  });
  const byModel = await box.run(...INVITE, "--dry-run", "--verbose");
  const byRecipe = await box.run(...INVITE, "--dry-run", "--planner", "recipe");
  const recorded = box.file("plan.json", Buffer.from(`\ufeff${byRecipe.stdout}`, "utf16le"));
  const byFile = await box.run(...INVITE, "--dry-run", "--plan", recorded);
  const otherText = await box.run(
    "connect",
    "ana-ribeiro",
    "--note",
    "A private note.",
    "--dry-run",
    "--plan",
    recorded,
  );

  const plans = [byModel, byRecipe, byFile].map(({ json }) => json.plan);
  expect(plans.map(({ source }) => source)).toEqual(["model", "recipe", "file"]);
  expect(new Set(plans.map(({ hash }) => hash)).size).toBe(1);
  expect(otherText.json.plan.hash).toMatch(/^[0-9a-f]{64}$/);
  expect(otherText.json.plan.hash).not.toBe(byRecipe.json.plan.hash);
  expect(byRecipe.json.plan.steps.map(({ effect }) => effect)).toEqual(["read", "read", "write", "write"]);
  expect(byModel.stderr).toMatch(/Snapshot: \d+ controls[\s\S]*reasoning: Scripted[\s\S]*Step: .*done \(\d+ ms\)/);
  expect(byModel.stderr).not.toMatch(new RegExp(`${KEY}|private note`));
});

test("an unknown control that sends at once is stopped, or else reported as having sent without the note", async () => {
  const box = await sandbox({ labels: { addNote: "Go ahead" }, addNoteSends: true }, { PAGE_TIMEOUT_MS: "4000" });
  await scriptModel(box, plan(click("Connect"), click("Go ahead"), TYPE, click("Send")));
  expect([(await box.send(...INVITE)).json.error.code, box.ledger()]).toEqual(["REQUEST_STOPPED", []]);
  box.site.set({ requestForm: "unknown" });
  const { json, confirmations } = await box.send(...INVITE);
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "ana-ribeiro" }]);
  expect({ status: json.status, confirmations }).toEqual({ status: "COMPLETED", confirmations: 1 });
  expect(json.warnings.join()).toContain("without your note");
});

test("with the model down, the recipe does the ordinary case after three tries", async () => {
  const box = await sandbox();
  const model = await scriptModel(box, { http: 503 });
  const { json } = await box.send(...INVITE);
  expect(box.ledger()).toEqual(INVITED);
  expect(json).toMatchObject({ status: "COMPLETED", plan: { source: "recipe" } });
  expect(model.bodies).toHaveLength(3);
});

test("--planner model never falls back, and a wrong key is not retried", async () => {
  const box = await sandbox();
  const model = await scriptModel(box, { http: 401, body: `{"message":"bad key ${KEY}"}` });
  const { status, json, stdout } = await box.run(...INVITE, "--planner", "model");
  expect({ status, code: json.error.code, calls: model.bodies.length }).toEqual({
    status: 1,
    code: "MODEL_UNAVAILABLE",
    calls: 1,
  });
  expect(json.error.hint).toContain("DASHSCOPE_API_KEY");
  expect(json.byHand).toEqual({ url: "https://www.linkedin.com/in/ana-ribeiro/", text: "A private note" });
  expect(stdout).not.toContain(KEY);
});

test("a model that never names a control of the page runs out of plans", async () => {
  const box = await sandbox();
  const model = await scriptModel(box, plan(click("No such thing")));
  expect((await box.run(...INVITE)).json.error.code).toBe("NO_PLAN");
  expect(model.bodies).toHaveLength(4);
});

test("the model is not asked where the scope holds only the control to use", async () => {
  const box = await sandbox();
  const model = await scriptModel(box, USUAL);
  const writes = [
    ["jobs", "save", "4000000001"],
    ["invitations", "accept", "greta-lind", "--planner", "model"],
  ];
  for (const args of writes)
    expect((await box.run(...args, "--dry-run")).json).toMatchObject({ status: "DRY_RUN", plan: { source: "recipe" } });
  expect(model.bodies).toEqual([]);
});
