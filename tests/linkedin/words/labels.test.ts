import { expect, test } from "vitest";
import { says } from "../../../src/linkedin/vocabulary/index.ts";
import { withLexicon } from "../../../src/linkedin/vocabulary/lexicon.ts";
import { readAnswer } from "../../../src/linkedin/words/ask-model.ts";
import { nameRemover, type Offer } from "../../../src/linkedin/words/gap.ts";
import { consistent } from "../../../src/linkedin/words/learner.ts";

test("a learned label is literal, but for a name and a number, and counts only inside its own lexicon", () => {
  const words = ["Ga * (nu) #", "{name} uitnodigen", "2 dagen"].map(
    (label) => ({ term: "connect", label, language: "nl", source: "user" }) as const,
  );
  const texts = ["ga * (nu) #", "Ga verder (nu) 1", "Ana uitnodigen", "uitnodigen", "12 dagen"];
  expect(withLexicon({ words }, () => texts.map((text) => says("connect", text)))).toEqual([
    true,
    false,
    true,
    false,
    true,
  ]);
  expect(says("connect", "Ana uitnodigen")).toBe(false);
});

test("names go out of labels, whole, in part and as a genitive, and other words stay", () => {
  const strip = nameRemover(["C++ (Europe)"], ["Ana Ribeiro", "王小明"]);
  expect(
    ["Ana Ribeiro einladen", "Anas Einladung", "Analyse", "C++ (Europe) volgen", "邀请王小明加入"].map(strip),
  ).toEqual(["{name} einladen", "{name}s Einladung", "Analyse", "{name} volgen", "邀请{name}加入"]);
});

test("a reply counts only for wanted terms and offered labels, and never gives a label two meanings", () => {
  const offers: Offer[] = ["Verder", "Indienen"].map((label) => ({
    label,
    kind: "button",
    terms: ["nextStep", "submit"],
    isSpoken: false,
  }));
  const words = [
    { term: "nextStep", label: "verder" },
    { term: "nextStep", label: "Indienen" },
    { term: "submit", label: "Indienen" },
    { term: "submit", label: "*" },
    { term: "connect", label: "Verder" },
    { term: "constructor", label: "Verder" },
    null,
  ];
  expect(consistent(readAnswer(JSON.stringify({ words }), offers).choices)).toEqual([
    { term: "nextStep", label: "Verder" },
  ]);
});

test("a label that the model gives with its blank filled in is learned as it was offered", () => {
  const offers: Offer[] = [{ label: "Plaatsen voor {name}", kind: "text", terms: ["audience"], isSpoken: false }];
  const words = ["Iedereen", "Plaatsen voor Iedereen"].map((label) => ({ term: "audience", label }));
  expect(readAnswer(JSON.stringify({ words }), offers).choices).toEqual([
    { term: "audience", label: "Plaatsen voor {name}" },
  ]);
});
