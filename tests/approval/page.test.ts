import { request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { hasOwnBrowser } from "../../src/approval/open-link.ts";
import { ApprovalPage } from "../../src/approval/page.ts";
import { sandbox } from "../support/fixtures.ts";
import { accessibilityFaults, enrolled, LINK } from "../support/passkeys.ts";

test("the page is served only at its whole link, under its own name, to its own origin, and never in a frame", async () => {
  const page = await ApprovalPage.serve(false);
  onTestFinished(() => page.close());
  const begin = () => Promise.reject(new Error("unused"));
  const answer = page.ask({ kind: "approve", title: "Message", rows: [] }, begin, new AbortController().signal);
  const { port, pathname } = new URL(page.url);
  const statusOf = (path: string, headers = {}, body?: string) =>
    new Promise((resolve, reject) => {
      const method = body === undefined ? "GET" : "POST";
      request({ host: "127.0.0.1", port, path, method, headers: { Host: `localhost:${port}`, ...headers } })
        .on("response", (response) => resolve(response.resume().statusCode))
        .on("error", reject)
        .end(body);
    });
  const [decline, own, first] = [`${pathname}decline`, { Origin: page.origin }, '{"question":1}'];
  expect(await statusOf("/")).toBe(404);
  expect(await statusOf(pathname.replace(/\w/, "x"))).toBe(404);
  expect(await statusOf(`${pathname}../package.json`)).toBe(404);
  expect(await statusOf(pathname, { Host: `rebound.example:${port}` })).toBe(403);
  expect(await statusOf(decline, {}, first)).toBe(403);
  expect(await statusOf(decline, { Origin: "http://localhost:1" }, first)).toBe(403);
  expect(await statusOf(decline, own, "{")).toBe(400);
  expect(await statusOf(decline, own, '{"question":2}')).toBe(400);
  expect(await statusOf(decline, own, " ".repeat(70_000))).toBe(413);
  const { headers } = await fetch(page.url);
  expect(headers.get("content-security-policy")).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  expect(await statusOf(decline, own, first)).toBe(200);
  expect(await answer).toBeUndefined();
});

test("without a terminal, one page walks the queue by keyboard, shows text as text, and tells each outcome", async () => {
  const box = await sandbox();
  const { page, sees, press } = await enrolled(box);
  const note = '<img src=x onerror="alert(1)"> & {{title}}\n\nBye';
  await box.run("connect", "ana-ribeiro", "--note", note);
  await box.run("message", "dev-raman", "Hello");
  const requests: string[] = [];
  page.on("request", (sent) => requests.push(sent.url()));
  const command = box.start(["confirm"]);
  const link = await vi.waitUntil(() => LINK.exec(command.output.stderr)?.[0], { timeout: 90_000 });
  await page.goto(link);
  await sees("1 of 2");
  expect(await page.locator(".exact").innerText()).toBe(note);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");

  await sees("2 of 2");
  await sees("Invitation sent to Ana Ribeiro");
  expect(await page.locator(":focus").innerText()).toBe("Message");
  await press("Decline");
  await sees("You can close this tab");
  await sees("You said no. Nothing was sent.");
  expect(await accessibilityFaults(page)).toEqual([]);
  expect((await command.done).status).toBe(4);
  expect(box.ledger()).toMatchObject([{ to: "ana-ribeiro", text: note }]);
  expect(requests.filter((url) => !url.startsWith(link))).toEqual([]);
});

test.for([
  ["darwin", {}, true],
  ["darwin", { SSH_CONNECTION: "x" }, false],
  ["win32", { BROWSER: "none" }, false],
  ["linux", {}, false],
  ["linux", { WAYLAND_DISPLAY: "wayland-0" }, true],
] as const)("on %s with %o, a link is opened: %s", ([name, env, opens]) => {
  expect(hasOwnBrowser({ name, env })).toBe(opens);
});
