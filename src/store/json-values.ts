// These walk plain JSON. `structuredClone` and `isDeepStrictEqual` take ten times as long on a large document.

type Members = Record<string, unknown>;

function hasMembers(value: unknown): value is Members {
  return typeof value === "object" && value !== null;
}

/** Freezes `value` and all that it holds. */
export function frozen<T>(value: T): T {
  if (!hasMembers(value) || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) value.forEach(frozen);
  else for (const key in value) frozen(value[key]);
  return Object.freeze(value);
}

/** A copy that may be changed, and that shares nothing with `value`. */
export function copyOf<T>(value: T): T {
  if (!hasMembers(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy: Members = { ...value };
  for (const key in copy) if (hasMembers(copy[key])) copy[key] = copyOf(copy[key]);
  return copy as T;
}

/** As in JSON, a member that is `undefined` counts as absent. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => isSameJson(item, b[at]))
    );
  if (!hasMembers(a) || !hasMembers(b)) return false;
  for (const key in a) if (!isSameJson(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}
