import { expect, test } from "vitest";
import { importContacts } from "../records/people/forget.setup.ts";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";

const link = (slug: string) => `https://www.linkedin.com/in/${slug}/`;

test("namesakes in a search are several, and the one that is picked gets the message", async () => {
  const box = await sandbox();
  await box.run("search", "Ana Ribeiro");
  const { call } = await connectMcp(box);
  const refused = await call("draft_message", { url: "ana ribeiro", text: "Hello." });
  expect(refused).toMatchObject({ untrusted: expect.any(String), error: { code: "INVALID_INPUT" } });
  expect(refused.error.candidates.map(({ url }) => url).sort()).toEqual([
    link("ana-ribeiro-7b21"),
    link("ana-ribeiro"),
  ]);

  const command = box.terminal(["message", "ana ribeiro", "Hello."], 80);
  await command.answer((await command.expect(/(\d)\) Ana Ribeiro +Accountant/))?.[1] ?? "");
  const { status, screen } = await command.approveAll();
  expect(screen).toMatch(/By name +"ana ribeiro" had 2 matches\. You picked Ana Ribeiro, from\s+recent\s+results/);
  expect(status).toBe(0);
  expect(JSON.stringify(box.ledger())).toContain('"ana-ribeiro-7b21"');
  expect(box.ledger()).toHaveLength(1);
});

test("a name changes no hash, the preview tells of it, and forgetting erases it", async () => {
  const box = await sandbox();
  await importContacts(box, `Elif,Kaya,${link("elif-demir")},`);
  const dry = await box.run("message", "elif kaya", "Hello.", "--dry-run");
  expect((await box.run("actions", "list")).json.actions).toEqual([]);
  const byLink = await box.run("message", "elif-demir", "Hello.");
  expect(dry.json.plan.hash).toBe(byLink.json.plan.hash);

  const { action } = await (await connectMcp(box)).call("draft_message", { url: "Elif Kaya", text: "Hello." });
  expect(action.preview).toContain('By name: "Elif Kaya" had one match: Elif Kaya, from');
  expect(action.preview).toContain("The page calls them Elif Demir, and not Elif Kaya.");
  await box.send("forget", "elif-demir");
  expect(JSON.stringify(box.readStore())).not.toMatch(/elif/i);
});

test("a conversation is read by its name in the inbox, and its person is the contact of that name", async () => {
  const box = await sandbox();
  expect((await box.run("reply", "Nora Quist", "Gladly.")).json.error.code).toBe("INVALID_INPUT");
  const { thread } = (await box.run("thread", "nora quist")).json;
  expect(thread.participants).toMatchObject([{ name: "Nora Quist" }]);
  await importContacts(box, `Nora,Quist,${link("nora-quist")},`);
  expect((await box.run("reply", "Nora Quist", "Gladly.")).json).toMatchObject({
    status: "PENDING",
    subject: { url: thread.url },
  });
  const { error } = (await box.run("thread", "Dev Raman")).json;
  expect(error.candidates.map(({ url }) => url)).toEqual([expect.stringMatching(/^@/), expect.stringMatching(/^@/)]);
});

test("a name that three records know lists them, and a profile's long entry is indented under its dash", async () => {
  const box = await sandbox();
  await importContacts(box, `Oscar,Thale,${link("oscar-thale")},`);
  await box.run("contacts", "recent");
  await box.run("message", "oscar-thale", "Hello.");
  const { action } = await (await connectMcp(box)).call("draft_message", { url: "Oscar Thale", text: "Hi." });
  expect(action.preview).toContain("from recent results, your earlier actions and your contacts.");
  expect((await box.terminal(["profile", "ana-ribeiro"], 80).done).screen).toMatch(/^ {16}- .*\r?\n {18}\S/m);
});
