import { type ChildProcess, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Platform, THIS_PLATFORM, windowsProgram } from "../system/platform.ts";
import { offlineArguments, toCanonical, toLoadable } from "./host-guard.ts";
import { launchFailure } from "./launch-failure.ts";
import { type LinkFile, writeLinkFile } from "./link-file.ts";
import { locateBrowser, refuseUnfit } from "./locate.ts";
import { prepareProfile } from "./profile.ts";
import { lockProfile } from "./profile-lock.ts";
import type { BrowserOptions } from "./session.ts";
import { watchVisitedPages } from "./visited-pages.ts";

const POLL_MS = 300;
const CLOSE_WAIT_MS = 12_000;
const KEPT_OUTPUT = 8000;
const UNWANTED_FEATURES = [
  // Edge signs a new profile in to the computer's account, unasked.
  "msImplicitSignin",
  "msForceBrowserSignIn",
  // The journal of tabs is how the end of signing in is seen. The profile's public key would not protect it.
  "EncryptSessionStorage",
];

export interface WindowVisit {
  url: string;
  /** Whether the link holds a secret, which must be in no process's arguments. */
  isSecret: boolean;
  timeoutMs: number;
  /** Whether the user has finished, going by the addresses shown so far. The window is then closed for them. */
  isFinished(addresses: string[]): boolean;
}

export interface ClosedWindow {
  timedOut: boolean;
  /** The pages that it showed. None if that could not be learned. */
  addresses: string[];
}

/**
 * Opens the profile in an ordinary window, for the user's own hands, and waits until it is closed. Nothing is
 * connected to it, because Google's and Apple's sign-in refuse a browser that a program controls.
 */
export async function showPlainWindow(
  options: BrowserOptions,
  visit: WindowVisit,
  platform: Platform = THIS_PLATFORM,
): Promise<ClosedWindow> {
  const { config, hosts, log, signal } = options;
  const { profileDir } = config;
  const executablePath = locateBrowser(config.settings);
  const lock = await lockProfile(options);
  let link: LinkFile | undefined;
  try {
    await refuseUnfit(executablePath, profileDir, platform);
    prepareProfile(config, log);
    signal.throwIfAborted();
    const visited = watchVisitedPages(profileDir);
    const addresses = (): string[] =>
      visited().flatMap((address) => (address.startsWith("file:") ? [] : toCanonical(address, hosts)));
    const url = toLoadable(visit.url, hosts);
    // The profile is the one folder that even a confined browser can read.
    link = visit.isSecret ? writeLinkFile(url, profileDir) : undefined;
    const firstPage = link ? pathToFileURL(link.path).href : url;
    const browser = start(executablePath, [...argumentsFor(options, url), firstPage], platform);
    const deadline = performance.now() + visit.timeoutMs;
    let timedOut = false;
    try {
      while (!browser.hasEnded() && !visit.isFinished(addresses())) {
        timedOut = performance.now() >= deadline;
        if (timedOut) break;
        await sleep(POLL_MS, undefined, { signal });
      }
      const failure = browser.failure();
      if (failure) throw launchFailure(failure, { executablePath, profileDir });
    } finally {
      await browser.close();
    }
    return { timedOut, addresses: addresses() };
  } finally {
    link?.remove();
    lock.release();
  }
}

function argumentsFor({ config, hosts }: BrowserOptions, firstUrl: string): string[] {
  return [
    `--user-data-dir=${config.profileDir}`,
    // The key under which Playwright reads cookies. Under the system's own, later commands would find none.
    "--password-store=basic",
    "--use-mock-keychain",
    // Under that key, an account's passwords must never come into the profile.
    "--disable-sync",
    `--disable-features=${UNWANTED_FEATURES.join()}`,
    "--no-first-run",
    "--no-default-browser-check",
    "--hide-crash-restore-bubble",
    // Signing in with Google or Apple happens in a popup.
    "--disable-popup-blocking",
    // The process that was started must be the browser, and must end with its last window.
    "--edge-skip-compat-layer-relaunch",
    "--do-not-de-elevate",
    "--disable-background-mode",
    // Chromium refuses to run its sandbox as root.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...offlineArguments(hosts, firstUrl),
  ];
}

interface Started {
  hasEnded(): boolean;
  /** The report, if it has ended in an error. */
  failure(): string | undefined;
  close(): Promise<void>;
}

function start(executablePath: string, args: string[], platform: Platform): Started {
  // In a group of its own, so that Ctrl-C does not end the process that stores cookies before the browser has done.
  const child = spawn(executablePath, args, { stdio: ["ignore", "pipe", "pipe"], detached: platform.name !== "win32" });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      output = (output + chunk).slice(-KEPT_OUTPUT);
    });
  }
  let end: { problem?: string } | undefined;
  const ended = new Promise<void>((resolve) => {
    const finish = (problem?: string): void => {
      end ??= { problem };
      resolve();
    };
    child.on("error", (error) => finish(error.message));
    child.on("exit", (status, signal) => {
      // A browser that hands its address to another on the same profile ends with no error.
      const isClean = status === 0 && !output.includes("existing browser session");
      finish(isClean ? undefined : `it ended with exitCode=${status ?? signal}`);
    });
  });
  return {
    hasEnded: () => end !== undefined,
    failure: () => end?.problem && `${end.problem}\n${output}`,
    async close() {
      if (!end) {
        askToClose(child, platform);
        const lastResort = setTimeout(() => child.kill("SIGKILL"), CLOSE_WAIT_MS);
        await ended;
        clearTimeout(lastResort);
      }
      // The browser's crash reporter outlives it, and holds these open.
      child.stdout.destroy();
      child.stderr.destroy();
    },
  };
}

/** A browser that is killed loses its newest cookies, and on Windows every signal kills. */
function askToClose(child: ChildProcess, platform: Platform): void {
  if (platform.name === "win32") platform.run(windowsProgram("taskkill.exe", platform), ["/PID", String(child.pid)]);
  else child.kill("SIGINT");
}
