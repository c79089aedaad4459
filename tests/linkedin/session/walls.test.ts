import { expect, test } from "vitest";
import { sandboxOfPages } from "../../support/fixtures.ts";
import { JOB, job, sandboxLeadingTo } from "./walls.setup.ts";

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

test.for([
  ["/flagship-web/login/login-restriction/", "CHECKPOINT", true],
  ["/flagship-web/login/", "LOGIN_REQUIRED", false],
  ["/ssr-login/", "LOGIN_REQUIRED", false],
] as const)("%s is a wall in any language", async ([path, code, paused]) => {
  const box = await sandboxLeadingTo(path, "<html lang=fi><main><h1>Hetkinen</h1></main>");
  expect((await box.run("profile", "mira-okafor")).json.error.code).toBe(code);
  expect((await box.run("status")).json.paused).toBe(paused);
});
