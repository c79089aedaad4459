import { expect, test } from "vitest";
import { profileUrl } from "../../src/linkedin/urls.ts";
import { controlsIn } from "../../src/page/snapshot.ts";
import { sandbox, sandboxOfPages } from "../support/fixtures.ts";
import { withViewer } from "../support/in-process.ts";

test("a page past the size limit is refused", async () => {
  const box = await sandboxOfPages({ "/feed/": `<body>${"<i></i>".repeat(200_001)}` });
  expect((await box.run("agent", "snapshot", "/feed/")).json.error.code).toBe("PAGE_TOO_LARGE");
});

test.each(["new", "classic"] as const)(
  "in the %s layout it finds the buttons that Playwright's own snapshot does, and changes nothing",
  async (layout) => {
    await withViewer(await sandbox({ layout }), async (viewer) => {
      await viewer.open(profileUrl("ana-ribeiro"));
      const { page } = viewer.tab;
      await page.waitForLoadState("networkidle");
      const before = await page.content();
      const ours = controlsIn((await viewer.look()).root).filter(({ role, name }) => role === "button" && name);
      expect(await page.content()).toBe(before);
      const oracle = [...(await page.ariaSnapshot()).matchAll(/- '?button "(.+?)"/g)].map(([, name]) => name);
      expect(oracle.length).toBeGreaterThan(3);
      expect(ours.map(({ name }) => name)).toEqual(oracle);
    });
  },
);
