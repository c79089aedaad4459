import { expect, test } from "vitest";
import { sandboxOfPages } from "../support/fixtures.ts";
import { HAS_SAVED_PAGES, savedPages } from "../support/saved-pages.ts";

const withUnknownDegrees = (html: string) =>
  html.replace(/(?:([•·]) ?)?\b(?:1st|2nd|3rd)\b\+?/g, (_, dot) => `${dot ? "— " : ""}Some way off`);

test.skipIf(!HAS_SAVED_PAGES).for(savedPages("profile", "peoplesearch"))(
  "with its degrees in unknown words, $file gives the same names, headlines and places",
  async ({ path, html, kind }) => {
    const { pathname } = new URL(path, "https://www.linkedin.com");
    const read = async (markup: string) => {
      const box = await sandboxOfPages({ [pathname]: markup });
      const args = kind === "profile" ? ["profile", pathname.split("/")[2]!, "--brief"] : ["search", "x", "--max", "5"];
      const { profile, results = [profile] } = (await box.run(...args)).json;
      return results as Record<string, string>[];
    };
    const [right, found] = [await read(html), await read(withUnknownDegrees(html))];
    const facts = ({ name, headline, location }: Record<string, string>) => ({ name, headline, location });
    expect(right[0]?.degree).toBeDefined();
    expect(found.map((person) => ({ ...facts(person), degree: person.degree }))).toEqual(right.map(facts));
  },
);
