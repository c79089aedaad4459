import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { locateBrowser, refuseUnfit } from "../../src/browser/locate.ts";
import { settingLines } from "../../src/cli/commands/demo.ts";
import { claudeDesktopFile } from "../../src/cli/commands/mcp.ts";
import { severalOf } from "../../src/cli/options.ts";
import { desktopOfShell, missingDesktop } from "../../src/mcp/desktop.ts";
import { replaceFile } from "../../src/store/folder.ts";
import { identitiesOn } from "../../src/store/process-identity.ts";
import { isSupportedNode } from "../../src/system/node-version.ts";
import { type Platform, THIS_PLATFORM } from "../../src/system/platform.ts";

const system = (name: Platform["name"], changes: Partial<Platform> = {}): Platform => ({
  ...THIS_PLATFORM,
  name,
  env: {},
  isFile: () => false,
  ...changes,
});

describe("a file that a scanner holds", () => {
  function heldFor(name: Platform["name"], code: string, refusals: number) {
    const folder = mkdtempSync(join(tmpdir(), "linkedin-test-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, "state.json");
    writeFileSync(path, "old");
    const rename = vi.fn<Platform["rename"]>((from, to) => {
      if (rename.mock.calls.length <= refusals) throw Object.assign(new Error(code), { code });
      renameSync(from, to);
    });
    return {
      rename,
      replace: () => replaceFile(path, "new", system(name, { rename })),
      files: () => readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8")),
    };
  }

  test.each(["EPERM", "EACCES", "EBUSY"])("is replaced on Windows once %s has passed", (code) => {
    const { replace, files } = heldFor("win32", code, 3);
    replace();
    expect(files()).toEqual(["new"]);
  });

  test("is left whole, and named, if it is never let go", () => {
    const { replace, files } = heldFor("win32", "EPERM", Number.POSITIVE_INFINITY);
    expect(replace).toThrow(/state\.json cannot be written: EPERM/);
    expect(files()).toEqual(["old"]);
  });

  test.each([
    ["darwin", "EPERM"],
    ["win32", "ENOSPC"],
  ] as const)("is not what %s means by %s, which is not tried again", (name, code) => {
    const { replace, rename } = heldFor(name, code, 1);
    expect(replace).toThrow(code);
    expect(rename).toHaveBeenCalledOnce();
  });
});

test.each<[Platform["name"], NodeJS.ProcessEnv, string]>([
  ["win32", {}, "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe"],
  ["win32", { SYSTEMDRIVE: "D:" }, "D:\\Program Files\\Google\\Chrome\\Application\\chrome.exe"],
  ["win32", { "PROGRAMFILES(X86)": "E:\\Apps" }, "E:\\Apps\\Microsoft\\Edge\\Application\\msedge.exe"],
  ["win32", {}, "C:\\Users\\Sam\\AppData\\Local\\Google\\Chrome\\Application\\chrome.exe"],
  ["darwin", {}, "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge"],
  ["darwin", {}, "/Users/sam/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
])("on %s with the variables %j, the browser is found at %s", (name, env, path) => {
  const home = () => (name === "win32" ? "C:\\Users\\Sam" : "/Users/sam");
  expect(locateBrowser({}, system(name, { env, home, isFile: (place) => place === path }))).toBe(path);
});

test("a snap is used only where there is no other browser", () => {
  const among = (...paths: string[]) =>
    locateBrowser({}, system("linux", { env: { PATH: "/snap/bin:/opt/b" }, isFile: (place) => paths.includes(place) }));
  expect(among("/snap/bin/chromium", "/opt/b/chromium")).toBe("/opt/b/chromium");
  expect(among("/snap/bin/chromium")).toBe("/snap/bin/chromium");
});

test.each<[Platform["name"], string, string, (off: boolean) => Partial<Platform>]>([
  [
    "win32",
    "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    (off) => ({
      run: (_program, [, key]) =>
        key === "HKCU\\SOFTWARE\\Policies\\Microsoft\\Edge"
          ? `    RemoteDebuggingAllowed    REG_DWORD    0x${off ? 0 : 1}\r\n`
          : undefined,
    }),
  ],
  [
    "darwin",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    (off) => ({ isFile: (path) => path.endsWith("com.google.Chrome.plist"), run: () => (off ? "0\n" : "1\n") }),
  ],
  [
    "linux",
    "/usr/bin/chromium",
    "/usr/bin/google-chrome",
    (off) => ({
      textsIn: (folder) => (folder.startsWith("/etc/chromium/") ? [`{ "RemoteDebuggingAllowed": ${!off} }`] : []),
    }),
  ],
])("on %s, a policy against controlling %s is named before it starts", async (name, browser, another, policy) => {
  await expect(refuseUnfit(browser, "profile", system(name, policy(true)))).rejects.toThrow("RemoteDebuggingAllowed");
  await expect(refuseUnfit(browser, "profile", system(name, policy(false)))).resolves.toBeUndefined();
  await expect(refuseUnfit(another, "profile", system(name, policy(true)))).resolves.toBeUndefined();
});

describe("the holder of a lock", () => {
  const HOUR = 3600;

  /** A living process, and identities that claim its id for a process that started some time ago. */
  function living(platform: Platform) {
    const child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
    onTestFinished(() => void child.kill());
    const { own, isAlive } = identitiesOn(platform);
    const boot = Number(own.split("-")[1]);
    const now = Math.round(Date.now() / 1000);
    return { child, isAlive, now, boot, claim: (start: number, since = boot) => `${child.pid}-${since}-${start}` };
  }

  test.each([
    ["win32", (start: Date) => `${start.toISOString().slice(0, 19)}\r\n`],
    [
      "darwin",
      (start: Date) => start.toUTCString().replace(/(\w+), (\d+) (\w+) (\d+) (\S+) GMT/, "$1 $3 $2 $5 $4  \n"),
    ],
  ] as const)("on %s is dead once its id belongs to a later process, within one boot", (name, print) => {
    const run = vi.fn<Platform["run"]>(() => print(new Date((now - HOUR) * 1000)));
    const { isAlive, claim, now, boot } = living(system(name, { run }));
    expect(isAlive(claim(now - 2 * HOUR))).toBe(false);
    expect(isAlive(claim(now - HOUR))).toBe(true);
    expect(isAlive(claim(now - HOUR))).toBe(true);
    expect(run).toHaveBeenCalledTimes(2);
    // A clock that has been set since moves the boot time.
    expect(isAlive(claim(now - HOUR, boot - HOUR))).toBe(true);
  });

  test("is told from a later process by this system's own program", () => {
    const { isAlive, claim, now } = living(system(process.platform, { env: process.env }));
    expect([isAlive(claim(now - HOUR)), isAlive(claim(now + HOUR))]).toEqual([false, true]);
  });

  test("goes by the boot where its start is not known", async () => {
    const { child, isAlive, claim, now, boot } = living(system("win32", { run: () => undefined }));
    expect([isAlive(claim(now - HOUR)), isAlive(claim(now - HOUR, boot - HOUR))]).toEqual([true, false]);
    child.kill();
    await vi.waitFor(() => expect(isAlive(claim(now))).toBe(false), { timeout: 30_000 });
  });
});

test("a setting is printed for the shells that the system has", () => {
  const lines = (name: Platform["name"], env = {}) => settingLines("A", "b:1", { name, env }).map(({ line }) => line);
  expect(lines("win32")).toEqual(['$env:A = "b:1"', 'set "A=b:1"']);
  expect(lines("win32", { MSYSTEM: "MINGW64" })).toContain("export A=b:1");
  expect(lines("darwin")).toEqual(["export A=b:1", '$env:A = "b:1"']);
});

test("on Windows, Claude Desktop's file is its package's, unless only the older installation is there", () => {
  const packaged = "\\Packages\\Claude_pzs8sxrjxfjjc\\LocalCache\\Roaming\\Claude\\claude_desktop_config.json";
  const older = "\\AnthropicClaude\\claude.exe";
  const among = (...files: string[]) =>
    claudeDesktopFile(
      system("win32", { env: { LOCALAPPDATA: "L:" }, isFile: (path) => files.includes(path.slice(2)) }),
    );
  for (const files of [[], [packaged], [packaged, older]]) expect(among(...files)).toBe(`%LOCALAPPDATA%${packaged}`);
  expect(among(older)).toBe("%APPDATA%\\Claude\\claude_desktop_config.json");
});

test("on Linux, a server that its host gave no display, or a stale one, takes the desktop's and nothing else", () => {
  const run = () =>
    "DISPLAY=:1\nXAUTHORITY=/run/new\nDBUS_SESSION_BUS_ADDRESS=unix:path=/run/bus\nLLM_API_KEY=theirs\n";
  const desktop = { DISPLAY: ":1", XAUTHORITY: "/run/new", DBUS_SESSION_BUS_ADDRESS: "unix:path=/run/bus" };
  for (const env of [{}, { DISPLAY: ":0", XAUTHORITY: "/run/gone" }])
    expect(missingDesktop(system("linux", { env, run }))).toEqual(desktop);
  expect(missingDesktop(system("linux", { env: { DISPLAY: ":0" }, run }))).toEqual({});
  expect(missingDesktop(system("linux", { run: () => undefined }))).toEqual({});
  expect([missingDesktop(system("darwin", { run })), desktopOfShell(system("darwin", { env: desktop }))]).toEqual([
    {},
    {},
  ]);
});

test("a list means the same after PowerShell has turned its commas into spaces", () => {
  const parse = severalOf(["full-time", "part-time", "contract"]);
  for (const list of ["contract,full-time", "contract full-time", "Contract, full time", "contract full time"])
    expect(parse(list)).toEqual(["contract", "full-time"]);
  for (const list of ["contract full", "", "contract,temporary"]) expect(() => parse(list)).toThrow("must be one of");
});

test("the Node versions that the prompts cannot run on are not supported", () => {
  const versions = ["18.20.0", "20.19.0", "20.20.0", "21.7.0", "22.12.0", "22.13.0", "23.4.0", "24.0.0", "26.1.0"];
  expect(versions.filter(isSupportedNode)).toEqual(["20.20.0", "22.13.0", "24.0.0", "26.1.0"]);
});
