import { expect, test } from "vitest";
import { threadId } from "../../../fixtures/practice-site/people.ts";
import { IMPATIENT, sandbox, scriptModel } from "../../support/fixtures.ts";

const link = (id: string) => `https://www.linkedin.com/messaging/thread/${id}/`;
const INMAIL = threadId("inmail");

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

test("a person's threads are found by their id: under an old name too, and never a namesake's", async () => {
  const box = await sandbox();
  const petra = await box.run("thread", "petra-solberg");
  expect(petra.json.error.code).toBe("NEEDS_INPUT");
  expect(petra.json.threads.map(({ url }) => url)).toEqual(
    [box.site.person("petra-solberg").thread, threadId("old name")].map(link),
  );
  const { thread } = (await box.run("thread", "dev-raman-4c1e")).json;
  expect(thread.messages).toMatchObject([{ mine: false, text: "Your invoice is ready." }]);
  expect(box.site.readMarks).not.toContain(box.site.person("nora-quist").thread);

  const asking = box.terminal(["thread", "petra-solberg"]);
  await asking.expect(/Which one\?/);
  await asking.answer("2");
  expect((await asking.done).screen).toContain("They are on their way.");
});

test("an error page is not a conversation", async () => {
  const box = await sandbox({ threadError: true }, IMPATIENT);
  expect(await box.run("thread", link(INMAIL))).toMatchObject({
    status: 1,
    json: { error: { code: "LINKEDIN_CHANGED" } },
  });
});

test.for([{ leftoverChat: true }, { enterToSend: true, chatStealsFocus: true, historyMs: 700 }])(
  "a reply to an InMail lands in that very thread, with %j",
  async (switches) => {
    const box = await sandbox(switches);
    const { json, screen } = await box.send("reply", link(INMAIL), "Yes.\n\nTuesday?");
    expect(box.site.ledger).toEqual([{ kind: "message", to: "oscar-thale", thread: INMAIL, text: "Yes.\n\nTuesday?" }]);
    expect(json.status).toBe("COMPLETED");
    expect(screen).toMatch(/Oscar Thale[\s\S]*would you be open to a call/);
    expect((await box.run("reply", link(INMAIL), "Yes.\n\nTuesday?")).json.error.code).toBe("DUPLICATE");
  },
);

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
