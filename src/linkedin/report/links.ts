import { ORIGIN, outboundUrl, siteLink } from "../urls.ts";
import { mapWords, type StandIns } from "./stand-ins.ts";

const setOf = (words: string): Set<string> => new Set(words.split(" "));

/** The parts of a path that are the site's own. */
const ROUTES = setOf(
  "in company school showcase newsletters events groups about posts pulse feed update recent-activity all jobs view search search-results results content people companies schools collections jobs-tracker my-items saved-jobs apply externalApply messaging thread new compose mynetwork invite-connect connections invitation-manager sent received preload custom-invite search-custom-invite details experience education certifications projects volunteering-experiences skills languages opportunities job-opportunities endorsers overlay contact-info single-media-viewer multiple-media-viewer treasury edit add-edit forms intro summary skill-assessments premium safety go redir redirect notifications login login-restriction authwall signup uas checkpoint challenge lg rm 404 comm mwlite",
);
/** After these comes somebody's name, which can be any word. */
const OWNERS = setOf("in company school showcase newsletters events groups posts pulse");
const NOBODY = setOf("me unavailable");
const PARAMETERS = setOf(
  "vanityName recipient profileUrn miniProfileUrn facetConnectionOf connectionOf facetNetwork network body isSelfProfile openSDUIApplyFlow currentJobId keywords page start url",
);
const MEMBER_IDS = /(ACoA[\w-]{35}|ACoA[\w-]{10,}?(?=Topcard$|[^\w-]|$))/;

export function withoutMemberIds(text: string, standIns: StandIns, rest = (part: string): string => part): string {
  return text
    .split(MEMBER_IDS)
    .map((part, at) => (at % 2 === 1 ? standIns.memberId(part) : rest(part)))
    .join("");
}

export function decoded(segment: string): string {
  return new URLSearchParams(`a=${segment.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("a") ?? "";
}

/** A link of the same kind, to a made-up place. The same link always gives the same one. */
export function scrubLink(href: string, standIns: StandIns): string {
  if (href === "" || href.startsWith("#")) return href.slice(0, 1);
  const words = (text: string): string =>
    withoutMemberIds(text, standIns, (part) => mapWords(part, (word) => standIns.word(word)));
  const url = siteLink(href);
  if (!url) {
    const name = standIns.word("link", href);
    return outboundUrl(href) ? `https://${name}.example/` : `${/^(mailto|tel):/.exec(href)?.[0] ?? "other:"}${name}`;
  }
  const segments = url.pathname.split("/").map((segment, at, all) => {
    const isOwn = OWNERS.has(all[at - 1] ?? "") ? NOBODY.has(segment) : ROUTES.has(segment);
    return isOwn ? segment : encodeURIComponent(words(decoded(segment)));
  });
  const query = [...url.searchParams]
    .filter(([name]) => PARAMETERS.has(name))
    .map(([name, value]): [string, string] => {
      if (name === "url") return [name, scrubLink(value, standIns)];
      // A list of degrees, such as ["F"].
      if (/network$/i.test(name) && /^[["FSO,\]]+$/.test(value)) return [name, value];
      const [, own = "", rest = ""] = /^(urn:li:fsd?_(?:profile|miniProfile):|true$)?(.*)/s.exec(value) ?? [];
      return [name, own + words(rest)];
    });
  const search = query.length > 0 ? `?${new URLSearchParams(query)}` : "";
  return (href.startsWith("/") ? "" : ORIGIN) + segments.join("/") + search;
}
