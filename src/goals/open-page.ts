import { defuse } from "../agent/prompts.ts";
import { linkOf, type PageView, viewOf } from "../linkedin/browsing/page-view.ts";
import { LISTED_ROUTES, routeTo, subjectOf, subpageOf, whyClosed } from "../linkedin/browsing/routes.ts";
import { onlyReads } from "../linkedin/requests/recognise.ts";
import { plannedUrl, siteLink } from "../linkedin/urls.ts";
import { clickInStrictMode } from "../page/list-clicks.ts";
import { fold, labelsOf } from "../page/page-text.ts";
import type { Viewer } from "../page/viewer.ts";
import { countProfile, type Goal } from "./goal.ts";
import { type PageStep, Refusal } from "./reply.ts";

const WINDOW_LENGTH = 6000;
const MAX_LINE_LENGTH = 800;

/** The address to open for the model's: a listed route, a link exactly as a page gave it, or a page of a known subject. */
function addressFor(goal: Goal, address: string): { url: string; dropped: string[] } {
  const planned = plannedUrl(address);
  if (!planned) throw new Refusal("Only pages of linkedin.com are opened.");
  const closed = whyClosed(planned);
  if (closed) throw new Refusal(`That address is closed: ${closed}.`);
  const subject = subjectOf(planned) && goal.links.resolve(planned);
  const rebuilt = subject && subject + subpageOf(planned);
  const isSamePage = rebuilt && new URL(rebuilt).pathname === new URL(planned).pathname.replace(/\/?$/, "/");
  const found = goal.links.isOnPage(planned)
    ? { url: planned, dropped: [] }
    : (routeTo(planned) ??
      (isSamePage ? { url: rebuilt, dropped: [...new URL(planned).searchParams.keys()] } : undefined));
  if (!found) throw new Refusal(`No page gave that link. You may open such a link, or: ${LISTED_ROUTES}.`);
  countProfile(goal, found.url);
  return found;
}

/** The page that a model has open. Its browser is in strict mode for good, so no step on it can send anything. */
export class OpenPage {
  readonly visited: string[] = [];
  private readonly goal: Goal;
  private readonly viewer: Viewer;
  /** The lines that the model has been shown since the last load or click. */
  private shown = new Set<string>();
  private isOpen = false;

  constructor(goal: Goal, viewer: Viewer) {
    this.goal = goal;
    this.viewer = viewer;
    viewer.tab.lock.makeStrict((request) =>
      request.method === "GET" ? !(siteLink(request.url) && whyClosed(request.url)) : onlyReads(request),
    );
  }

  /** Takes one step, and tells the model what really came of it. */
  async take(step: PageStep): Promise<string> {
    if (step.type === "navigate") return this.open(step.url);
    if (!this.isOpen) throw new Refusal("No page is open. Navigate first.");
    if (step.type === "click") return this.click(step);
    const unseen = this.unseenIn(viewOf(await this.viewer.look()));
    if (unseen.length === 0) await this.viewer.scrollToEnd();
    return this.report("Scrolled.");
  }

  private async open(address: string): Promise<string> {
    const { url, dropped } = addressFor(this.goal, address);
    this.isOpen = false;
    await this.viewer.open(url);
    this.shown = new Set();
    return this.report(
      `Opened ${url}${dropped.length > 0 ? `, without these parts of your query: ${dropped.join(", ")}` : ""}.`,
      url,
    );
  }

  private async click({ role, name }: Extract<PageStep, { type: "click" }>): Promise<string> {
    const { viewer } = this;
    const before = await viewer.look();
    const named = viewOf(before).controls.filter((control) => labelsOf(control).includes(fold(name)));
    const matches = named.filter((control) => control.role === role?.toLowerCase());
    const [control, ...others] = matches.length > 0 ? matches : named;
    if (!control) throw new Refusal("The page has no such control that you may click.");
    const link = linkOf(control);
    if (others.some((other) => !link || linkOf(other) !== link))
      throw new Refusal("Several controls have that name, so none was clicked.");
    // A link is opened, so that its address meets the same rules as any other.
    if (link) this.goal.links.notePage(link, control.name);
    if (link) return this.open(link);
    viewer.tab.lock.takeStrictStops();
    const hasArrived = await clickInStrictMode(viewer, control);
    this.shown = new Set();
    const page = await this.report(hasArrived ? "Clicked." : "The click did not arrive.", before.url).catch(
      (error: unknown) => {
        // A click that led to a closed address leaves the browser's error page.
        if (!viewer.tab.url.startsWith("chrome-error:")) throw error;
        this.isOpen = false;
        throw new Refusal("That click led to an address that is closed. No page is open now.");
      },
    );
    const stops = viewer.tab.lock.takeStrictStops();
    return stops > 0
      ? `The page tried to send something, which was stopped: nothing was sent or changed, whatever it shows. ${page}`
      : page;
  }

  private unseenIn({ lines }: PageView): string[] {
    const seen = new Map<string, number>();
    return lines.flatMap(({ text, link, role, isSelected }, at) => {
      const words = defuse(text.replaceAll("\n", " ").slice(0, MAX_LINE_LENGTH).toWellFormed());
      const label = role ? `${role} ${JSON.stringify(words)}${isSelected ? " (selected)" : ""}` : words;
      const line =
        link && link !== lines[at - 1]?.link && !(siteLink(link) && whyClosed(link)) ? `${label} [${link}]` : label;
      this.goal.links.noteText(text);
      if (link) this.goal.links.notePage(link, text.slice(0, 120));
      // Lines repeat, as "2h" does, so each is known by its words and by how many such came before it.
      seen.set(line, (seen.get(line) ?? 0) + 1);
      const key = `${line}\n${seen.get(line)}`;
      return this.shown.has(key) ? [] : key;
    });
  }

  private async report(lead: string, expected?: string): Promise<string> {
    const { viewer } = this;
    const page = await viewer.settled();
    this.isOpen = true;
    // A page can change its address without loading.
    const closed = whyClosed(page.url);
    if (closed) {
      this.isOpen = false;
      await viewer.leave();
      throw new Refusal(`The page went on to an address that is closed: ${closed}. No page is open now.`);
    }
    if (!this.visited.includes(page.url)) this.visited.push(page.url);
    this.goal.links.notePage(page.url, page.title);
    const unseen = this.unseenIn(viewOf(page));
    let length = 0;
    const window = unseen.filter((key) => (length += key.length) <= WINDOW_LENGTH || key === unseen[0]);
    for (const key of window) this.shown.add(key);
    const moved = expected && page.url !== expected ? ` The page is now ${page.url}.` : "";
    const status = page.status >= 400 ? ` The site answered with status ${page.status}.` : "";
    const end =
      window.length < unseen.length
        ? "There is more: scroll to see it."
        : "That is all that has loaded. A scroll may load more.";
    const text = window.map((key) => key.slice(0, key.lastIndexOf("\n"))).join("\n");
    return `${lead}${moved}${status}\n${text ? `${text}\n${end}` : "The page shows nothing more."}`;
  }
}
