import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePost } from "../../../src/linkedin/pasted-links.ts";
import { isSince } from "../../../src/linkedin/posts/published.ts";
import { PATH, SITE } from "./markup.setup.ts";

test("every form of a post's link gives one link, and anything else is refused", () => {
  const forms = [
    (urn: string) => urn,
    (urn: string) => `<https://de.linkedin.com/feed/update/${encodeURIComponent(urn)}?commentUrn=x>`,
    (urn: string) => `linkedin.com/feed/update/${urn}/#top`,
  ];
  const parts = [
    fc.constantFrom("activity", "share", "ugcPost"),
    fc.bigInt(1n, 2n ** 63n),
    fc.constantFrom(...forms),
  ] as const;
  fc.assert(
    fc.property(...parts, (kind, id, form) => {
      expect(parsePost(form(`urn:li:${kind}:${id}`))).toBe(`${SITE}/feed/update/urn:li:${kind}:${id}/`);
    }),
    { seed: 1 },
  );
  for (const input of ["42", `https://example.com${PATH}`, `${SITE}/feed/`, `${SITE}/in/ana/`, `${SITE}${PATH}../x`])
    expect(() => parsePost(input)).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
});

test.for([
  ["now", true],
  ["1m", true],
  ["45 seconds ago", true],
  ["5m", false],
  ["20h", false],
  ["1mo", false],
  ["3 sem", undefined],
] as const)("what is %s old can have been written just now: %s", ([age, isNew]) => {
  expect(isSince(age, Date.now())).toBe(isNew);
});
