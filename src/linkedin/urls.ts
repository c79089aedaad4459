export const DOMAIN = "linkedin.com";
export const ORIGIN = `https://www.${DOMAIN}`;
export const OWN_PROFILE_URL = `${ORIGIN}/in/me/`;
export const FEED_URL = `${ORIGIN}/feed/`;
export const LOGIN_URL = `${ORIGIN}/login`;
export const INVITATIONS_URL = `${ORIGIN}/mynetwork/invitation-manager/`;
export const SENT_INVITATIONS_URL = `${INVITATIONS_URL}sent/`;
export const RECEIVED_INVITATIONS_URL = `${INVITATIONS_URL}received/`;
export const CONNECTIONS_URL = `${ORIGIN}/mynetwork/invite-connect/connections/`;
/** It lists the conversations and opens none. `/messaging/` itself opens the newest, which marks it read. */
export const INBOX_URL = `${ORIGIN}/messaging/compose/`;
export const SAVED_JOBS_URL = `${ORIGIN}/my-items/saved-jobs/`;
export const APPLIED_JOBS_URLS = {
  classic: `${SAVED_JOBS_URL}?cardType=APPLIED`,
  new: `${ORIGIN}/jobs-tracker/?stage=applied`,
};
/** Each should open the composer of a post, and sometimes shows only the feed. */
export const NEW_POST_URLS = [`${FEED_URL}?shareActive=true`, `${ORIGIN}/sharing/compose`] as const;

export const MEMBER_ID = /ACoA[\w-]{10,}/;
export const SITE_HOST = /^((www|m|touch|[a-z]{2})\.)?linkedin\.com$/i;
export const PROFILE_PATH = /^(?:\/mwlite(?:\/profile)?|\/comm)?\/in\/([^/]+)(?:\/(.*))?$/i;

export function isMemberId(key: string): boolean {
  return MEMBER_ID.exec(key)?.[0] === key;
}

/** A person's key is their slug, decoded once and in lower case, or their member id, whose case matters. */
export function keyOf(segment: string): string | undefined {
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

/** Whether a link leads to a profile by its member id, and not by its slug. */
export function isIdLink(href: string): boolean {
  return isMemberId(profileLink(href)?.key ?? "");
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

/** The inbox, or the site's search in it, which may open a conversation. */
export function inboxUrl(search: string | undefined): string {
  return search ? `${ORIGIN}/messaging/?searchTerm=${encodeURIComponent(search.toWellFormed())}` : INBOX_URL;
}

export function threadUrl(id: string): string {
  return `${ORIGIN}/messaging/thread/${id}/`;
}

/** The conversation that a link leads to. Its id is base64, whose padding may come percent-encoded. */
export function threadIdOf(href: string | undefined): string | undefined {
  const path = siteLink(href)?.pathname.replace(/%3d/gi, "=").replace(/%2b/gi, "+") ?? "";
  return /^(?:\/comm|\/mwlite)?\/messaging\/thread\/(\d[\w+=-]{2,300})\/?$/.exec(path)?.[1];
}

export function jobUrl(id: string): string {
  return `${ORIGIN}/jobs/view/${id}/`;
}

/** The job whose own page a link leads to. A slug may start with a year, so the id is the number at its end. */
export function jobIdOf(href: string | undefined): string | undefined {
  return /^(?:\/comm|\/mwlite)?\/jobs\/view\/(?:[^/]*-)?(\d{5,19})(?:\/|$)/i.exec(siteLink(href)?.pathname ?? "")?.[1];
}

/** Whether a link asks for the Applied tab of the user's jobs, in the words of its own layout. */
export function showsAppliedJobs(href: string | undefined): boolean {
  const url = siteLink(href);
  return (
    url?.searchParams.get(url.pathname.startsWith("/my-items/") ? "cardType" : "stage")?.toLowerCase() === "applied"
  );
}

/** The canonical link of the company or school that a link leads to. */
export function companyUrlOf(href: string | undefined): string | undefined {
  const path = siteLink(href)?.pathname ?? "";
  const [, kind, segment = ""] = /^(?:\/comm|\/mwlite)?\/(company|school|showcase)\/([^/]+)/i.exec(path) ?? [];
  const key = keyOf(segment);
  return kind && key && `${ORIGIN}/${kind.toLowerCase()}/${encodeURIComponent(key)}/`;
}

export function postUrl(urn: string): string {
  return `${ORIGIN}/feed/update/${urn}/`;
}

/** The canonical link of the post that a link leads to. A share link stays one: its number is not the post's id. */
export function postUrlOf(href: string | undefined): string | undefined {
  const path = siteLink(href)?.pathname.replace(/^\/(comm|mwlite|embed)(?=\/)/, "") ?? "";
  const urn = /^\/feed\/update\/(urn:li:(?:activity|share|ugcPost):\d{1,20})\/?$/.exec(path.replace(/%3a/gi, ":"))?.[1];
  const shared = /^\/posts\/((?:[^/]*[-_])?(?:activity|share|ugcPost)-\d{1,20}(?:-[\w-]*)?)\/?$/.exec(path)?.[1];
  return urn ? postUrl(urn) : shared && `${ORIGIN}/posts/${shared}/`;
}

/** The page that lists the posts of a person or a company, given by their canonical link. */
export function postsUrl(owner: string): string {
  return owner + (profileLink(owner) ? "recent-activity/all/" : "posts/");
}

/** Where a link leads outside the site, without the site's wrapper around it. */
export function outboundUrl(href: string | undefined): string | undefined {
  const own = siteLink(href);
  const target = own
    ? /^\/(safety|redir)\/|externalApply/.test(own.pathname)
      ? own.searchParams.get("url")
      : ""
    : href;
  return target && /^https?:\/\//i.test(target) && URL.canParse(target) ? new URL(target).href : undefined;
}
