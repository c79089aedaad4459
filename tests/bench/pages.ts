import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describeScope } from "../../src/agent/prompts.ts";
import { connectTask } from "../../src/linkedin/invitations/connect-task.ts";
import { messageTask } from "../../src/linkedin/messaging/message-task.ts";
import { ORIGIN } from "../../src/linkedin/urls.ts";
import type { Viewer } from "../../src/page/viewer.ts";
import { withViewer } from "../support/in-process.ts";
import { savedPages } from "../support/pages/saved-pages.ts";
import { servePages } from "../support/pages/server.ts";
import { createSandbox } from "../support/sandbox.ts";
import { atMostTimes, type Figure, median, timed } from "./figures.ts";

const RUNS = 5;

async function measure(viewer: Viewer, url: string) {
  const { page } = viewer.tab;
  const aiSnapshot = () => page.ariaSnapshot({ mode: "ai" });
  // Each time is of the first snapshot after a load, with the page laid out.
  const fresh = async (snapshot: () => unknown, copies = 1) => {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      await viewer.open(url);
      await page.waitForLoadState("networkidle");
      await page.evaluate(`{ const parts = [...document.body.children];
        for (let copy = 1; copy < ${copies}; copy++) document.body.append(...parts.map((part) => part.cloneNode(true)));
        new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 0))) }`);
      times.push(await timed(snapshot));
    }
    return median(times);
  };
  const [tenfoldMs, theirMs, ourMs] = [
    await fresh(() => viewer.look(), 10),
    await fresh(aiSnapshot),
    await fresh(() => viewer.look()),
  ];
  const shown = await viewer.look();
  const tokens = [connectTask(url, "Hello"), messageTask(url, "Hello")].map((task) => {
    const subject = task.identify(shown)!;
    const seen = {
      page: shown,
      first: shown,
      subject,
      account: subject,
      place: task.places[0],
      trail: [],
      pastClicks: { direct: false, openers: [] },
    };
    return countTokens(describeScope({ task, seen, scope: seen.place.find(seen)! }));
  });
  return { ourMs, theirMs, tenfoldMs, ourTokens: Math.max(...tokens), theirTokens: countTokens(await aiSnapshot()) };
}

/** Snapshots of the saved profiles, or of the practice site's where those are absent. */
export async function pageFigures(): Promise<{ source: string; figures: Figure[] }> {
  const saved = savedPages("profile");
  const server = await servePages(Object.fromEntries(saved.map(({ path, html }) => [path, html])));
  const box = await createSandbox({}, saved.length > 0 ? { LINKEDIN_BASE_URL: server.url } : {});
  const paths =
    saved.length > 0 ? saved.map(({ path }) => path) : ["/in/ana-ribeiro/", "/in/cleo-marsh/", "/in/dev-raman/"];
  const rows: Awaited<ReturnType<typeof measure>>[] = [];
  try {
    await withViewer(box, async (viewer) => {
      for (const path of paths) rows.push(await measure(viewer, ORIGIN + path));
    });
  } finally {
    server.close();
    await box.close();
  }
  const of = (key: keyof (typeof rows)[number]) => median(rows.map((row) => row[key]));
  const most = Math.max(...rows.map(({ ourTokens }) => ourTokens));
  const [fewer, faster] = [of("theirTokens") / of("ourTokens"), of("theirMs") / of("ourMs")];
  const figures = [
    {
      what: "The page's part of a request",
      ours: `${of("ourTokens")} tokens (most: ${most})`,
      baseline: `${of("theirTokens")} tokens (${fewer.toFixed(0)}× more)`,
      // The practice site's pages are a tenth of a real one's size, so the ratio says nothing there.
      target: saved.length > 0 ? "at most 300, and 50× fewer" : "at most 300",
      holds: most <= 300 && (fewer >= 50 || saved.length === 0),
    },
    {
      what: "Taking a snapshot",
      ours: `${Math.round(of("ourMs"))} ms`,
      baseline: `${Math.round(of("theirMs"))} ms (${faster.toFixed(1)}× slower)`,
      target: "4× faster",
      holds: faster >= 4,
    },
    atMostTimes("A page ten times as large", 12, [of("tenfoldMs"), of("ourMs")]),
  ];
  return { source: `${paths.length} ${saved.length > 0 ? "saved real" : "practice"} profiles`, figures };
}
