import { chmodSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { launchFailure } from "../../src/browser/launch-failure.ts";
import { processSandbox } from "../support/fixtures.ts";

describe.skipIf(process.platform === "win32")("a browser that cannot start is told by its cause", () => {
  async function withBrowserThat(script: string) {
    const box = await processSandbox();
    box.env.BROWSER_PATH = box.file("browser", `#!/bin/sh\n${script}\n`);
    chmodSync(box.env.BROWSER_PATH, 0o755);
    return box;
  }

  test.each([
    ["a profile in use, on Windows", "exit 21", "BROWSER_BUSY", /Another browser has the profile open/],
    [
      "a missing library",
      "echo 'chrome: error while loading shared libraries: libnss3.so: cannot open' >&2; exit 127",
      "BROWSER_UNAVAILABLE",
      /lacks libnss3\.so/,
    ],
    [
      "a snap's confinement",
      "# /snap/bin/chromium\necho 'Failed to create /p/SingletonLock: Permission denied (13)\nFailed to create a ProcessSingleton for your profile directory.' >&2; exit 21",
      "BROWSER_UNAVAILABLE",
      /is a snap/,
    ],
  ])("%s", async (_name, script, code, message) => {
    const box = await withBrowserThat(script);
    expect((await box.run("whoami")).json.error).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test("a snap is not even started on a hidden folder, and `doctor` says so", async () => {
    const box = await withBrowserThat("# /snap/bin/chromium");
    Object.assign(box.env, { HOME: box.cwd, BROWSER_PATH: "~/browser", LINKEDIN_AGENT_HOME: undefined });
    expect((await box.run("doctor")).json.checks).toContainEqual(
      expect.objectContaining({ name: "browser", hint: expect.stringContaining("LINKEDIN_PROFILE_DIR") }),
    );
  });
});

test("a policy against debugging is named, and is not taken for a missing browser", () => {
  const report = "Timeout 45000ms exceeded.\n[pid=7][err] DevTools remote debugging is disallowed by the system admin.";
  expect(launchFailure(report, { executablePath: "chrome", profileDir: "p" }).message).toMatch(/A policy .* forbids/);
});
