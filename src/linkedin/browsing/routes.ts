import { queryString } from "../reading/paging.ts";
import {
  companyUrlOf,
  jobIdOf,
  jobUrl,
  ORIGIN,
  plannedUrl,
  postUrlOf,
  profileLink,
  profileUrl,
  threadIdOf,
  threadUrl,
} from "../urls.ts";

// Where a model may go on the site by itself.

interface Route {
  path: string;
  /** What the model is told of it. A page that has an operation is not advertised. */
  about?: string;
  /** Other paths that mean the same page. */
  also?: string[];
  /** The parts of a query that are kept. */
  keys?: string[];
}

const ROUTES: Route[] = [
  { path: "/notifications/", about: "notifications", keys: ["filter"] },
  { path: "/analytics/profile-views/", about: "who viewed the user's profile", also: ["/me/profile-views/"] },
  {
    path: "/analytics/search-appearances/",
    about: "searches in which the user appeared",
    also: ["/me/search-appearances/"],
  },
  { path: "/jobs/jam/", about: "the user's job alerts", also: ["/jobs/alerts/"] },
  { path: "/my-items/saved-jobs/", also: ["/jobs-tracker/"], keys: ["cardType", "stage"] },
  {
    path: "/jobs/search/",
    also: ["/jobs/search-results/"],
    keys: ["keywords", "location", "f_TPR", "f_WT", "f_JT", "f_AL"],
  },
  { path: "/search/results/people/", keys: ["keywords", "network", "geoUrn", "currentCompany"] },
];

export const LISTED_ROUTES: string = ROUTES.flatMap(({ path, about }) => (about ? `${path} (${about})` : [])).join(
  ", ",
);

/** Closed even where a page links to them. The reason completes "That address is closed: …". */
const CLOSED: [path: RegExp, reason: string][] = [
  [
    /^\/(psettings|mypreferences|settings|public-profile|jobs\/(application-settings|preferences))|\/(edit|add-edit)(\/|$)/,
    "it changes settings",
  ],
  [/logout|signout|^\/(uas|checkpoint|oauth|login)(\/|$)/, "it signs in or out"],
  [/^\/(premium|checkout|payments?|purchase|cart|subscriptions?|manage\/purchases)/, "it leads to a purchase"],
  [/^\/(redir|safety|slink|comm|e|li\/track)(\/|$)|externalapply/, "it leads on to somewhere else"],
  [/^\/(sharing|share|sharearticle|cws\/share|article\/new|post\/new)|[?&]share(active|url)=/, "it shares something"],
  [/^\/preload\/.*invite|^\/jobs\/view\/[^/]+\/apply/, "it starts a write; use a tool for that"],
  [/^\/(mwlite\/)?(messaging|mynetwork)(\/|\?|$)/, "it shows other people's words to the user; use a tool for that"],
  [/^\/(feed\/?)?(\?|$)/, "the feed is not read"],
];

/** Why a model may not open this address of the site, if it may not. */
export function whyClosed(url: string): string | undefined {
  const { pathname, search } = new URL(url);
  const unescaped = (pathname + search).replace(/%([2-7][\da-f])/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  const address = unescaped.toLowerCase().replace(/\/+/g, "/");
  const [path = ""] = address.split("?");
  // A search for "logout" is no sign-out, so the query counts only for a rule that names one.
  return CLOSED.find(([rule]) => rule.test(rule.source.includes("[?&]") ? address : path))?.[1];
}

/** A listed page's address, built anew from its known parts, with the names of the parts that were left out. */
export function routeTo(address: string): { url: string; dropped: string[] } | undefined {
  const planned = plannedUrl(address);
  if (!planned) return undefined;
  const { pathname, searchParams } = new URL(planned);
  const route = ROUTES.find(({ path, also = [] }) => [path, ...also].includes(pathname.replace(/\/?$/, "/")));
  if (!route) return undefined;
  const kept = [...searchParams].filter(([key]) => route.keys?.includes(key));
  return {
    url: ORIGIN + route.path + (kept.length > 0 ? `?${queryString(kept)}` : ""),
    dropped: [...searchParams.keys()].filter((key) => !route.keys?.includes(key)),
  };
}

/** The canonical link of the person, job, company, post or conversation that a link is about. */
export function subjectOf(href: string | undefined): string | undefined {
  const [job, person, thread] = [jobIdOf(href), profileLink(href)?.key, threadIdOf(href)];
  if (job) return jobUrl(job);
  if (person) return profileUrl(person);
  return thread ? threadUrl(thread) : (companyUrlOf(href) ?? postUrlOf(href));
}

const SUBPAGE =
  /^\/(?:in\/[^/]+\/(details\/[a-z-]+|recent-activity\/all)|(?:company|school)\/[^/]+\/(about|jobs|life|people|posts))\/?$/;

/** The part of a link after its subject's, where that is one of the subject's pages. */
export function subpageOf(url: string): string {
  const name = SUBPAGE.exec(new URL(url).pathname)?.slice(1).find(Boolean);
  return name ? `${name}/` : "";
}
