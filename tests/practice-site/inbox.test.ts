import { expect, test } from "vitest";
import { get, part, start, write } from "./http.ts";

test("listing conversations marks none read, but /messaging/ opens the newest", async () => {
  const site = await start();
  const { thread } = site.person("rosa-imani");
  site.receive(thread, "One more thing.");
  expect((await get(site, "/messaging/compose/")).match(/1 unread message/g)).toHaveLength(2);
  expect(site.readMarks).toEqual([]);
  expect((await get(site, "/messaging/")).match(/1 unread message/g)).toHaveLength(1);
  expect(site.readMarks).toEqual([thread]);
});

test("a message is recorded with its thread and all who are in it", async () => {
  const site = await start();
  const thread = site.threads().find(({ participants }) => participants.length === 2)?.id;
  await write(site, { kind: "message", who: "dev-raman", thread, text: "Noon?" });
  expect(site.ledger).toStrictEqual([{ kind: "message", to: "dev-raman,elif-demir", text: "Noon?", thread }]);
  expect(await part(site, { part: "thread-history", thread: site.person("dev-raman").thread })).not.toContain("Noon?");
});

test("a recruiter's Message control opens a blank conversation beside the InMail thread", async () => {
  const site = await start();
  expect(await part(site, { part: "chat", who: "oscar-thale" })).toContain("New message");
  await write(site, { kind: "message", who: "oscar-thale", text: "Yes." });
  expect(site.threads().filter(({ participants }) => participants.includes("oscar-thale"))).toHaveLength(2);
});

test("accepted and withdrawn invitations leave their lists", async () => {
  const site = await start();
  await write(site, { kind: "accept", who: "greta-lind" });
  await write(site, { kind: "withdraw", who: "farid-haddad" });
  const received = await get(site, "/mynetwork/invitation-manager/received/");
  expect(received).toContain("/in/greta-lind-92af/");
  expect(received).not.toContain("/in/greta-lind/");
  expect(await get(site, "/mynetwork/invitation-manager/sent/")).not.toContain("Farid Haddad");
});
