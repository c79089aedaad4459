import { expect, test } from "vitest";
import { get, part, post, start, write } from "./http.ts";

const CONTACT = { email: ["sam.okafor@example.com"], country: ["Canada (+1)"], phone: ["5550100"] };

function progressIn(markup = ""): string | undefined {
  return /data-progress="([^"]+)"/.exec(markup)?.[1];
}

test("a step with a missing answer does not advance, and an advanced one is a draft", async () => {
  const site = await start({ applyDrafts: true });
  const job = "4000000001";
  const progress = progressIn(await part(site, { part: "job-apply", job }));
  const next = (entered: object) => post(site, "navigation", { job, progress, entered, move: "next" });
  expect(await next({ ...CONTACT, phone: [""] })).toEqual({ errors: { phone: "Please enter a valid answer" } });
  expect((await next(CONTACT)).markup).toContain("Sam-Okafor-CV.pdf");
  expect(await part(site, { part: "job-apply", job })).toContain('value="5550100"');
  expect(site.ledger).toEqual([]);
});

test("every submit is recorded, and the job then shows as applied to", async () => {
  const site = await start();
  const who = "4000000008";
  const progress = progressIn(await part(site, { part: "job-apply", job: who }));
  const request = {
    kind: "application",
    who,
    progress,
    follow: false,
    entered: { ...CONTACT, resume: ["Sam-Okafor-CV-2024.pdf"] },
  };
  await write(site, request);
  await write(site, request);
  const entry = {
    kind: "application",
    to: who,
    answers: {
      "Email address": "sam.okafor@example.com",
      "Phone country code": "Canada (+1)",
      "Mobile phone number": "5550100",
    },
    cv: "Sam-Okafor-CV-2024.pdf",
    follow: false,
  };
  expect(site.ledger).toStrictEqual([entry, entry]);
  expect(await get(site, `/jobs/view/${who}/`)).toContain("Application submitted");
  expect(await part(site, { part: "job-apply", job: who })).toBe("");
});

test("a profile edit records only what changed, and the later of an edit and a switch holds", async () => {
  const site = await start({ ownHeadline: "First" });
  const save = (headline: string) =>
    write(site, { kind: "profile", who: "intro", text: headline, entered: { firstName: ["Sam"] } });
  expect((await save("x".repeat(221))).errors).toHaveProperty("headline");
  await save("Second");
  expect(site.ledger).toStrictEqual([{ kind: "profile", to: "headline", text: "Second" }]);
  expect(await get(site, "/in/me/")).toContain(">Second<");
  site.set({ ownHeadline: "Third" });
  expect(await get(site, "/in/me/")).toContain(">Third<");
});
