import { AppError } from "../errors.ts";

export const DOMAIN = "linkedin.com";
export const ORIGIN = `https://www.${DOMAIN}`;
export const OWN_PROFILE_URL = `${ORIGIN}/in/me/`;
export const FEED_URL = `${ORIGIN}/feed/`;
export const LOGIN_URL = `${ORIGIN}/login`;
export const SENT_INVITATIONS_URL = `${ORIGIN}/mynetwork/invitation-manager/sent/`;

export const MEMBER_ID = /ACoA[\w-]{10,}/;
const SITE_HOST = /^((www|m|touch|[a-z]{2})\.)?linkedin\.com$/i;
const PROFILE_PATH = /^(?:\/mwlite(?:\/profile)?|\/comm)?\/in\/([^/]+)(?:\/(.*))?$/i;
const MAX_LINK_LENGTH = 4000;

export function isMemberId(key: string): boolean {
  return MEMBER_ID.exec(key)?.[0] === key;
}

/** A person's key is their slug, decoded once and in lower case, or their member id, whose case matters. */
function keyOf(segment: string): string | undefined {
  let key: string;
  try {
    key = decodeURIComponent(segment).normalize("NFC");
  } catch {
    return undefined;
  }
  if (!/^[^\s/\\?#%<>"\p{Cc}\p{Cs}\p{Bidi_Control}\ufffd]{1,200}$/u.test(key) || /^\.+$/.test(key)) return undefined;
  return isMemberId(key) ? key : key.toLowerCase();
}

export function profileUrl(key: string): string {
  return `${ORIGIN}/in/${encodeURIComponent(key)}/`;
}

export function invitationUrl(slug: string): string {
  return `${ORIGIN}/preload/custom-invite/?vanityName=${encodeURIComponent(slug)}`;
}

export function composeUrl(memberId: string): string {
  const query = new URLSearchParams({ profileUrn: `urn:li:fsd_profile:${memberId}`, recipient: memberId });
  return `${ORIGIN}/messaging/compose/?${query}`;
}

/** A page's link, if it leads within the site. A practice site's own address counts as the site's. */
export function siteLink(href: string | undefined): URL | undefined {
  if (href === undefined || !URL.canParse(href, ORIGIN)) return undefined;
  const url = new URL(href, ORIGIN);
  return SITE_HOST.test(url.hostname) || /^(127\.0\.0\.1|localhost|\[::1\])$/.test(url.hostname) ? url : undefined;
}

/** A planner's address, only if it is plainly the site's. */
export function plannedUrl(address: string): string | undefined {
  const url = siteLink(address);
  const isPlain = url?.protocol === "https:" && SITE_HOST.test(url.host) && !url.username && !url.password;
  return isPlain ? url.href : undefined;
}

/** Whose profile a link leads to, and to which of its sub-pages. */
export function profileLink(href: string | undefined): { key: string; subpage: string } | undefined {
  const [, segment, subpage = ""] = PROFILE_PATH.exec(siteLink(href)?.pathname ?? "") ?? [];
  const key = segment && keyOf(segment);
  return key ? { key, subpage } : undefined;
}

export function invitedBy(href: string | undefined): string | undefined {
  const url = siteLink(href);
  const slug =
    url && /^\/preload\/(search-)?custom-invite\/?$/.test(url.pathname) && url.searchParams.get("vanityName");
  return slug ? keyOf(encodeURIComponent(slug)) : undefined;
}

/** The member ids that a compose link is addressed to. None if it is no compose link. */
export function addressedBy(href: string | undefined): string[] | undefined {
  const url = siteLink(href);
  if (!url || !/^\/messaging\/(compose|thread\/new)\/?$/.test(url.pathname)) return undefined;
  const values = ["recipient", "profileUrn"].flatMap((name) => url.searchParams.getAll(name));
  return [...new Set(values.flatMap((value) => value.split(",")).map((value) => value.split(":").at(-1) ?? value))];
}

/** The canonical link of the person that the user named by a link, a slug or a member id. */
export function parsePerson(input: string): string {
  const refuse = (
    cause: string,
    hint = "Give their profile link, such as https://www.linkedin.com/in/their-name/.",
  ): never => {
    throw new AppError("INVALID_INPUT", `${JSON.stringify(input.slice(0, 200))} ${cause}.`, hint);
  };
  if (input.length > MAX_LINK_LENGTH) refuse("is too long for a link");
  const link = input.replace(/^[\s\u200b-\u200f"'`<(“‘«]+|[\s\u200b-\u200f"'`>)”’».,;]+$/g, "");
  if (!link) refuse("names nobody");
  if (link.includes("\\")) refuse("holds a backslash, which browsers read as a slash");
  if (/(^|\/)(\.|%2e){1,2}(\/|[?#]|\s*$)/i.test(input.split(/[?#]/)[0]?.trim().replace(/\/\.$/, "/") ?? "")) {
    refuse("holds a dot segment, which would lead to another page");
  }
  if (/\s/.test(link)) {
    if (link.includes("/")) refuse("holds a space, which no link does");
    refuse("is a name, and a name can mean several people", "Find them with `linkedin search`, and give their link.");
  }
  if (!/[/.:@]/.test(link)) return profileUrl(keyOf(link) ?? refuse("is not a valid profile slug"));

  const isPath = /^\/?(in|mwlite|comm)\//i.test(link);
  const [, scheme = "https", host = "", path = ""] = isPath
    ? ["", "https", DOMAIN, link.replace(/^\/?/, "/")]
    : (/^(?:(?:([a-z][\w+.-]*):)?\/\/)?([^/?#]*)(.*)$/i.exec(link) ?? []);
  if (!/^https?$/i.test(scheme)) refuse("is not a web link");
  if (host.includes("@")) refuse("holds user info before its host, which hides where it leads");
  if (/:\d+$/.test(host)) refuse("names a port, which LinkedIn's links never do");
  if (/^(www\.)?lnkd\.in$/i.test(host)) {
    refuse(
      "is a shortened lnkd.in link, which could lead anywhere",
      "Open it in your browser, and give the full link.",
    );
  }
  if (!SITE_HOST.test(host)) refuse("is not on the host linkedin.com");
  const kind = /^\/(company|school|job)s?\//i.exec(path)?.[1];
  if (kind) refuse(`is a ${kind.toLowerCase()} link, not a person's`);
  const segment = PROFILE_PATH.exec(path.split(/[?#]/)[0] ?? "")?.[1] ?? refuse("is not a profile link");
  return profileUrl(keyOf(segment) ?? refuse("does not hold a valid profile slug"));
}
