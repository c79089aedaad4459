/** For each major version that has one, the first minor that the dependencies accept. `engines` says the same. */
const FIRST_MINOR: Record<number, number> = { 20: 20, 22: 13, 23: 5 };
const FIRST_WHOLE_MAJOR = 24;

export const SUPPORTED_NODE = "20.20, 22.13, or 24 or later";

export function isSupportedNode(version: string): boolean {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major >= FIRST_WHOLE_MAJOR || minor >= (FIRST_MINOR[major] ?? Number.POSITIVE_INFINITY);
}
