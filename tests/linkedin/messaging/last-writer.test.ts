import { expect, test } from "vitest";
import { lastWriters } from "../../../src/linkedin/messaging/last-writer.ts";

const writersOf = (...previews: (string | undefined)[]) =>
  lastWriters(previews.map((preview) => ({ name: "Ana Ribeiro", preview, unread: false })));

test.each(["You: Hi", "InMail You: Hi", "You sent an attachment", "Vous : Bonjour", "你：好", "You: Ana: hi"])(
  "%s is the account's own",
  (preview) => expect(writersOf(preview)).toEqual(["you"]),
);

test("beside a row that is marked as the account's own, the rest are the other side's", () => {
  const theirs = ["Ana: Hi", "Thank you: it helped", "You are invited", "Elif: In a group", "At 10:30?"];
  expect(writersOf("You: Hi", ...theirs, undefined)).toEqual(["you", ...theirs.map(() => "them"), undefined]);
});

test("a list in unknown words, or without labels, is not guessed at", () => {
  expect(writersOf("Zuk: Kaixo", "Ana: Kaixo", "Kaixo")).toEqual([undefined, "them", undefined]);
  expect(writersOf("Hi", "Thanks")).toEqual([undefined, undefined]);
  expect(lastWriters([{ name: "Ana Ribeiro", preview: "Hi", unread: true }])).toEqual(["them"]);
});
