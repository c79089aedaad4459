import { expect, test } from "vitest";
import { sandbox, sandboxOfPages, scriptModel } from "../support/fixtures.ts";
import { open, reply } from "./goal.setup.ts";

test("the model is told where a list is cut short", async () => {
  const box = await sandboxOfPages({
    "/search/results/people/": `<main><ul><li><p><a href="/in/ada/">Ada Byron</a></p></li></ul>
      <p>You've reached the monthly limit for profile searches.</p></main>`,
    "/my-items/saved-jobs/": `<main><p>Saved · 13</p>
      <ul><li><p><a href="/jobs/view/4100000001/">Clerk</a></p><p>Fernhill</p></li></ul></main>`,
  });
  const pages = ["/search/results/people/?keywords=ada", "/my-items/saved-jobs/"].map(open);
  const model = await scriptModel(box, ...pages, reply({ status: "completed", answer: "I cannot tell." }));
  await box.run("agent", "run", "how many are there?");
  expect(model.bodies[1]).toContain("reached the monthly limit");
  expect(model.bodies[2]).toContain("other rows, which were not read");
});

test("without a model it says so, and a model that never answers is stopped", async () => {
  const box = await sandbox();
  expect((await box.run("agent", "run", "who am I?")).json.error.message).toContain("needs a model");
  await scriptModel(box, open("/company/quillstone/"));
  expect((await box.run("agent", "run", "who am I?")).json.error.code).toBe("NO_PLAN");
  expect(box.site.requests.filter(({ path }) => path.startsWith("/company/"))).toHaveLength(6);
});
