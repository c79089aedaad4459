import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { linkFolder, openLink } from "../../src/approval/open-link.ts";
import { THIS_PLATFORM } from "../../src/system/platform.ts";
import { desktopIn } from "../support/commands/desktop.ts";

test.runIf(process.platform === "linux")("the user's browser is given a private file, and never the link", async () => {
  const folder = mkdtempSync(join(tmpdir(), "linkedin-test-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const { env, opened } = desktopIn(folder);
  for (const name of Object.keys(process.env).filter((name) =>
    /^(SSH_|XDG_|WSL_|DBUS_|KDE_|GNOME_|DESKTOP_)/.test(name),
  ))
    vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const link = "http://localhost:9/the-secret/";
  expect(await openLink(link, { stateDir: join(folder, "a state") })).toBe(true);
  const file = await vi.waitUntil(() => opened()[0], { timeout: 30_000 });
  expect(file).not.toContain("secret");
  expect(readFileSync(file, "utf8")).toContain(`content="0;url=${link}"`);
  expect(statSync(file).mode & 0o077).toBe(0);
});

test("where a snap may be the browser, the file lies where a snap can read it", () => {
  const among = (...launchers: string[]) =>
    linkFolder("/home/sam/.linkedin-agent", { ...THIS_PLATFORM, home: () => "/home/sam", textsIn: () => launchers });
  expect(among("MimeType=audio/mpeg;")).toBe("/home/sam/.linkedin-agent");
  expect(among("MimeType=audio/mpeg;", "MimeType=text/html;x-scheme-handler/http;")).toBe("/home/sam");
});
