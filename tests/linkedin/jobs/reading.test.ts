import { expect, test } from "vitest";
import { sandbox } from "../../support/fixtures.ts";
import { expectFiltersTold, expectJobsRead, expectSaveAndUnsave } from "./reading.setup.ts";

test.for(["new"] as const)(
  "in the %s layout, a search says which filters held, and takes no suggestion for a result",
  (layout) => expectFiltersTold(layout),
);

test.for(["classic"] as const)(
  "in the %s layout, a job's page gives its own facts, and saved jobs are read across pages",
  (layout) => expectJobsRead(layout),
);

test.for(["new"] as const)(
  "in the %s layout, saving and unsaving click once, and only when the job is the other way",
  (layout) => expectSaveAndUnsave(layout),
);

test("a company's About page gives its labelled facts", async () => {
  const box = await sandbox();
  const { company } = (await box.run("company", "https://uk.linkedin.com/company/quillstone/posts/?x=1")).json;
  expect(company).toMatchObject({ name: "Quillstone", url: "https://www.linkedin.com/company/quillstone/" });
  expect(Object.keys(company)).toEqual(
    expect.arrayContaining(["website", "industry", "size", "headquarters", "founded", "overview"]),
  );
});
