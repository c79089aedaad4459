import { AppError } from "../errors.ts";
import { type Advice, say, step } from "../text/advice.ts";
import {
  companyUrlOf,
  DOMAIN,
  jobIdOf,
  keyOf,
  ORIGIN,
  PROFILE_PATH,
  plannedUrl,
  postUrlOf,
  profileLink,
  profileUrl,
  SITE_HOST,
  threadIdOf,
  threadUrl,
} from "./urls.ts";

// Links as people paste them. Each parser gives the canonical form, or refuses and names the cause.

const MAX_LINK_LENGTH = 4000;

const OPENING = /^[\s\u200b-\u200f"'`<([{*“„‘«‹「『（【《〈]+/;
const CLOSING = /[\s\u200b-\u200f"'`>)\]}*”“’»›」』）】》〉.,;:!?…。．，、；：！？،؟।]+$/;
/** `[label](link "title")` in Markdown, and `<link|label>` in chat programs. */
const LABELLED = [
  /^(?<label>[^\]]*)\]\(\s*<?(?<link>[^\s>]+)>?(?:\s+["'].*)?$/,
  /^(?<link>https?:[^\s|]+)\|(?<label>[^>]*)$/,
];

/** The link without the quotes, brackets and punctuation of the sentence that it was copied from, and its label. */
function unwrap(input: string): { link: string; label?: string } {
  const text = input.replace(OPENING, "").replace(CLOSING, "");
  const labelled = LABELLED.map((form) => form.exec(text)?.groups).find(Boolean);
  return labelled?.link ? { link: labelled.link, label: labelled.label } : { link: text };
}

/** A labelled link that shows one page of the site and leads to another. */
function isMislabelled(link: string, label = ""): boolean {
  const pageOf = (text: string): string | undefined => {
    const [, segment] = /(?:^|\/)(?:in|company|school|view|thread|update|posts)\/([^/?#\s]+)/i.exec(text) ?? [];
    return segment && keyOf(segment);
  };
  return (pageOf(label) ?? pageOf(link)) !== pageOf(link);
}

interface Pasted {
  refuse: (cause: string, hint?: Advice) => never;
  /** A word that is no link: a slug or an id. */
  bare?: string;
  /** A link's path and query. */
  path: string;
}

function readPasted(input: string, usualHint: Advice, nameHint: Advice): Pasted {
  const refuse = (cause: string, hint = usualHint): never => {
    throw new AppError("INVALID_INPUT", `${JSON.stringify(input.slice(0, 200))} ${cause}.`, hint);
  };
  if (input.length > MAX_LINK_LENGTH) refuse("is too long for a link");
  const { link, label } = unwrap(input);
  if (!link) refuse("is empty");
  if (isMislabelled(link, label)) refuse("shows one link and leads to another");
  if (/[。，、；！？]|\]\(/.test(link.split(/[?#]/)[0] ?? "")) refuse("holds more than a link");
  if (link.includes("\\")) refuse("holds a backslash, which browsers read as a slash");
  const paths = [input, link].map((text) => text.split(/[?#]/)[0]?.trim().replace(/\/\.$/, "/") ?? "");
  if (paths.some((path) => /(^|\/)(\.|%2e){1,2}(\/|\s*$)|\/\.\.[)>\]]/i.test(path))) {
    refuse("holds a dot segment (/./ or /../), which would lead to another page");
  }
  if (/\s/.test(link)) {
    if (link.includes("/")) refuse("holds a space, which no link does");
    refuse("is a name, and several can have the same one", nameHint);
  }
  if (isRef(link))
    refuse("is a conversation's ref", [say`Only ${step("thread")} and ${step("reply")} take one.`, usualHint]);
  if (/^[^/:]*@[^/:]*$/.test(link)) refuse("is an email address or a handle, and not a link");
  if (!/[/.:@]/.test(link)) return { refuse, bare: link, path: "" };

  const isPath = /^\/?(in|mwlite|comm|jobs|company|school|messaging|feed|posts)\//i.test(link);
  const [, scheme = "https", host = "", path = ""] = isPath
    ? ["", "https", DOMAIN, link.replace(/^\/?/, "/")]
    : (/^(?:(?:([a-z][\w+.-]*):)?\/\/)?([^/?#]*)(.*)$/i.exec(link) ?? []);
  if (!/^https?$/i.test(scheme)) refuse("is not a web link");
  if (host.includes("@")) refuse("holds user info (a name and an @) before its host, which hides where it leads");
  if (/:\d+$/.test(host)) refuse("names a port, which LinkedIn's links never do");
  if (/^(www\.)?lnkd\.in$/i.test(host)) {
    refuse(
      "is a shortened lnkd.in link, which could lead anywhere",
      "Open it in your browser, and give the full link.",
    );
  }
  if (!SITE_HOST.test(host)) refuse("is not on the host linkedin.com");
  return { refuse, path };
}

/** The canonical link of the person that the user named by a link, a slug or a member id. */
export function parsePerson(input: string): string {
  const { refuse, bare, path } = readPasted(
    input,
    "Give their profile link, such as https://www.linkedin.com/in/their-name/.",
    say`Find them with ${step("search")}, and give their link.`,
  );
  if (bare) return profileUrl(keyOf(bare) ?? refuse("cannot be the last part of a profile link"));
  const kind = /^\/(company|school|job)s?\//i.exec(path)?.[1];
  if (kind) refuse(`is a ${kind.toLowerCase()} link, not a person's`);
  const segment = PROFILE_PATH.exec(path.split(/[?#]/)[0] ?? "")?.[1] ?? refuse("is not a profile link");
  return profileUrl(keyOf(segment) ?? refuse("ends in a name that no profile link can have"));
}

/** The id of the job that the user named by its id or by any form of its link. */
export function parseJob(input: string): string {
  const { refuse, bare, path } = readPasted(
    input,
    "Give the job's id, or its link, such as https://www.linkedin.com/jobs/view/4000000001/.",
    say`Find it with ${step("jobs search")}, and give its id.`,
  );
  const id = bare ?? jobIdOf(ORIGIN + path) ?? new URL(ORIGIN + path).searchParams.get("currentJobId") ?? "";
  return /^\d{5,19}$/.test(id) ? id : refuse(bare ? "is not a job's id" : "is not a job's link");
}

/** The canonical link of the company that the user named by a link or a slug. */
export function parseCompany(input: string): string {
  const hint = "Give the company's link, such as https://www.linkedin.com/company/its-name/.";
  const { refuse, bare, path } = readPasted(input, hint, [hint, say`${step("jobs show")} prints it.`]);
  const slug = bare && (keyOf(bare) ?? refuse("cannot be the last part of a company's link"));
  return (
    companyUrlOf(slug ? `/company/${encodeURIComponent(slug)}/` : ORIGIN + path) ?? refuse("is not a company link")
  );
}

/** The canonical link of a conversation. */
export function parseThread(input: string): string {
  const hint = say`Give the conversation's link, which ${step("thread", "<person>")} prints.`;
  const { refuse, bare, path } = readPasted(input, hint, hint);
  const id = threadIdOf(bare?.startsWith("2-") ? threadUrl(bare) : ORIGIN + path);
  return threadUrl(id ?? refuse("is not a conversation's link"));
}

/** Whether it is a row's ref, such as `@3`. */
export function isRef(target: string): boolean {
  return /^@\d+$/.test(target);
}

/** A conversation's link, a person's, or a ref from the inbox. */
export function parseThreadOrPerson(input: string): string {
  if (isRef(input.trim())) return input.trim();
  // PowerShell reads a bare @3 as its own syntax, and people then leave the sign out.
  if (/^\s*\d{1,4}\s*$/.test(input))
    throw new AppError(
      "INVALID_INPUT",
      `${input.trim()} is neither a link nor a ref.`,
      say`For that row of ${step("inbox")}, write "@${input.trim()}".`,
    );
  return /\/messaging\b|^\s*2-[\w+=-]{20}/i.test(input) ? parseThread(input) : parsePerson(input);
}

/** The canonical link of the post that the user named by a link or by its URN. */
export function parsePost(input: string): string {
  const hint = say`Give the post's link, which ${step("posts list", "<person>")} prints.`;
  const { refuse, bare, path } = readPasted(input.replace(/^\s*(?=urn:li:)/, "/feed/update/"), hint, hint);
  if (bare) refuse("is not a link, and a number alone can mean several posts");
  return postUrlOf(ORIGIN + path) ?? refuse("is not a post's link");
}

/** A slug alone is a person's. */
export function parsePersonOrCompany(input: string): string {
  return /(^|\/)(company|school|showcase)\//i.test(input.split(/[?#]/)[0] ?? "")
    ? parseCompany(input)
    : parsePerson(input);
}

/** Any page of the site, by its link or path, or a person. */
export function parsePageUrl(input: string): string {
  const link = input.trim().replace(/^["'<]+|["'>]+$/g, "");
  if (!link.includes("/")) return parsePerson(input);
  const url = link.includes("\\") ? undefined : plannedUrl(link.replace(/^(https?:\/\/)?(?=[\w-]+\.)/i, "https://"));
  if (!url)
    throw new AppError(
      "INVALID_INPUT",
      `${JSON.stringify(input.slice(0, 200))} is not a page of linkedin.com.`,
      "Give a link such as https://www.linkedin.com/feed/.",
    );
  if (profileLink(url)?.subpage === "") return parsePerson(input);
  const { pathname, search } = new URL(url);
  return ORIGIN + pathname + search;
}

/** A canonical link for a printed command. Shells differ in how they quote, so what they act on is percent-encoded. */
export function linkForShell(url: string): string {
  return url.replace(/[!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
