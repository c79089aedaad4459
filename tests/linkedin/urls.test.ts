import fc from "fast-check";
import { expect, test } from "vitest";
import { AppError } from "../../src/errors.ts";
import {
  linkForShell,
  parseCompany,
  parseJob,
  parsePerson,
  parseThreadOrPerson,
} from "../../src/linkedin/pasted-links.ts";

const ID = `ACoAA${"bC_-".repeat(8)}Zz`;

test("every way of pasting a link gives the one person, and what is printed is accepted back", () => {
  const slug = fc.oneof(
    fc.stringMatching(/^[a-z][a-z0-9-]{2,30}$/),
    fc.constantFrom("иван-петров", "josé-ñ", "李-明", ID),
  );
  const host = fc.constantFrom(
    "",
    ...["", "https://", "http://"].flatMap((scheme) =>
      ["www.", "", "de.", "m.", "touch.", "WWW."].map((sub) => `${scheme}${sub}LinkedIn.com`),
    ),
  );
  const prefix = fc.constantFrom("/in/", "/mwlite/in/", "/mwlite/profile/in/", "/comm/in/");
  const tail = fc.constantFrom("", "/", "?trk=a/../b", "/?originalSubdomain=de", "/#about", "/details/skills/");
  const wrap = fc.constantFrom(
    "@",
    " @ ",
    '"@"',
    "'@'",
    "<@>",
    "@.",
    "“@”",
    "<@>.",
    "@\n",
    "@!",
    "@:",
    "[@]",
    "@。",
    "「@」",
    "**@**",
    "(@)?",
    "[Ana (she/her)](@)",
    '[](@ "Ana").',
    "[@](@)",
  );
  fc.assert(
    fc.property(slug, host, prefix, tail, wrap, fc.boolean(), (key, site, path, end, around, encoded) => {
      const canonical = `https://www.linkedin.com/in/${encodeURIComponent(key)}/`;
      const written = encoded ? encodeURIComponent(key) : key;
      for (const input of [site + path + written + end, written, canonical])
        expect(parsePerson(around.replaceAll("@", input))).toBe(canonical);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("any text at all is a canonical profile link or a clear refusal", () => {
  const piece = fc.oneof(
    fc.constantFrom("https://", "linkedin.com", "/in/", "..", "%2e", "%2f", "%", "/", "@", ":", "\\", "a"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const outcomeOf = (input: string) => {
    try {
      return new URL(parsePerson(input)).href;
    } catch (error) {
      return error instanceof AppError ? error.code : String(error);
    }
  };
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      expect(outcomeOf(pieces.join(""))).toMatch(/^(INVALID_INPUT|https:\/\/www\.linkedin\.com\/in\/[^/?#]+\/)$/);
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test.each([
  ["https://lnkd.in/abc", /shortened/],
  ["https://www.linkedin.com/in/ana/../ben/", /dot segment/],
  ["https://www.linkedin.com/in/ana/%2E%2e/ben/", /dot segment/],
  ["https://www.linkedin.com/in/ana/..", /dot segment/],
  ["https://www.linkedin.com\\@example.com/in/ana", /backslash/],
  ["https://www.linkedin.com:443/in/ana", /port/],
  ["https://www.linkedin.com@example.com/in/ana", /user info/],
  ["https://www.linkedin.com.example.com/in/ana", /not on the host/],
  ["https://www.lіnkedin.com/in/ana", /not on the host/],
  ["https://www.linkedin.com/company/orchard/", /company link/],
  ["https://www.linkedin.com/jobs/view/4000000001", /job link/],
  ["https://www.linkedin.com/in/ana%2Fben", /a name that no profile link can have/],
  ["https://www.linkedin.com/in/%25D0%25B8", /a name that no profile link can have/],
  ["[linkedin.com/in/ana](https://www.linkedin.com/in/ben)", /shows one link and leads to another/],
  ["[Ana](https://www.linkedin.com/in/ana/../ben)", /dot segment/],
  ["[Ana](https://www.linkedin.com/in/ana/..)", /dot segment/],
  ["[Ana](/in/ana)[Ben](/in/ben)", /more than a link/],
  ["https://www.linkedin.com/in/ana。谢谢", /more than a link/],
  ["Ana Ribeiro", /is a name/],
  ["@3", /is a conversation's ref/],
  ["@ana-ribeiro", /is an email address or a handle/],
  ["ana@linkedin.com", /is an email address or a handle/],
])("%s is refused, with its cause", (input, cause) => {
  expect(() => parsePerson(input)).toThrow(cause);
});

test.for(["@!", "@。", "[a label](@):", "<@|a label>"])("every kind of link is taken out of %s", (around) => {
  const pasted = (path: string) => around.replace("@", `https://www.linkedin.com/${path}`);
  expect(parseJob(pasted("jobs/view/4000000001"))).toBe("4000000001");
  expect(parseCompany(pasted("company/orchard"))).toBe("https://www.linkedin.com/company/orchard/");
  expect(parseThreadOrPerson(pasted("messaging/thread/2-YQ=="))).toBe(
    "https://www.linkedin.com/messaging/thread/2-YQ==/",
  );
});

test("a link in a printed command holds nothing that a shell acts on, and names the same person", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^a[a-z'!()*~$&;`|^,@{}é]{1,9}z$/), (slug) => {
      const url = `https://www.linkedin.com/in/${encodeURIComponent(slug)}/`;
      expect(linkForShell(url)).toMatch(/^[\w:/.%-]+$/);
      expect(parsePerson(linkForShell(url))).toBe(url);
    }),
    { seed: 3, numRuns: 300 },
  );
});
