import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { threadId } from "../../../fixtures/practice-site/people.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";
import { pageLoads } from "../../support/pages/page-loads.ts";
import type { Sandbox } from "../../support/sandbox.ts";
import { FILES, PDF } from "./answering.setup.ts";

async function refsOf(box: Sandbox) {
  const { conversations } = (await box.run("inbox")).json;
  return (text: string): string => conversations.find(({ preview }) => preview.includes(text)).ref;
}

test("a ref opens its own conversation and no other, also among namesakes and after the list is reordered", async () => {
  const box = await sandbox();
  const refOf = await refsOf(box);
  box.site.receive(box.site.person("rosa-imani").thread, "Are you there?");
  const { thread } = (await box.run("thread", refOf("invoice"))).json;
  expect(thread.messages).toMatchObject([{ text: "Your invoice is ready.", date: "2025-02-24", day: "Feb 24, 2025" }]);
  expect(thread.messages[0].time).toMatch(/^12:00\sPM$/);
  expect([...new Set(box.site.readMarks)]).toEqual([box.site.person("dev-raman-4c1e").thread]);

  const later = await refsOf(box);
  expect(later("invoice")).toBe(refOf("invoice"));
  expect(later("Are you there?")).not.toBe(refOf("door code"));
  await box.send("reply", refOf("product role"), "Yes, gladly.");
  expect(box.site.ledger).toEqual([
    { kind: "message", to: "oscar-thale", thread: threadId("inmail"), text: "Yes, gladly." },
  ]);
});

test("a ref is refused, with nothing opened, once its row cannot be told", async () => {
  const box = await sandbox();
  const [dev, otherDev, nora] = ["dev-raman", "dev-raman-4c1e", "nora-quist"].map(
    (slug) => box.site.person(slug).thread,
  );
  const refOf = await refsOf(box);
  const codeOf = async (...args: string[]) => (await box.run(...args)).json.error?.code;
  box.site.receive(nora!, "It is on Friday now.");
  expect(await codeOf("reply", refOf("meetup"), "See you Thursday.")).toBe("THREAD_CHANGED");
  for (const thread of [dev, otherDev]) box.site.receive(thread!, "Hello");
  expect(await codeOf("thread", (await refsOf(box))("Hello"))).toBe("THREAD_CHANGED");
  expect([await codeOf("thread", "@99"), await codeOf("thread", "3")]).toEqual(["NOT_FOUND", "INVALID_INPUT"]);
  expect(await codeOf("reply", refOf("product role"), " ")).toBe("INVALID_INPUT");
  expect([box.site.readMarks, box.ledger()]).toEqual([[], []]);
});

test("a person's thread is remembered, takes a reply, and is forgotten with them", async () => {
  const box = await sandbox();
  await box.run("thread", "nora-quist");
  const loads = pageLoads(box.site).length;
  const again = (await box.run("thread", "nora-quist")).json;
  expect(again).toMatchObject({ remembered: true, thread: { messages: [{ mine: false, date: "2025-03-02" }] } });
  expect(pageLoads(box.site).length - loads).toBe(1);
  await box.send("reply", "nora-quist", "I am.");
  expect(box.ledger()).toEqual([{ kind: "message", to: "nora-quist", text: "I am." }]);

  await box.run("inbox");
  // Her conversation, and her place among the recent results.
  expect((await box.send("forget", "nora-quist")).json.erased.links).toBe(2);
  expect(JSON.parse(readFileSync(join(box.stateDir, "links.json"), "utf8"))).toMatchObject({ rows: [], people: [] });
});

test("a reply to a person never goes to a group, or to one of several conversations", async () => {
  const box = await sandbox();
  expect((await box.run("reply", "elif-demir", "Hello")).json.error.code).toBe("NOT_FOUND");
  expect((await box.run("reply", "petra-solberg", "Hello")).json.error.code).toBe("NEEDS_INPUT");
  await box.send("reply", "dev-raman", "Hello");
  expect(box.ledger()).toEqual([{ kind: "message", to: "dev-raman", text: "Hello" }]);
});

test("no message goes without its file or with another, and a lost file is no success", async () => {
  const box = await sandbox({ draftFile: "salary.xlsx" }, IMPATIENT);
  const args = ["message", "dev-raman", "My CV.", "--attach", box.file("Sam CV.pdf", PDF)];
  expect((await box.run(...args.slice(0, 3))).json.error.code).toBe("DRAFT_PRESENT");
  box.site.set({ draftFile: "Sam CV.pdf" });
  expect((await box.run(...args)).json.error.code).toBe("DRAFT_PRESENT");
  box.site.set({ draftFile: undefined, attachments: "refused" });
  expect((await box.send(...args)).json).toMatchObject({
    status: "FAILED",
    error: { message: expect.stringContaining("did not take") },
  });
  expect(box.ledger()).toEqual([]);
  box.site.set({ attachments: "lost" });
  expect((await box.send(...args)).json.status).toBe("OUTCOME_UNKNOWN");
});

test("a file that cannot go is refused before any page is loaded, and --file is no attachment", async () => {
  const box = await sandbox();
  const errorOf = async (...args: string[]) => (await box.run("message", "dev-raman", ...args)).json.error;
  for (const name of ["cv.pdf", "cv"]) {
    const { message, hint } = await errorOf("--file", box.file(name, PDF));
    expect(`${message} ${hint}`).toMatch(/not an attachment.*--attach/);
  }
  for (const path of [box.file("empty.pdf", ""), box.file(".env", "KEY=1"), "absent.pdf"])
    expect((await errorOf("Hello", "--attach", path)).code).toBe("INVALID_INPUT");
  expect(box.site.requests).toEqual([]);
});

test("an assistant replies to a ref, with a file", async () => {
  const box = await sandbox();
  const { call } = await connectMcp(box);
  const [{ ref }] = (await call("get_inbox", { unread: true })).conversations;
  const { action } = await call("draft_reply", { url: ref, text: "My CV.", attach: box.file("Sam CV.pdf", PDF) });
  expect(action.preview).toContain("Attached: Sam CV.pdf");
  await box.send("confirm", action.actionId, "--later");
  await call("send_reply", { actionId: action.actionId });
  expect(box.ledger()).toEqual([{ kind: "message", to: "nora-quist", text: "My CV.", files: FILES }]);
});
