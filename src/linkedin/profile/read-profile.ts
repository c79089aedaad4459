import { extractFacts, textsOf } from "../../agent/extraction/index.ts";
import type { Party } from "../../agent/task.ts";
import { AppError, reasonOf } from "../../errors.ts";
import type { Model } from "../../model/types.ts";
import { linesOf } from "../../page/page-text.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import { say, step } from "../../text/advice.ts";
import type { SectionName } from "../attributes.ts";
import { type Degree, withoutDegree } from "../people/degree.ts";
import { type MutualConnections, readMutualConnections } from "../people/referrals.ts";
import { linesForModel } from "../reading/page-lines.ts";
import { askModel, type ReadContext, scrollThrough } from "../reading/read-page.ts";
import { mainOf } from "../reading/regions.ts";
import { readPage } from "../reading/structure-or-model.ts";
import { OWN_PROFILE_URL, profileLink, profileUrl } from "../urls.ts";
import { sectionsByModel } from "./by-model.ts";
import type { ConnectionState } from "./card-controls.ts";
import { isDateRange } from "./entries.ts";
import {
  findSection,
  hasMore,
  lacksSection,
  readSection,
  SECTION_NAMES,
  type Section,
  type Sections,
} from "./sections.ts";
import { readTopCard } from "./top-card.ts";

const ACCOUNT_CARD_WAIT_MS = 2000;

export interface Profile extends Sections {
  name: string;
  url: string;
  headline?: string;
  location?: string;
  degree?: Degree;
  connectionState: ConnectionState;
  /** Left out where the top card shows none. */
  mutualConnections?: MutualConnections;
  /** The sections that were not read, or not to their end. */
  incompleteSections: SectionName[];
  /** The facts of the top card that were not found, if there are any. */
  notRead?: string[];
}

type Card = Omit<Profile, keyof Sections | "incompleteSections">;

/** The signed-in account: whoever `/in/me/` leads to. */
export async function readAccount(viewer: Viewer): Promise<Party> {
  await viewer.open(OWN_PROFILE_URL);
  const byAddress = (page: Snapshot): Party | undefined => {
    const key = profileLink(page.url)?.key;
    return key && key !== "me" ? { name: key, url: profileUrl(key), aliases: [profileUrl(key)] } : undefined;
  };
  const byCard = (page: Snapshot): Party | undefined => readTopCard(page)?.person;
  const account =
    (await viewer.until(byCard, ACCOUNT_CARD_WAIT_MS)) ??
    (await viewer.until((page) => byCard(page) ?? byAddress(page)));
  if (account) return account;
  throw new AppError(
    "LINKEDIN_CHANGED",
    "The site does not show which account is signed in.",
    say`Run ${step("login")}, then ${step("doctor", "--live")}.`,
  );
}

function withNotRead(card: Card, missing: string[]): Card {
  const isUncounted = card.mutualConnections !== undefined && card.mutualConnections.count === undefined;
  const notRead = isUncounted ? [...missing, "mutualConnections"] : missing;
  return { ...card, notRead: notRead.length > 0 ? notRead : undefined };
}

function cardByStructure(page: Snapshot): Card | undefined {
  const card = readTopCard(page);
  if (!card) return undefined;
  const { person, headline, location, degree, state } = card;
  const mutualConnections = state === "self" ? undefined : readMutualConnections(card.node);
  const { name, url } = person;
  return withNotRead(
    { name, url, headline, location, degree, connectionState: state, mutualConnections },
    card.notRead,
  );
}

async function cardByModel(model: Model, page: Snapshot): Promise<Card | undefined> {
  const { values } = await extractFacts(model, linesForModel(page), {
    description: "the person whose profile this is",
    fields: { name: "line", headline: "line", location: "line" },
    needed: ["name"],
  });
  const { name, headline, location } = textsOf(values);
  const known = cardByStructure(page);
  const key = profileLink(page.url)?.key;
  const url = known?.url ?? (key && key !== "me" ? profileUrl(key) : undefined);
  if (!name || !url) return undefined;
  // The state is never the model's to say.
  const connectionState = known?.connectionState ?? "unknown";
  const { degree, mutualConnections } = known ?? {};
  const card = { name: withoutDegree(name), url, headline, location, degree, connectionState, mutualConnections };
  return withNotRead(
    card,
    (["headline", "location"] as const).filter((fact) => !card[fact]),
  );
}

async function readDetails(
  context: ReadContext,
  url: string,
  name: SectionName,
  byModel: boolean,
): Promise<Section | undefined> {
  const { viewer, log } = context;
  const read = (page: Snapshot): Section | undefined => {
    const section = findSection(page, name);
    const sections = section && !hasMore(section, name) ? readSection(section, name) : undefined;
    return sections?.[name] ? sections : undefined;
  };
  log.progress(`Reading all of their ${name}`);
  try {
    await viewer.open(`${url}details/${name}/`);
    const isThere = byModel || (await viewer.until((page) => (readTopCard(page) ? false : read(page))));
    if (isThere === false || (!isThere && !context.model)) return undefined;
    const { page, ending } = await scrollThrough(viewer);
    if (ending !== "end" || !profileLink(page.url)?.subpage) return undefined;
    return (
      (context.mode === "model" ? undefined : read(page)) ??
      (await askModel(context, (model) => sectionsByModel(model, page, [name])))?.[name]
    );
  } catch (error) {
    if (!(error instanceof AppError) || !["NOT_FOUND", "NETWORK"].includes(error.code)) throw error;
    log.debug(`The ${name} page was not read: ${reasonOf(error)}`);
    return undefined;
  }
}

/** The sections that the page may well have, and that no reader understands. */
function sectionsForModel(page: Snapshot): SectionName[] {
  const hasNone = SECTION_NAMES.every((name) => !findSection(page, name));
  const isUnknown = !readTopCard(page) || (hasNone && linesOf(mainOf(page)).some(({ text }) => isDateRange(text)));
  return SECTION_NAMES.filter((name) => {
    const section = findSection(page, name);
    if (!section) return isUnknown;
    const shown = readSection(section, name);
    return !shown.isWhole && !shown[name] && !hasMore(section, name);
  });
}

/** With `brief`, the top card alone, which is one page load. */
export async function readProfile(context: ReadContext, url: string, brief: boolean): Promise<Profile> {
  const { viewer, log, mode } = context;
  log.progress("Reading the profile");
  await viewer.open(url);
  const card = await readPage(context, "The profile", { structural: cardByStructure, byModel: cardByModel });
  if (url === OWN_PROFILE_URL) card.connectionState = "self";
  if (brief) return { ...card, incompleteSections: [...SECTION_NAMES] };

  const { page, ending } = await scrollThrough(viewer, (seen) =>
    SECTION_NAMES.every((name) => findSection(seen, name)),
  );
  const asked = mode === "model" ? [...SECTION_NAMES] : sectionsForModel(page);
  const pointed =
    asked.length > 0 ? await askModel(context, (model) => sectionsByModel(model, page, asked)) : undefined;
  const sections: Sections = {};
  const incompleteSections: SectionName[] = [];
  for (const name of SECTION_NAMES) {
    const byModel = pointed !== undefined && asked.includes(name);
    const section = findSection(page, name);
    const shown = byModel ? pointed[name] : section && readSection(section, name);
    const holder = byModel ? mainOf(page) : section;
    const all = holder && hasMore(holder, name) ? await readDetails(context, card.url, name, byModel) : shown;
    const value = (all ?? shown)?.[name];
    if (value !== undefined) Object.assign(sections, { [name]: value });
    const isAbsent = !section && value === undefined && ending === "end" && lacksSection(page, name);
    // The model cannot tell a list that ends from one whose rest has not come.
    const isWhole = all?.isWhole && (!byModel || ending === "end" || ending === "enough");
    if (!isWhole && !isAbsent) incompleteSections.push(name);
  }
  return { ...card, ...sections, incompleteSections };
}
