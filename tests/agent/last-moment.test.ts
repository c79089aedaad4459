import { expect, test } from "vitest";
import { BEN, chatThat } from "./last-moment.setup.ts";

test.each([
  ["the chat turns to another person", `header.href = "/in/${BEN}/"`, "PLAN_CHANGED"],
  ["the editor changes the text", 'editor.textContent = "Hello"', "TEXT_ALTERED"],
  [
    "Send is renamed as the pointer reaches it",
    'send.onpointerover = () => { send.textContent = "Pay" }',
    "PLAN_CHANGED",
  ],
  [
    "the chat turns to another person as the pointer reaches Send",
    `send.onpointerover = () => { header.href = "/in/${BEN}/" }`,
    "PLAN_CHANGED",
  ],
  [
    "the chat turns to another person between the press and the click",
    `send.onpointerdown = () => { header.href = "/in/${BEN}/" }`,
    "PLAN_CHANGED",
  ],
])("nothing is sent if, after typing, %s", async (_name, onInput, code) => {
  const { json, posted, drafts, confirmations } = await chatThat(onInput);
  expect([posted, drafts.at(-1)]).toEqual([[], ""]);
  expect({ confirmations, status: json.status, code: json.error.code }).toEqual({
    confirmations: 1,
    status: "FAILED",
    code,
  });
});
