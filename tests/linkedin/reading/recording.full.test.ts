import { expect, test, vi } from "vitest";
import { person } from "../../../fixtures/practice-site/people.ts";
import { ORIGIN } from "../../../src/linkedin/urls.ts";
import { textOf } from "../../../src/page/page-text.ts";
import type { Viewer } from "../../../src/page/viewer.ts";
import { ORDINARY } from "../../support/applying.ts";
import { sandbox } from "../../support/fixtures.ts";
import { withViewer } from "../../support/in-process.ts";
import { LAYOUTS, pathOf, serialize } from "./recordings.ts";

// `npm run record` runs this file with --update, which writes the snapshots anew.

type Keep = (name: string) => Promise<void>;

/** Each page's path, and words of the part of it that comes last. */
const PAGES = {
  profile: ["/in/ana-ribeiro/", "Technical Writing"],
  "full-profile": ["/in/odile-calloway/", "Welsh"],
  "people-search": ["/search/results/people/?keywords=Ribeiro", "Head of Data"],
  "company-search": ["/search/results/companies/?keywords=Tidewater%20Fernway", "Fernway Logistics"],
  job: ["/jobs/view/4000000004/", "a budget for books"],
  "job-list": ["/jobs/search/?keywords=Backend", "Principal Backend Engineer"],
  "applied-jobs": ["/jobs-tracker/?stage=applied", "Application viewed"],
  posts: ["/in/cleo-marsh/recent-activity/all/", "The harvest is in"],
  post: ["/feed/update/urn:li:activity:7000000000000000101/", "a patient dog"],
  company: ["/company/tidewater-labs/about/", "Industry"],
  inbox: ["/messaging/compose/", "Petra Novak"],
  thread: [`/messaging/thread/${person("dev-raman").thread}/`, "Next week is fine."],
  connections: ["/mynetwork/invite-connect/connections/", "Rosa Imani"],
  invitations: ["/mynetwork/invitation-manager/received/", "Wim Fenwick"],
} as const;

async function visitPages(viewer: Viewer, keep: Keep) {
  for (const [name, [path, words]] of Object.entries(PAGES)) {
    await viewer.open(ORIGIN + path);
    await vi.waitFor(
      async () => {
        await viewer.settled();
        await viewer.scrollToEnd();
        expect(textOf((await viewer.settled()).root)).toContain(words);
      },
      { timeout: 60_000 },
    );
    await keep(name);
  }
}

async function stepsOfForm({ tab: { page } }: Viewer, keep: Keep) {
  const form = page.getByRole("dialog");
  const goOn = () => form.getByRole("button", { name: /next|review/i }).click();
  await page.getByText("Easy Apply", { exact: true }).first().click();
  await form.getByRole("textbox").waitFor();
  await keep("form-contact");
  await form.getByRole("textbox").fill("0912345678");
  await goOn();
  await form.getByText("Sam-Okafor-CV.pdf").first().waitFor();
  await keep("form-resume");
  await goOn();
  await form.getByRole("textbox").waitFor();
  await keep("form-questions");
}

test.for(LAYOUTS)("the recorded pages of the %s layout are what the browser gives", async (layout) => {
  const box = await sandbox({ layout, newApplyForm: layout === "new" ? "plain" : undefined });
  await withViewer(box, async (viewer) => {
    const keep: Keep = async (name) => {
      const text = serialize(await viewer.settled()).replaceAll(box.site.url, ORIGIN);
      await expect.soft(text, "`npm run record` renews it").toMatchFileSnapshot(pathOf(`${layout}/${name}`));
    };
    await visitPages(viewer, keep);
    await viewer.open(`${ORIGIN}/jobs/view/${ORDINARY}/`);
    await stepsOfForm(viewer, keep);
  });
  expect(box.ledger()).toEqual([]);
});
