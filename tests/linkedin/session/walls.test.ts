import { expect, onTestFinished, test } from "vitest";
import { IMPATIENT, sandbox, sandboxOfPages } from "../../support/fixtures.ts";
import { serve } from "../../support/server.ts";

const JOB = "/jobs/view/4100000011/";
const job = (title: string, button = "<button>Easy Apply</button>") =>
  `<title>${title} | Fernhill | LinkedIn</title><main><div><a href="/company/fernhill/">Fernhill</a><h1>${title}</h1>
    <p>Leeds · 2 days ago</p>${button}</div><div><h2>About the job</h2><p>Keep the books.</p></div></main>`;

async function sandboxLeadingTo(location: string, page?: string) {
  const server = await serve((request, response) =>
    page && request.url === location
      ? response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page)
      : response.writeHead(302, { location }).end(),
  );
  onTestFinished(() => server.close());
  return sandbox({}, { ...IMPATIENT, LINKEDIN_BASE_URL: server.url });
}

test("a wall's words in a job's title pause nothing, and as the whole page they do", async () => {
  const titles = ["Accountant, Restricted Funds", "Your account is restricted", "Welcome back", "Page not found"];
  const box = await sandboxOfPages({
    ...Object.fromEntries(titles.map((title, at) => [`/jobs/view/410000000${at}/`, job(title)])),
    [JOB]: "<main><h1>Your account has been temporarily restricted</h1><a href='/help/'>Help</a></main>",
  });
  for (const [at, title] of titles.entries())
    expect((await box.run("jobs", "show", `410000000${at}`)).json.job.title).toBe(title);
  expect((await box.run("jobs", "show", "4100000011")).json.error.code).toBe("CHECKPOINT");
  expect((await box.run("status")).json.paused).toBe(true);
});

test("a disabled Easy Apply button stops that application and nothing else", async () => {
  const box = await sandboxOfPages({ [JOB]: job("Clerk", "<button disabled>Easy Apply</button>") }, IMPATIENT);
  const { error } = (await box.send("jobs", "apply", "4100000011")).json;
  expect(error).toMatchObject({ code: "NOT_SENT", message: expect.stringContaining("disabled") });
  expect((await box.run("status")).json.paused).toBe(false);
});

test.for([
  ["/flagship-web/login/login-restriction/", "CHECKPOINT", true],
  ["/flagship-web/login/", "LOGIN_REQUIRED", false],
  ["/ssr-login/", "LOGIN_REQUIRED", false],
] as const)("%s is a wall in any language", async ([path, code, paused]) => {
  const box = await sandboxLeadingTo(path, "<html lang=fi><main><h1>Hetkinen</h1></main>");
  expect((await box.run("profile", "mira-okafor")).json.error.code).toBe(code);
  expect((await box.run("status")).json.paused).toBe(paused);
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
