import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { processSandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { IS_LINUX } from "./sign-in.setup.ts";

test.runIf(IS_LINUX)(
  "the notice's link is in a private file while the window is open, and in no argument",
  async () => {
    const box = await processSandbox({ requireLogin: true });
    const script = 'echo "$@" > arguments; for last; do :; done; cp -p "${last#file://}" page.html';
    box.env.BROWSER_PATH = box.file("browser", `#!/bin/sh\n${script}\n`);
    chmodSync(box.env.BROWSER_PATH, 0o755);
    expect((await (await connectMcp(box)).call("sign_in")).error.code).toBe("DECLINED");
    const [given, page] = [readFileSync(join(box.cwd, "arguments"), "utf8"), join(box.cwd, "page.html")];
    const [, secret] = /url=http:\/\/localhost:\d+\/(\w+)/.exec(readFileSync(page, "utf8"))!;
    expect(given).not.toContain(secret);
    expect(statSync(page).mode & 0o077).toBe(0);
    expect(readdirSync(join(box.stateDir, "browser-profile")).join()).not.toContain(".html");
  },
);
