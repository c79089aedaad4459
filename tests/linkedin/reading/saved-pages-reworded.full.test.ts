import { expect, test } from "vitest";
import { sandboxOfPages } from "../../support/fixtures.ts";
import { HAS_SAVED_PAGES, type SavedPage, savedPages } from "../../support/pages/saved-pages.ts";

const withUnknownDegrees = (html: string) =>
  html.replace(/(?:([•·]) ?)?\b(?:1st|2nd|3rd)\b\+?/g, (_, dot) => `${dot ? "— " : ""}Some way off`);

async function peopleOn({ path, html, kind }: SavedPage) {
  const { pathname } = new URL(path, "https://www.linkedin.com");
  const box = await sandboxOfPages({ [pathname]: html });
  const args = kind === "profile" ? ["profile", pathname.split("/")[2]!, "--brief"] : ["search", "x", "--max", "5"];
  const { profile, results = [profile] } = (await box.run(...args)).json;
  return results.map(({ name, headline, location, degree }: Record<string, string>) => ({
    name,
    headline,
    location,
    degree,
  }));
}

test.skipIf(!HAS_SAVED_PAGES).for(["profile", "peoplesearch"])(
  "with its degrees in unknown words, each saved %s page gives the same names, headlines and places",
  { timeout: 240_000 },
  async (kind) => {
    expect(savedPages(kind).length).toBeGreaterThan(0);
    for (const page of savedPages(kind)) {
      const right = await peopleOn(page);
      expect(right[0]?.degree).toBeDefined();
      expect(await peopleOn({ ...page, html: withUnknownDegrees(page.html) })).toEqual(
        right.map((person: object) => ({ ...person, degree: undefined })),
      );
    }
  },
);
