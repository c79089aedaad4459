import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { gather } from "../../src/page/gather.ts";
import { textOf } from "../../src/page/page-text.ts";
import { controlsIn, findAll, type Snapshot } from "../../src/page/snapshot.ts";
import type { Viewer } from "../../src/page/viewer.ts";
import { ONE_PAGE } from "../support/applying.ts";
import { sandbox, sandboxOfPages } from "../support/fixtures.ts";
import { withViewer } from "../support/in-process.ts";
import { serve } from "../support/pages/server.ts";

const ANSWERS: Record<string, (response: ServerResponse) => unknown> = {
  "/late": (response) => sleep(2000).then(() => response.end("<li>b</li>")),
  "/never": () => undefined,
  "/broken": (response) => response.writeHead(503).end(),
  "/stream": (response) => response.writeHead(200, { "content-type": "text/event-stream" }).write(":\n\n"),
  "/seen": (response) => sleep(500).then(() => response.end("ok")),
};

/** Runs `work` with a way to open any markup. A page that is not loading is given half a second. */
async function onPages(work: (viewer: Viewer, open: (body: string) => Promise<void>) => Promise<void>) {
  let markup = "";
  const server = await serve((request, response) => {
    const answer = ANSWERS[new URL(request.url ?? "/", "http://127.0.0.1").pathname];
    if (answer) answer(response);
    else response.writeHead(200, { "content-type": "text/html" }).end(markup);
  });
  onTestFinished(() => server.close());
  const box = await sandbox({}, { LINKEDIN_BASE_URL: server.url, PAGE_TIMEOUT_MS: "500", LOADING_TIMEOUT_MS: "6000" });
  await withViewer(box, (viewer) =>
    work(viewer, (body) => {
      markup = `<main>${body}</main>`;
      return viewer.open("https://www.linkedin.com/feed/");
    }),
  );
}

const rowsOf = ({ root }: Snapshot) => findAll(root, ({ role }) => role === "listitem").map((row) => textOf(row));
const listThat = (script: string) => `<ul id=list><li>a</li></ul><script>${script}</script>`;
const fetching = (path: string, change = "+=") =>
  listThat(`fetch("${path}").then((it) => it.text()).then((rows) => (list.innerHTML ${change} rows))`);

test("a list ends only for a reason, which streams and beacons do not take away", () =>
  onPages(async (viewer, open) => {
    const gathered = async (body: string) => {
      await open(body);
      const { rows, ending } = await gather<string>(viewer, { read: (page) => ({ rows: rowsOf(page) }), key: String });
      return `${rows.join("")} ${ending}`;
    };
    expect(await gathered(fetching("/late"))).toBe("ab end");
    expect(await gathered(fetching("/late", "="))).toBe("b end");
    expect(await gathered(fetching("/never"))).toBe("a loading");
    expect(await gathered(fetching("/broken"))).toBe("a failed");
    const background = `fetch("/stream"); setInterval(() => fetch("/seen?at=" + Date.now()), 200)`;
    expect(await gathered(listThat(background))).toBe("a end");
    const drawn = `setTimeout(() => { sign.remove(); list.innerHTML += "<li>b</li>" }, 2500)`;
    expect(await gathered(`<p id=sign role=progressbar>…</p>${listThat(drawn)}`)).toBe("ab end");
  }));

test("a wait is woken by shadow roots and by values, outlasts loading, and calls a slow page slow", () =>
  onPages(async (viewer, open) => {
    const second = (page: Snapshot) => rowsOf(page)[1];
    await open(`<div id=host></div><input id=box><script>host.attachShadow({ mode: "open" })</script>`);
    await viewer.tab.page.waitForLoadState();
    for (const change of [`host.shadowRoot.innerHTML = "<input value=inner>"`, `box.value = "outer"`]) {
      await viewer.look();
      expect(await viewer.current.changesWithin(0)).toBe(false);
      const woken = viewer.current.changesWithin(20_000);
      await viewer.tab.page.evaluate(change);
      expect(await woken).toBe(true);
    }
    expect(await viewer.until(({ root }) => controlsIn(root).map(({ value }) => value))).toEqual(["inner", "outer"]);

    const looks = vi.spyOn(viewer, "look");
    expect(await viewer.until(second, 1500)).toBeUndefined();
    expect(looks.mock.calls.length).toBeLessThanOrEqual(2);

    await open(fetching("/late"));
    expect(await viewer.until(second)).toBe("b");
    await open(fetching("/never"));
    await expect(viewer.until(second)).rejects.toMatchObject({ code: "NETWORK" });
  }));

test("a form that is still loading at the limit keeps its approval, and is filled once the site is quick", async () => {
  const box = await sandbox({}, { PAGE_TIMEOUT_MS: "5000", LOADING_TIMEOUT_MS: "5000" });
  const id = await box.approved("jobs", "apply", ONE_PAGE);
  box.site.set({ stalledPart: "job-apply" });
  const { json } = await box.run("actions", "execute", id);
  expect([json.status, json.error.code]).toEqual(["CONFIRMED", "NETWORK"]);
  box.site.set({ stalledPart: undefined });
  expect((await box.run("actions", "execute", id)).json.nextActionId).toBeDefined();
  expect(box.ledger()).toEqual([]);
});

test("the search for evidence ends although the clock is set back", async () => {
  const box = await sandbox(
    { evidenceLagMs: 86_400_000, bareAnswers: true },
    { PAGE_TIMEOUT_MS: "4000", EVIDENCE_TIMEOUT_MS: "2000" },
  );
  const now = Date.now.bind(Date);
  let setBack = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() - setBack * box.site.requests.length);
  onTestFinished(() => clock.mockRestore());
  box.site.onWrite(() => (setBack = 3_600_000));
  expect((await box.send("message", "dev-raman", "Hello")).json.status).toBe("OUTCOME_UNKNOWN");
});

test("rows that a search shows first and then replaces are not results", async () => {
  const rows = (from: number, length: number) =>
    Array.from({ length }, (_, at) => {
      const link = `<a href="/jobs/view/${4_100_000_000 + from + at}/">Baker ${from + at}</a>`;
      return `<li>${link}<p>Crumb</p><p>Porto</p></li>`;
    }).join("");
  const replace = `setTimeout(() => (list.innerHTML = '${rows(100, 25)}'), 1000)`;
  const box = await sandboxOfPages({
    "/jobs/search/": `<main><ul id=list>${rows(0, 7)}</ul></main><script>${replace}</script>`,
  });
  const { results } = (await box.run("search", "baker", "--type", "jobs", "--max", "3")).json;
  expect(results.map(({ title }) => title)).toEqual(["Baker 100", "Baker 101", "Baker 102"]);
});

test("a count above the people found says that they are not all", async () => {
  const row = `<li><a href="/in/ana-lee/">Ana Lee</a><p>Baker</p></li>`;
  const box = await sandboxOfPages({
    "/search/results/people/": `<main><h2>About 4,200 results</h2><ul>${row}</ul></main>`,
  });
  expect((await box.run("search", "baker")).json).toMatchObject({ results: [{ name: "Ana Lee" }], complete: false });
});
