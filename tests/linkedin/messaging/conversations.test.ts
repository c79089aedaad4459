import { expect, test } from "vitest";
import { threadId } from "../../../fixtures/practice-site/people.ts";
import { sandbox, scriptModel } from "../../support/fixtures.ts";
import { link } from "./conversations.setup.ts";

test("the inbox is listed without opening a conversation", async () => {
  const box = await sandbox();
  const { conversations } = (await box.run("inbox")).json;
  expect(conversations.map(({ name }) => name)).toEqual(expect.arrayContaining(["Dev Raman", "Petra Novak"]));
  expect((await box.run("inbox", "--unread")).json.conversations).toMatchObject([{ name: "Nora Quist", unread: true }]);
  expect(box.site.readMarks).toEqual([]);
});

test("a thread is read whole, with history that comes late, and nothing of its neighbours", async () => {
  const box = await sandbox({ leftoverChat: true, historyMs: 700 });
  const model = await scriptModel(box, { http: 500 });
  const { thread: id } = box.site.person("quentin-abara");
  const { stdout, json } = await box.run("thread", link(id));
  expect(json.thread.messages.map(({ mine, text }) => ({ mine, text }))).toEqual(
    Array.from({ length: 45 }, (_, at) => ({ mine: at % 3 === 2, text: `Note ${at + 1} of 45` })),
  );
  expect(json.thread).toMatchObject({ url: link(id), participants: [{ name: "Quentin Abara" }], complete: true });
  expect(stdout).not.toContain("MARKER-7731");
  expect(model.requests).toEqual([]);
});

test("a model that plans a reply sees no message, and one that arrives after approval stops it", async () => {
  const box = await sandbox();
  const actions = [
    { type: "type", role: "textbox", text: "{{text}}" },
    { type: "click", role: "button", name: "Send" },
  ];
  const model = await scriptModel(box, JSON.stringify({ status: "in_progress", actions }));
  const id = await box.approved("reply", link(threadId("group")), "Friday it is.", "--planner", "model");
  expect(model.requests).toHaveLength(1);
  expect(model.bodies[0]).not.toMatch(/MARKER-7731|Friday/);
  box.site.receive(threadId("group"), "Make that Monday.");
  expect((await box.run("actions", "execute", id)).json).toMatchObject({
    status: "FAILED",
    error: { code: "THREAD_CHANGED" },
  });
  expect(box.ledger()).toEqual([]);
});
