import type { WriteResult } from "../actions/result.ts";
import type { App } from "../app.ts";
import type { ResolvedName } from "../linkedin/people/named.ts";
import type { Intent } from "../linkedin/tasks/index.ts";
import type { Home } from "../records/records.ts";
import type { NameKind, Picker } from "../workflows/resolve-name.ts";
import type { Operation, Write } from "./operation.ts";
import type { Input, Params } from "./params.ts";
import { type Caller, servicesFor } from "./services.ts";

// How a command, a tool and the library call an operation, once its arguments have been checked.

const LINK = /:\/\/|linkedin\.com|lnkd\.in|(^|[/(])(in|jobs|company|school|messaging)\//i;
const [ADDED_JOB_ID, PLAIN_SLUG] = [/^x[\da-f]{9}$/i, /^[\w%=+-]+$/];

/** Rules out links, ids and plain slugs, so that they load neither the records nor the code that searches them. */
export function mayBeName(kind: NameKind, value: unknown): value is string {
  if (typeof value !== "string" || !/\p{L}/u.test(value) || LINK.test(value)) return false;
  return !(kind === "job" ? ADDED_JOB_ID : PLAIN_SLUG).test(value.trim());
}

export function withDefaults(params: Params, given: object): Input<Params> {
  const defaults = Object.entries(params).map(([name, param]) => [name, param.default]);
  return { ...Object.fromEntries(defaults.filter(([, value]) => value !== undefined)), ...given };
}

/** What `run` is given: the defaults, and a link or an id in place of each name. */
async function inputFor(
  params: Params,
  home: Home,
  given: object,
  pick?: Picker,
): Promise<{ input: Input<Params>; named: ResolvedName[] }> {
  const input: Record<string, unknown> = withDefaults(params, given);
  const named: ResolvedName[] = [];
  for (const [name, { byName }] of Object.entries(params)) {
    if (!byName || input[name] === undefined) continue;
    const values: unknown[] = [input[name]].flat();
    for (const [at, value] of values.entries()) {
      if (!mayBeName(byName, value)) continue;
      const found = await (await import("../workflows/resolve-name.ts")).resolveName(home, byName, value, pick);
      if (!found) continue;
      values[at] = found.url;
      named.push(found.named);
    }
    input[name] = Array.isArray(input[name]) ? values : values[0];
  }
  return { input: input as Input<Params>, named };
}

/** `home` is the whole app for an operation that reads pages. */
export async function callOperation(
  operation: Operation,
  home: Home,
  caller: Caller,
  given: object,
  pick?: Picker,
): Promise<object> {
  const { input } = await inputFor(operation.params, home, given, pick);
  const out = await operation.run(servicesFor(operation.effect, home, caller), input);
  // The result is worth more than being able to give its people by name.
  if (operation.effect === "read")
    await (await import("../records/names/recent.ts")).noteRecent(home.links, out).catch(() => undefined);
  return out;
}

/** What a write asks for, with its names resolved. It sends nothing. */
export async function resolveWrite<Given extends object>(
  write: Write,
  app: App,
  caller: Caller,
  given: Given,
  pick?: Picker,
): Promise<{ input: Given; intent: Intent }> {
  const { input, named } = await inputFor(write.params, app, given, pick);
  const asked = await write.run(servicesFor("prepare", app, caller), input);
  const intent = named.length > 0 ? { ...asked, origin: { ...asked.origin, named } } : asked;
  return { input: input as Given, intent };
}

export async function callWrite(write: Write, app: App, caller: Caller, given: object): Promise<WriteResult> {
  const { input, intent } = await resolveWrite(write, app, caller, given);
  const { again = false, job, replaces }: { again?: boolean; job?: string; replaces?: string } = input;
  const { prepareWrite } = await import("../workflows/prepare-write.ts");
  return prepareWrite(app, { intent, again, job, replaces, dryRun: false, mode: "auto" });
}
