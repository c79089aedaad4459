import { unescape as percentDecoded } from "node:querystring";
import type { Outgoing, Recognised, Verdict, Write } from "../../browser/writes.ts";
import { AppError } from "../../errors.ts";
import { tooManyInvitations } from "../invitations/limits.ts";
import { RESUME_HINT } from "../session/site-access.ts";
import { at, listAt, parseBody, payloadOf, strings, valuesNamed } from "./body.ts";
import { ACTS } from "./facts.ts";
import { type KnownWrite, NO_WRITES, READING_AND_TRACKING, WRITES } from "./table.ts";

const CLASSIC = "/voyager/api/";
const NEW_STYLE = "/flagship-web/rsc-action/actions/server-request";
/** A request that timed out or met a conflict may have been stored, as may one that the server failed on. */
const NO_REFUSALS = [408, 409, 499];

/** The names under which the table may know a request. A new-style one has its id in its address and in its body. */
function namesOf({ pathname, searchParams }: URL, body: () => unknown): string[] {
  const path = pathname.replace(/\/+$/, "");
  if (path === NEW_STYLE) {
    const ids = strings(searchParams.get("sduiid"), at(body(), "requestId"));
    return ids.map((id) => `sdui:${id.replace(/^com\.linkedin\.sdui\./, "")}`);
  }
  if (!path.startsWith(CLASSIC)) return [path];
  const resource = path.slice(CLASSIC.length).replace(/\/(urn(:|%3A).*|\d[^/]*)$/i, "/*");
  const action = resource === "graphql" ? searchParams.get("queryId")?.split(".")[0] : searchParams.get("action");
  return [action ? `${resource}?${action}` : resource];
}

function entryFor(name: string): KnownWrite | undefined {
  return WRITES.find(({ names }) =>
    names.some((known) => (typeof known === "string" ? known === name : known.test(name))),
  );
}

/** Whether a request with a body is known to only read or track. */
export function onlyReads({ url, body }: Outgoing): boolean {
  const names = namesOf(new URL(url), () => parseBody(body));
  return names.length > 0 && names.every((name) => READING_AND_TRACKING.some((known) => known.test(name)));
}

export function recognise({ url: address, body: bytes }: Outgoing): Recognised | undefined {
  const url = new URL(address);
  let parsed: [unknown] | undefined;
  // An upload is large, and is known by its address alone.
  const body = (): unknown => (parsed ??= [parseBody(bytes)])[0];
  const names = namesOf(url, body);
  const entry = names.map(entryFor).find(Boolean);
  if (!entry) {
    if (names.length > 0 && names.every((name) => NO_WRITES.some((known) => known.test(name)))) return undefined;
    return {
      writes: [],
      isUnderstood: false,
      readsAnswer: false,
      verdictOn: (status) => refusalIn(status, undefined, []),
    };
  }
  const id = percentDecoded(url.pathname.replace(/\/+$/, "").split("/").at(-1) ?? "");
  const read = entry.read?.({ id, body: body(), payload: payloadOf(body()) ?? { values: {}, referred: [] } });
  const writes = read ?? [{ acts: entry.acts }];
  return {
    writes,
    isUnderstood: read !== undefined || !entry.read,
    // A new-style answer is a stream of components, which says nothing that can be relied on.
    readsAnswer: url.pathname.startsWith(CLASSIC),
    verdictOn(status, text) {
      const answer = parseBody(text);
      if (status >= 200 && status < 300 && entry.isCreated?.(answer, body())) return { kind: "created" };
      return refusalIn(status, answer, writes);
    },
  };
}

function refusalIn(status: number, answer: unknown, [write]: Write[]): Verdict | undefined {
  // GraphQL answers 200 to a write that it refuses.
  const hasErrors = status === 200 && listAt(answer, "data.errors").length + listAt(answer, "errors").length > 0;
  const isServerFault = valuesNamed(answer, "status").some((inner) => /^5\d\d$/.test(inner));
  if (hasErrors ? isServerFault : status < 400 || status >= 500 || NO_REFUSALS.includes(status)) return undefined;
  return { kind: "refused", error: status === 429 && write ? tooMany(write) : refused(status, answer) };
}

function refused(status: number, answer: unknown): AppError {
  const code = valuesNamed(answer, "code").find((value) => /^[A-Z_]{3,60}$/.test(value));
  const reason = code ?? (status === 200 ? "an error" : `status ${status}`);
  return new AppError("SITE_REFUSED", `The site refused it, with ${reason}.`, "Look at it on the site.");
}

function tooMany({ acts, texts }: Write): AppError {
  if (acts.includes(ACTS.invite)) return tooManyInvitations(texts?.[0] !== "");
  return new AppError("RATE_LIMITED", "LinkedIn refused it, as one too many.", ["Wait some hours.", RESUME_HINT]);
}
