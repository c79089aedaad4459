import { expect, test } from "vitest";
import { IMPATIENT, sandboxOfPages } from "../../support/fixtures.ts";
import { JOB, job, sandboxLeadingTo } from "./walls.setup.ts";

test("a disabled Easy Apply button stops that application and nothing else", async () => {
  const box = await sandboxOfPages({ [JOB]: job("Clerk", "<button disabled>Easy Apply</button>") }, IMPATIENT);
  const { error } = (await box.send("jobs", "apply", "4100000011")).json;
  expect(error).toMatchObject({ code: "NOT_SENT", message: expect.stringContaining("disabled") });
  expect((await box.run("status")).json.paused).toBe(false);
});

test("a session that redirects for ever is told how to start anew", async () => {
  const box = await sandboxLeadingTo("/feed/");
  expect((await box.run("profile", "mira-okafor")).json.error).toMatchObject({
    code: "LOGIN_REQUIRED",
    hint: expect.stringMatching(/logout.*login/),
  });
});

test("a spent allowance of searches is named, unless the words are a member's", async () => {
  const notice = "You’ve reached the monthly limit for profile searches.";
  const row = (headline: string) => `<li><p><a href="/in/ada-byron/">Ada Byron</a> • 2nd</p><p>${headline}</p></li>`;
  const search = async (content: string) =>
    (await (await sandboxOfPages({ "/search/results/people/": `<main>${content}</main>` })).run("search", "ada")).json;
  const limited = { complete: false, limit: notice };
  expect(await search(`<ul>${row("Analyst")}<li><h2>${notice}</h2></li></ul>`)).toMatchObject({
    ...limited,
    results: [{ name: "Ada Byron" }],
  });
  expect(await search(`<h2>${notice}</h2>`)).toMatchObject({ ...limited, results: [] });
  const own = await search(`<ul>${row(notice)}</ul>`);
  expect([own.complete, own.limit]).toEqual([true, undefined]);
});
