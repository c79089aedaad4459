import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FULL_BROWSER, sandbox } from "../support/fixtures.ts";
import { serve } from "../support/server.ts";

const HAS_XVFB = !spawnSync("Xvfb", ["-help"]).error;

describe.skipIf(!HAS_XVFB)("login, in a window on a virtual display", () => {
  let display: ReturnType<typeof spawn>;
  let DISPLAY: string;
  beforeAll(async () => {
    display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
    DISPLAY = `:${String(await once(display.stdout!, "data")).trim()}`;
  });
  afterAll(() => void display.kill());

  /** A site whose sign-in page does by script what the user would do by hand. */
  async function signingIn(script: string, settings = {}) {
    const state = { isDown: false, visits: 0 };
    const site = await serve((request, response) => {
      const go = (location: string, cookie?: string) =>
        response
          .writeHead(302, { location, ...(cookie && { "set-cookie": `li_at=${cookie}; Path=/; Max-Age=9999` }) })
          .end();
      const show = (html: string) => response.setHeader("content-type", "text/html").end(html);
      if (state.isDown) return request.socket.resetAndDestroy();
      if (request.url === "/login")
        return show(`<h1>Sign in</h1><script>${state.visits++ === 0 ? script : ""}</script>`);
      if (request.url === "/password") return go("/feed/", "secret-whole");
      if (request.url === "/password-then-code") return go("/verify", "secret-half");
      if (request.url === "/verify") return show("<h1>Enter the code</h1>");
      if (!request.headers.cookie?.includes("secret-whole")) return go("/login");
      return request.url === "/in/me/"
        ? go("/in/sam/")
        : show("<main><section><h1>Sam</h1><button>More</button></section></main>");
    });
    onTestFinished(() => site.close());
    const box = await sandbox({}, { ...FULL_BROWSER, LINKEDIN_BASE_URL: site.url, DISPLAY, ...settings });
    const command = box.terminal(["login", "--json", "--verbose"]);
    await command.expect(/Type I UNDERSTAND/);
    await command.answer("I UNDERSTAND");
    return { box, state, result: await command.done };
  }

  test("finishes when the user signs in through a pop-up; the session outlives a network fault, and not `logout`", async () => {
    const { box, state, result } = await signingIn('open("/password")');
    expect(result).toMatchObject({ status: 0, json: { signedIn: true } });
    expect(result.screen).not.toContain("secret");
    state.isDown = true;
    expect((await box.run("whoami")).json.error.code).toBe("NETWORK");
    state.isDown = false;
    expect((await box.run("whoami")).json.account.name).toBe("Sam");
    expect((await box.run("logout")).status).toBe(0);
    expect((await box.run("whoami")).json.error.code).toBe("LOGIN_REQUIRED");
  });

  test("does not take half a two-factor sign-in for a whole one, and advises the password", async () => {
    const { result } = await signingIn('location = "/password-then-code"', { LOGIN_TIMEOUT_MS: "6000" });
    expect(result).toMatchObject({
      status: 6,
      json: { error: { code: "LOGIN_REQUIRED", hint: expect.stringContaining("password") } },
    });
  });
});
