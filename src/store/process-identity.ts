import { readFileSync } from "node:fs";
import { uptime } from "node:os";
import { systemCodeOf } from "../errors.ts";
import { type Platform, THIS_PLATFORM, windowsProgram } from "../system/platform.ts";

const BOOT_TIME_SLACK_S = 600;
const START_TIME_SLACK_S = 2;
/** Asking when a process started means running a program, so an answer is kept for this long. */
const ASK_AGAIN_S = 10;

/** Tells a process from a later one that was given the same id. */
export interface Identities {
  own: string;
  /** A suspended process is alive: it keeps its locks, and so can resume safely. */
  isAlive: (identity: string) => boolean;
}

export function identitiesOn(platform: Platform): Identities {
  return platform.isFile("/proc/self/stat") ? byStartTick() : byStartTime(platform);
}

/** Linux: `<pid>-<start in clock ticks>`. */
function byStartTick(): Identities {
  return {
    own: `${process.pid}-${startTickOf(process.pid)}`,
    isAlive(identity) {
      const [pid = 0, tick = 0] = identity.split("-").map(Number);
      return pid > 0 && startTickOf(pid) === String(tick);
    },
  };
}

/** None if the process has ended. */
function startTickOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    return undefined;
  }
}

/**
 * Windows and macOS: `<pid>-<boot>-<start>`, in seconds since 1970. The boot time decides only where the start is not
 * known, because ids are reused within one boot, and Windows's Fast Startup keeps the boot time over a shutdown.
 */
function byStartTime(platform: Platform): Identities {
  const answers = new Map<string, { at: number; start: number | undefined }>();
  const own = `${process.pid}-${bootTime()}-${Math.round(performance.timeOrigin / 1000)}`;
  const askedStart = (identity: string, pid: number): number | undefined => {
    const known = answers.get(identity);
    if (known && performance.now() - known.at < ASK_AGAIN_S * 1000) return known.start;
    const start = startTimeOf(pid, platform);
    answers.set(identity, { at: performance.now(), start });
    return start;
  };
  return {
    own,
    isAlive(identity) {
      if (identity === own) return true;
      const [pid = 0, boot = 0, claimed = 0] = identity.split("-").map(Number);
      if (!(pid > 0) || !exists(pid)) return false;
      // Most locks are held for a moment by a command that has just started, which is not worth the asking.
      if (Math.abs(Date.now() / 1000 - claimed) < ASK_AGAIN_S) return true;
      const start = askedStart(identity, pid);
      if (start) return start <= claimed + START_TIME_SLACK_S;
      return Math.abs(bootTime() - boot) <= BOOT_TIME_SLACK_S;
    },
  };
}

function bootTime(): number {
  return Math.round(Date.now() / 1000 - uptime());
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === "EPERM";
  }
}

function startTimeOf(pid: number, platform: Platform): number | undefined {
  // Get-Process would not tell the start of a system service, which is what often has an old id after a restart.
  const query = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate.ToUniversalTime().ToString('s')`;
  const powershell = windowsProgram("WindowsPowerShell\\v1.0\\powershell.exe", platform);
  const isWindows = platform.name === "win32";
  const answer = isWindows
    ? platform.run(powershell, ["-NoProfile", "-NonInteractive", "-Command", query])
    : platform.run("/bin/ps", ["-o", "lstart=", "-p", String(pid)]);
  const start = Date.parse(`${answer?.trim() ?? ""}${isWindows ? "Z" : " UTC"}`);
  return Number.isNaN(start) ? undefined : start / 1000;
}

export const { own: OWN_IDENTITY, isAlive }: Identities = identitiesOn(THIS_PLATFORM);
