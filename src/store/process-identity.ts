import { existsSync, readFileSync } from "node:fs";
import { uptime } from "node:os";
import { systemCodeOf } from "../errors.ts";

const HAS_PROC = existsSync("/proc/self/stat");
const BOOT_TIME_SLACK_S = 600;

/** A process's start in clock ticks, which tells it from a later one with the same id. None if it has ended. */
function startOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    return undefined;
  }
}

function bootTime(): number {
  return Math.round(Date.now() / 1000 - uptime());
}

/** This process as `<pid>-<epoch>`. The epoch is its start where the system tells that, else the last boot. */
export const OWN_IDENTITY = `${process.pid}-${HAS_PROC ? startOf(process.pid) : bootTime()}`;

/** A suspended process is alive: it keeps its locks, and so can resume safely. */
export function isAlive(identity: string): boolean {
  const [pid = 0, epoch = 0] = identity.split("-").map(Number);
  if (!(pid > 0)) return false;
  if (HAS_PROC) return startOf(pid) === String(epoch);
  if (Math.abs(bootTime() - epoch) > BOOT_TIME_SLACK_S) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === "EPERM";
  }
}
