import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { browsersIn } from "../support/commands/processes.ts";
import { FULL_BROWSER, processSandbox } from "../support/fixtures.ts";
import { serve } from "../support/pages/server.ts";

const HAS_XVFB = !spawnSync("Xvfb", ["-help"]).error;

describe.skipIf(!HAS_XVFB)("login, in a window on a virtual display", { timeout: 300_000 }, () => {
  let display: ReturnType<typeof spawn>;
  let DISPLAY: string;
  beforeAll(async () => {
    display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
    DISPLAY = `:${String(await once(display.stdout!, "data")).trim()}`;
  });
  afterAll(() => void display.kill());

  /** A site whose sign-in page does by script what the user would do by hand. */
  async function signingIn(script: string, settings = {}, args = ["--json", "--verbose"]) {
    const state = { isDown: false, endsHeadless: false, visits: 0, wasHeadless: false };
    const site = await serve((request, response) => {
      const go = (location: string, cookie?: string) =>
        response.writeHead(302, { location, ...(cookie && { "set-cookie": `li_at=${cookie}; Path=/` }) }).end();
      const show = (html: string) => response.setHeader("content-type", "text/html").end(html);
      if (state.isDown) return request.socket.resetAndDestroy();
      state.wasHeadless = /Headless/.test(request.headers["user-agent"] ?? "");
      if (request.url === "/favicon.ico") return response.end();
      if (request.url === "/login")
        return show(`<h1>Sign in</h1><script>${state.visits++ === 0 ? script : ""}</script>`);
      if (request.url === "/password") return go("/feed/", "secret-whole; Max-Age=9999");
      if (request.url === "/password-not-kept") return go("/feed/", "secret-whole");
      if (request.url === "/password-then-code") return go("/checkpoint/challenge/", "secret-half; Max-Age=9999");
      if (request.url === "/password-then-ban") return go("/checkpoint/notice/", "banned; Max-Age=9999");
      if (request.url === "/checkpoint/notice/") return show("<h1>Your account has been temporarily restricted</h1>");
      if (request.headers.cookie?.includes("banned")) return go("/checkpoint/notice/");
      if (/^\/(checkpoint|flagship-web)\//.test(request.url ?? "")) return show("<h1>Een ogenblik</h1>");
      if (request.headers.cookie?.includes("secret-half")) return go("/checkpoint/challenge/");
      if (!request.headers.cookie || (state.endsHeadless && state.wasHeadless)) return go("/login");
      return request.url === "/in/me/"
        ? go("/in/sam/")
        : show("<main><section><h1>Sam</h1><button>More</button></section></main>");
    });
    onTestFinished(() => site.close());
    const box = await processSandbox({}, { ...FULL_BROWSER, LINKEDIN_BASE_URL: site.url, DISPLAY, ...settings });
    // Notes the arguments of each start.
    const starts = join(box.cwd, "starts");
    box.env.BROWSER_PATH = box.file(
      "browser",
      `#!/bin/sh\necho "$@" >> ${starts}\nexec "${box.env.BROWSER_PATH}" "$@"\n`,
    );
    chmodSync(box.env.BROWSER_PATH, 0o755);
    const command = box.terminal(["login", ...args]);
    await command.expect(/Type I UNDERSTAND/);
    await command.answer("I UNDERSTAND");
    return {
      box,
      state,
      command,
      done: command.done,
      starts: () => readFileSync(starts, "utf8").match(/.*--user-data-dir.*/g),
      reaches: (path: string) => vi.waitFor(() => expect(site.requests).toContain(path), { timeout: 120_000 }),
    };
  }

  test("finishes when the user signs in through a pop-up; the session outlives a network fault, and not `logout`", async () => {
    const other = await serve((_request, response) => response.end());
    onTestFinished(() => other.close());
    const script = `fetch("${other.url}").finally(() => navigator.webdriver || open("/password"))`;
    const { box, state, done, starts } = await signingIn(script, {}, ["--verbose"]);
    const { status, screen } = await done;
    expect(status).toBe(0);
    expect(screen).toMatch(/Signed in[\s\S]*linkedin doctor --live/);
    expect(screen).not.toContain("secret");
    expect(starts()?.map((args) => /--remote-debugging|--enable-automation/.test(args))).toEqual([false, true]);
    // From an Administrator's terminal, Chrome would otherwise start itself anew and leave the profile locked.
    for (const flag of ["--do-not-de-elevate", "--disable-sync"])
      expect(starts()).toEqual([expect.stringContaining(flag), expect.stringContaining(flag)]);
    expect(JSON.parse(readFileSync(join(box.stateDir, "browser-profile/Default/Preferences"), "utf8"))).toMatchObject({
      credentials_enable_service: false,
      signin: { allowed: false },
    });
    expect(other.requests).toEqual([]);
    expect((await box.start([]).done).stderr).toContain("A command is missing");
    state.isDown = true;
    expect((await box.run("whoami")).json.error.code).toBe("NETWORK");
    state.isDown = false;
    expect((await box.run("whoami")).json.account.name).toBe("Sam");
    expect((await box.run("logout")).status).toBe(0);
    expect((await box.run("whoami")).json.error).toMatchObject({
      code: "LOGIN_REQUIRED",
      message: expect.not.stringContaining("headless"),
    });
  });

  test("a session that is lost after headless use is explained, and the window then shows unless that is set", async () => {
    const { box, state, done } = await signingIn('location = "/password"');
    expect(await done).toMatchObject({ status: 0, json: { signedIn: true } });
    state.endsHeadless = true;
    expect((await box.run("whoami")).json.error).toMatchObject({
      code: "LOGIN_REQUIRED",
      message: expect.stringMatching(/headless.*may have ended it.*visible window/),
      hint: expect.stringContaining("over and over"),
    });
    expect([(await box.run("whoami")).status, state.wasHeadless]).toEqual([0, false]);
    box.env.BROWSER_HEADLESS = "true";
    expect([(await box.run("whoami")).status, state.wasHeadless]).toEqual([6, true]);
  });

  test("says so if the cookie does not outlast the window", async () => {
    const { done } = await signingIn('location = "/password-not-kept"');
    expect((await done).json.error).toMatchObject({
      code: "LOGIN_REQUIRED",
      message: expect.stringMatching(/You signed in, but .* did not last/),
    });
  });

  test("a restriction, in any language, is a checkpoint and a pause", async () => {
    const { box, done } = await signingIn('location = "/flagship-web/login/login-restriction/"');
    expect(await done).toMatchObject({ status: 6, json: { error: { code: "CHECKPOINT" } } });
    expect((await box.run("status")).json.paused).toBe(true);
  });

  test("so is a restriction that only its words tell from a second factor", async () => {
    const { box, done, reaches } = await signingIn('location = "/password-then-ban"');
    await reaches("/checkpoint/notice/");
    process.kill(browsersIn(box.home)[0]!, "SIGINT");
    expect((await done).json.error.code).toBe("CHECKPOINT");
    expect((await box.run("status")).json.paused).toBe(true);
  });

  test("takes half a two-factor sign-in, in a window that was then closed, for neither a whole one nor a wall", async () => {
    const { box, done, reaches } = await signingIn('location = "/password-then-code"');
    await reaches("/checkpoint/challenge/");
    process.kill(browsersIn(box.home)[0]!, "SIGINT");
    expect((await done).json.error).toMatchObject({
      code: "LOGIN_REQUIRED",
      message: expect.stringContaining("closed"),
    });
    expect((await box.run("status")).json.paused).toBe(false);
  });

  test("gives up in time, closes the window, and advises the password", async () => {
    const { box, done } = await signingIn("", { LOGIN_TIMEOUT_MS: "1000" });
    expect((await done).json.error).toMatchObject({
      code: "LOGIN_REQUIRED",
      message: expect.stringContaining("in time"),
      hint: expect.stringContaining("password"),
    });
    await vi.waitFor(() => expect(browsersIn(box.home)).toEqual([]), { timeout: 60_000 });
  });

  test("without a display, says that", async () => {
    const { done } = await signingIn("", { DISPLAY: undefined });
    expect((await done).json.error.message).toContain("there is no display");
  });
});
