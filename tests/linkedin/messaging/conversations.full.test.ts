import { expect, test } from "vitest";
import { threadId } from "../../../fixtures/practice-site/people.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { link } from "./conversations.setup.ts";

const INMAIL = threadId("inmail");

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
