import { existsSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../settings/config.ts";
import { makePrivateFolder, replaceFile, writing } from "../store/folder.ts";
import type { Log } from "../system/log.ts";

// The profile is encrypted under a key that is the same on every computer, so it may keep no secret but the session.

const TURNED_OFF = [
  "credentials_enable_service",
  "credentials_enable_autosignin",
  "autofill.credit_card_enabled",
  // Signing in to Google would otherwise sign the browser in too, and fetch that account's passwords.
  "signin.allowed",
  "signin.allowed_on_next_startup",
  // The browser would delete the passwords that it saved under the system's key. The spelling is Chromium's.
  "password_manager.deleteting_undecryptable_passwords_enabled",
];

/** The databases of saved passwords, with their journals. */
const PASSWORD_FILE = /^Login Data/;
/** The databases exist even when empty. An encrypted password begins with the version of its encryption. */
const ENCRYPTED = /v(10|11|20)/;

type Preferences = Record<string, unknown>;

/** Makes the profile fit for a browser to start on. The caller holds its lock. */
export function prepareProfile(config: Pick<Config, "profileDir" | "stateDir">, log: Log): void {
  const { profileDir } = config;
  const first = join(profileDir, "Default");
  makePrivateFolder(first);
  // The browser keeps a folder for each person who uses it.
  const others = readdirSync(profileDir).filter((name) => /^Profile \d+$/.test(name));
  const folders = [first, ...others.map((name) => join(profileDir, name))];
  for (const folder of folders) turnOff(join(folder, "Preferences"));
  const files = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (PASSWORD_FILE.test(name) ? join(folder, name) : [])),
  );
  if (!files.some(holdsPassword)) return;
  if (!isOwnProfile(config)) {
    log.warn(
      `${profileDir} holds saved passwords. Whoever can read that folder can read any that was saved in this tool's window. The tool did not make the folder, so it has left them: delete them in the sign-in window, at chrome://password-manager.`,
    );
    return;
  }
  for (const file of files) writing(file, () => rmSync(file, { force: true }));
  log.warn(
    "The tool's browser profile held saved passwords, which whoever could read the folder could read. They have been removed. If the folder was ever shared or backed up, change those passwords.",
  );
}

/** A folder that the user has named, or has linked to, may hold more than this tool has put there. */
export function isOwnProfile({ profileDir, stateDir }: Pick<Config, "profileDir" | "stateDir">): boolean {
  return existsSync(stateDir) && realpathSync(profileDir) === join(realpathSync(stateDir), "browser-profile");
}

function holdsPassword(file: string): boolean {
  try {
    return ENCRYPTED.test(readFileSync(file, "latin1"));
  } catch {
    // On Windows another browser has it open, which the launch then reports.
    return false;
  }
}

function turnOff(file: string): void {
  const preferences = preferencesIn(file);
  const before = JSON.stringify(preferences);
  for (const name of TURNED_OFF) {
    const [group = "", key] = name.split(".");
    preferences[group] = key ? { ...Object(preferences[group]), [key]: false } : false;
  }
  const after = JSON.stringify(preferences);
  if (after !== before) replaceFile(file, after);
}

function preferencesIn(file: string): Preferences {
  const text = existsSync(file) ? writing(file, () => readFileSync(file, "utf8")) : "{}";
  try {
    return { ...JSON.parse(text) };
  } catch {
    // The browser, too, starts afresh from preferences that are damaged.
    return {};
  }
}
