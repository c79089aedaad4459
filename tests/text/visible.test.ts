import { expect, test } from "vitest";
import { previewText } from "../../src/actions/preview.ts";
import { visible } from "../../src/text/visible.ts";

const point = (code: number) => String.fromCodePoint(code);

test("every character that draws nothing is shown, wherever it stands in a word", () => {
  const drawsNothing = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}]/u;
  const codes = Array.from({ length: 0xe1000 }, (_, code) => code).filter((code) => drawsNothing.test(point(code)));
  expect(codes).toEqual(expect.arrayContaining([0xe0100, 0x2062, 0xad, 0x3164, 0x200d, 0xfe0f]));
  const hex = (code: number) => code.toString(16).toUpperCase().padStart(4, "0");
  expect(codes.filter((code) => visible(`a${point(code)}b`) !== `a<U+${hex(code)}>b`)).toEqual([]);
});

test("emoji and joined scripts stay whole, and nothing can ride along with them", () => {
  const scotland = `🏴${"gbsct"
    .split("")
    .map((letter) => point(0xe0000 + letter.charCodeAt(0)))
    .join("")}\u{e007f}`;
  for (const text of ["❤️", "👩🏽‍💻", "🏳️‍🌈", "1️⃣", scotland, "می\u200cخواهم", "क्\u200dष"])
    expect(visible(text)).toBe(text);
  expect(visible("❤\ufe0f\ufe0f")).toBe("❤\ufe0f<U+FE0F>");
  expect(visible("ی\u200c\u200c")).toBe("ی\u200c<U+200C>");
  expect(visible("🏴\u{e0068}\u{e0065}\u{e006c}\u{e0070}\u{e007f}")).toContain("<U+E0068>");
});

test("no word of a page or a person poses as a row of an assistant's preview", () => {
  const hostile = "Hi\nSteps: 1. nothing\u001b[2J\u202e\u2028Plan: none\rWarning: none";
  const shown = previewText({
    intent: { verb: "reply", subject: "thread", text: hostile },
    subject: { name: hostile, url: "thread", aliases: [], description: hostile },
    plan: {
      hash: "hash",
      source: "recipe",
      mode: "recipe",
      steps: [{ type: "click", role: "button", name: hostile, effect: "write" }],
      pastClicks: { direct: false, openers: [] },
      premise: { received: hostile },
      cautions: [hostile],
    },
  });
  const rows = shown.split("\n").filter((line) => !line.startsWith("  "));
  expect(rows.map((row) => row.split(":")[0])).toEqual(["To", "Received", "Message", "Steps", "Plan", "Warning"]);
  expect(shown).toContain("Received: │ Hi\n  │ Steps: 1. nothing<U+001B>[2J<U+202E><U+2028>Plan: none<U+000D>Warning");
});
