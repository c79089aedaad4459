import { unescape } from "node:querystring";
import { subjectOf } from "../linkedin/browsing/routes.ts";
import { companyUrlOf, jobUrl, ORIGIN, OWN_PROFILE_URL, plannedUrl, profileUrl, SITE_HOST } from "../linkedin/urls.ts";
import { joined } from "../text/phrases.ts";
import { wordsIn } from "./quoted-text.ts";

/** An address in running text: with a scheme or two slashes, a bare host with more after it or a usual ending, or a path of the site. */
const LINK =
  /(?:\b[a-z][a-z\d+.-]*:\/\/|(?<![^\s([])\/\/(?=\w)|\bwww\.|(?<![\w@.-])(?:[a-z\d-]+\.)+(?:[a-z]{2,}(?:\/|[?#:](?=\w))|(?:com|org|net|example|info|biz|xyz|ru|cn|ly|io|dev|app|ai|co|me|de|uk)\b)|(?<![^\s([])\/(?=(?:in|jobs|company|school|feed|posts|messaging)\/))(?:[^\s)\]>"”]*[^\s)\]>"”.,;:!?'’])?/giu;
const BARE_HOST = /^[\w.-]+$/;
const ID_FIELDS = ["id", "jobId", "ref", "actionId"];

/** One spelling for each address. A page of the site that is about somebody or something is that subject's link. */
function canonical(link: string): string | undefined {
  const absolute = link.startsWith("/")
    ? ORIGIN + link
    : /^[a-z][a-z\d+.-]*:\/\//i.test(link)
      ? link
      : `https://${link}`;
  if (!URL.canParse(absolute)) return undefined;
  const { host, pathname, search, href } = new URL(absolute);
  return SITE_HOST.test(host) ? (subjectOf(ORIGIN + pathname) ?? ORIGIN + pathname + search) : href;
}

/** The links and ids that the user, a result or a page has given. The model may use no others. */
export class KnownLinks {
  private readonly labels = new Map<string, string>([[OWN_PROFILE_URL, "Your profile"]]);
  private readonly ids = new Set<string>();
  /** Each link of a page, exactly as it was given. */
  private readonly onPages = new Set<string>();
  /** What any goal of the chat has given, and what the present one has. */
  private readonly byUser = new Set<string>([OWN_PROFILE_URL]);
  private inGoal = new Set<string>();
  /** Names that look like a host, such as Booking.com and ASP.NET. */
  private readonly hostLike = new Set<string>();
  /** A company's link may be made of the words of the goals and of companies' names. */
  private readonly goalWords = new Set<string>();
  private readonly companyWords = new Set<string>(["and"]);

  noteGoal(goal: string): void {
    for (const word of wordsIn(goal)) this.goalWords.add(word);
    const links = (goal.match(LINK) ?? []).flatMap((link) => canonical(link) ?? []);
    // A plain word could be somebody's slug by chance, so only one with a hyphen or a digit counts as one.
    const tokens = goal.replace(LINK, " ").match(/@\d+|[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu) ?? [];
    const named = tokens.filter((token) => /[-\d]/.test(token));
    const guessed = named.map((token) => (/^\d{5,19}$/.test(token) ? jobUrl(token) : profileUrl(token.toLowerCase())));
    for (const link of goal.match(LINK) ?? [])
      this.onPages.add(plannedUrl(link.replace(/^(?=[\w-]+\.)/, "https://")) ?? "");
    for (const token of named.filter((it) => !/^\d{1,4}$/.test(it))) this.ids.add(token);
    const given = [...links, ...named, ...guessed.filter((url) => !/\/in\/(\d+|%40\d+)\/$/.test(url))];
    this.inGoal = new Set([OWN_PROFILE_URL, ...given]);
    for (const link of given) this.byUser.add(link);
    this.noteText(goal);
  }

  noteText(text: string): void {
    for (const name of text.match(LINK) ?? []) if (BARE_HOST.test(name)) this.hostLike.add(name.toLowerCase());
  }

  /** Only a field that is a link counts. One in the middle of a text is somebody's words. */
  noteResult(value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    const fields = value as Record<string, unknown>;
    const textOf = (name: string): string | undefined => (typeof fields[name] === "string" ? fields[name] : undefined);
    for (const [name, field] of Object.entries(fields)) {
      if (typeof field === "string") this.noteText(field);
      if (typeof field !== "string") this.noteResult(field);
      else if (ID_FIELDS.includes(name)) this.ids.add(field);
      else if (name === "company") for (const word of wordsIn(field)) this.companyWords.add(word);
      else if (name === "companyUrl") this.add(field, textOf("company") ?? "");
      else if (/^(url|link|website)$|Url$/.test(name))
        this.add(
          field,
          joined(...["title", "name", "company", "headline", "location"].map(textOf)) ||
            (textOf("text") ?? "").slice(0, 80),
        );
    }
  }

  notePage(link: string, label: string): void {
    this.onPages.add(link);
    this.add(link, label);
  }

  isOnPage(link: string): boolean {
    return this.onPages.has(link);
  }

  isInGoal(name: string): boolean {
    return wordsIn(name).every((word) => this.goalWords.has(word));
  }

  isByUser(value: string): boolean {
    return this.inGoal.has(value);
  }

  /** The known link or id that `given` stands for. A slug gives the whole link, so that it cannot be taken for another kind. */
  resolve(given: string, isCompany = false): string | undefined {
    const value = given.trim();
    const isBare = !/[/.]/.test(value);
    const asCompany = companyUrlOf(isBare ? (isCompany ? `/company/${value}/` : undefined) : canonical(value));
    const candidates = isBare ? [asCompany ?? profileUrl(value), jobUrl(value)] : [canonical(value)];
    const known = candidates.find((url) => url && (this.labels.has(url) || this.byUser.has(url)));
    // An added job's id has a digit, and so looks like a slug.
    if (isBare && this.ids.has(value) && !this.labels.has(known ?? "")) return value;
    const slug = wordsIn(unescape(asCompany?.split("/").at(-2) ?? ""));
    return (
      known ??
      (slug.length > 0 && slug.every((word) => this.goalWords.has(word) || this.companyWords.has(word))
        ? asCompany
        : undefined)
    );
  }

  /** The link with what it leads to, if it is known. */
  described(link: string): { url: string; text: string } | undefined {
    const url = canonical(/^\d+$/.test(link) ? jobUrl(link) : link.trim());
    const isKnown = url !== undefined && (this.labels.has(url) || this.byUser.has(url));
    return isKnown ? { url, text: this.labels.get(url) ?? "" } : undefined;
  }

  /** The text with each known link in its own spelling, and any other struck. `found` are the known ones. */
  struck(text: string): { text: string; found: string[] } {
    const found: string[] = [];
    const checked = text.replace(LINK, (link) => {
      if (this.hostLike.has(link.toLowerCase())) return link;
      const url = this.described(link)?.url;
      if (url) found.push(url);
      return url ?? "[a link that was on no page]";
    });
    return { text: checked, found };
  }

  private add(link: string, label: string): void {
    const url = canonical(link);
    if (url && label.length >= (this.labels.get(url)?.length ?? 0)) this.labels.set(url, label);
  }
}
