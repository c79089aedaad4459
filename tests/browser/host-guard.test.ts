import { expect, onTestFinished, test, vi } from "vitest";
import { loadChromium } from "../../src/browser/chromium.ts";
import { interceptRequests } from "../../src/browser/interception.ts";
import { RequestLock } from "../../src/browser/request-lock.ts";
import { Tab } from "../../src/browser/tab.ts";
import { extractPage } from "../../src/page/dom-extractor.ts";
import { textOf } from "../../src/page/page-text.ts";
import { serve } from "../support/pages/server.ts";

const COVER = 'style="position:fixed;inset:0;width:100%;height:100%"';

test("with no practice site, another host's frames load but are not read, and its pages and popups do not load", async () => {
  const other = await serve(({ url }, response) => {
    if (url === "/hop") return response.writeHead(302, { location: "/check" }).end();
    const goOn = url === "/check" ? '<script>location = "/check-2"</script>' : "";
    response.setHeader("content-type", "text/html").end(`<h1>Foreign words</h1>${goOn}`);
  });
  const own = await serve((_request, response) => response.setHeader("content-type", "text/html").end("<h1>Own</h1>"));
  const browser = await loadChromium().launch({
    executablePath: process.env.FULL_BROWSER_PATH,
    args: ["--no-proxy-server", "--host-resolver-rules=MAP localhost 127.0.0.1, EXCLUDE 127.0.0.1, MAP * ~NOTFOUND"],
  });
  onTestFinished(async () => {
    await browser.close();
    for (const server of [other, own]) server.close();
  });
  // Under another name, so that its frame gets a process of its own, as a real one does.
  const elsewhere = other.url.replace("127.0.0.1", "localhost");
  const hosts = { domain: "site.test", origin: "https://site.test", practiceOrigin: undefined };
  const page = await browser.newPage();
  const lock = new RequestLock(() => undefined);
  const tab = new Tab(page, hosts, { wait: async () => {}, noteLoad() {} }, lock);
  // Loaded before the guard starts, this page stands for one of the site's.
  await page.goto(own.url);
  const blocked: boolean[] = [];
  await interceptRequests(page, { hosts, lock, onBlocked: (_origin, isPage) => blocked.push(isPage) });
  const eventually = (check: () => void) => vi.waitFor(check, { timeout: 30_000 });

  await page.evaluate(`document.body.innerHTML += '<iframe ${COVER} src="${elsewhere}/hop"></iframe>'`);
  await eventually(() => expect(page.frames()[1]?.url()).toBe(`${elsewhere}/check-2`));
  await page.frames()[1]!.waitForLoadState();
  expect(textOf((await extractPage(tab, { attributes: [], boxes: false, behindDialogs: false })).root)).toBe("Own");
  expect(blocked).toEqual([]);

  await page.evaluate(`void open("${elsewhere}/popup")`);
  await eventually(() => expect(blocked).toEqual([false]));
  await page.frames()[1]!.evaluate(`void open("/popup-of-frame", "", "noopener")`);
  await eventually(() => expect(blocked).toEqual([false, false]));
  await expect(page.goto(`${elsewhere}/page`)).rejects.toThrow("BLOCKED_BY_CLIENT");
  expect(blocked).toContain(true);
  expect(other.requests).toEqual(["/hop", "/check", "/check-2"]);
});
