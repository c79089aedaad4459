import { expect, test } from "vitest";
import { chatThat } from "./last-moment.setup.ts";

test("a Send button that something covers is still used, once", async () => {
  const { json, posted } = await chatThat(
    `document.body.insertAdjacentHTML("beforeend", '<div style="position:fixed;inset:0"></div>')`,
  );
  expect(posted).toEqual(["Hello there"]);
  // This page never shows what it was sent.
  expect(json.status).toBe("OUTCOME_UNKNOWN");
});
