import { describe, expect, test } from "vitest";
import { invitationList } from "../../../src/linkedin/invitations/list.ts";
import { peopleResults } from "../../../src/linkedin/people/results.ts";
import { postList } from "../../../src/linkedin/posts/card.ts";
import { SECTION_READERS } from "../../../src/linkedin/profile/section-readers.ts";
import { readTopCard } from "../../../src/linkedin/profile/top-card.ts";
import { valueOn } from "../../../src/linkedin/reading/reader.ts";
import { nodesIn, type Snapshot } from "../../../src/page/snapshot.ts";
import { inventedWording } from "../../drift/invented-wordings.ts";
import { intoEnglish, intoWording } from "../../drift/wording.ts";
import { LAYOUTS, recorded } from "./recordings.ts";

// No word of these pages is known or learned, so whatever is read rightly is read by its place.

const WORDINGS = Array.from({ length: 12 }, (_, seed) => {
  const wording = inventedWording(`${seed}`, seed % 3 === 0 ? "en" : "tlh");
  return { language: wording.language, reword: intoWording(wording), inEnglish: intoEnglish(wording) };
});

function reworded(name: string, { language, reword }: (typeof WORDINGS)[number]): Snapshot {
  const page = recorded(name);
  for (const node of nodesIn(page.root)) {
    node.children = node.children.map((child) => (typeof child === "string" ? reword(child) : child));
    node.name &&= reword(node.name);
  }
  return { ...page, language };
}

const FACTS: Record<string, [page: string, read: (page: Snapshot) => object[] | undefined]> = {
  "a profile's name and headline": [
    "profile",
    (page) => [readTopCard(page)].map((card) => ({ name: card?.person.name, headline: card?.headline })),
  ],
  "a profile's roles": ["profile", (page) => valueOn(SECTION_READERS.experience, page)?.value as object[]],
  "the names, headlines and places in a search": [
    "people-search",
    (page) => valueOn(peopleResults, page)?.rows.map(({ name, headline, location }) => ({ name, headline, location })),
  ],
  "the authors, ages and texts of posts": [
    "posts",
    (page) =>
      valueOn(postList, page)?.rows.map(({ post: { author, age, text } }) => ({ name: author.name, age, text })),
  ],
  "the names and headlines of invitations": [
    "invitations",
    (page) =>
      valueOn(invitationList, { ...page, language: "tlh" })?.rows.map(({ name, headline }) => ({ name, headline })),
  ],
};

describe.for(LAYOUTS)("in the %s layout, in invented words", (layout) => {
  test.for(Object.entries(FACTS))("%s are read as in English", ([, [name, read]]) => {
    const right = read(recorded(`${layout}/${name}`));
    expect(right?.length).toBeGreaterThan(0);
    for (const wording of WORDINGS) {
      const json = JSON.stringify(read(reworded(`${layout}/${name}`, wording)));
      const found = JSON.parse(json, (_key, value) => (typeof value === "string" ? wording.inEnglish(value) : value));
      expect(found).toEqual(right);
    }
  });

  test("a degree is right where it has its digit, and otherwise left out", () => {
    const degrees = WORDINGS.map((wording) => {
      const degree = wording.reword("2nd").includes("2") ? "2nd" : undefined;
      expect(readTopCard(reworded(`${layout}/profile`, wording))?.degree).toBe(degree);
      expect(valueOn(peopleResults, reworded(`${layout}/people-search`, wording))?.rows[1]?.degree).toBe(degree);
      return degree;
    });
    expect(new Set(degrees)).toEqual(new Set(["2nd", undefined]));
  });
});
