import type { Party } from "../../agent/task.ts";
import { AppError, reasonOf } from "../../errors.ts";
import { gather } from "../../page/gather.ts";
import { linesOf } from "../../page/page-text.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import { say, step } from "../../text/advice.ts";
import { askModel, type ReadContext, readPage, scrollThrough } from "../reading/read-page.ts";
import { runReader, valueOn } from "../reading/reader.ts";
import { mainOf } from "../reading/regions.ts";
import { OWN_PROFILE_URL, profileLink, profileUrl } from "../urls.ts";
import { cardByModel, sectionsByModel } from "./by-model.ts";
import type { ConnectionState } from "./card-controls.ts";
import { isDateRange } from "./entries.ts";
import type { SectionResult } from "./entry-list.ts";
import { findSection, lacksSection } from "./find-section.ts";
import { hiddenEntriesOf, SECTION_READERS, sectionHeadings, sizeOf } from "./section-readers.ts";
import { SECTION_NAMES, SECTIONS, type SectionName, type Sections } from "./sections.ts";
import { type CardFacts, readTopCard, topCard } from "./top-card.ts";

const ACCOUNT_CARD_WAIT_MS = 2000;

export interface Profile extends Sections, Omit<CardFacts, "person" | "state"> {
  name: string;
  url: string;
  connectionState: ConnectionState;
  /** The sections that were not read, or not to their end. */
  incompleteSections: SectionName[];
  /** The facts of the top card that were not found, if there are any. */
  notRead?: string[];
}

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

function byStructure(page: Snapshot, name: SectionName): SectionResult {
  const { value, isWhole } = runReader(SECTION_READERS[name], page);
  return { value: value?.value, isWhole };
}

/** Reads the page that "Show all" leads to. */
async function readDetails(
  context: ReadContext,
  url: string,
  name: SectionName,
  byModel: boolean,
): Promise<SectionResult | undefined> {
  const { viewer, log, words } = context;
  const reader = SECTION_READERS[name];
  const hasEntries = (page: Snapshot): true | undefined => byStructure(page, name).value !== undefined || undefined;
  log.progress(`Reading all of their ${name}`);
  try {
    await viewer.open(`${url}details/${SECTIONS[name].marks.details}/`);
    const isThere = byModel || (await viewer.until((page) => (readTopCard(page) ? false : hasEntries(page))));
    if (isThere === false || (!isThere && !context.model)) return undefined;
    const { page, ending } = await gather(viewer, {
      read: (seen) => ({ rows: linesOf(mainOf(seen)), more: runReader(reader, seen).more }),
      key: ({ text }) => text,
      learn: (seen) => words.learn(reader, seen),
    });
    if (!profileLink(page.url)?.subpage) return undefined;
    const section =
      context.mode !== "model" && hasEntries(page)
        ? byStructure(page, name)
        : (await askModel(context, (model) => sectionsByModel(model, page, [name])))?.[name];
    return section && { ...section, isWhole: section.isWhole && ending === "end" };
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
    const { value: section, isWhole } = runReader(SECTION_READERS[name], page);
    return section ? !isWhole && section.value === undefined && !section.hasDetails : isUnknown;
  });
}

/** Scrolls through the open profile, and follows "Show all". */
async function readSections(
  context: ReadContext,
  url: string,
): Promise<Sections & Pick<Profile, "incompleteSections">> {
  const { page, ending } = await scrollThrough(
    context.viewer,
    (seen) => SECTION_NAMES.every((name) => findSection(seen, name)),
    (seen) => context.words.learn(sectionHeadings, seen),
  );
  const asked = context.mode === "model" ? SECTION_NAMES : sectionsForModel(page);
  const pointed =
    asked.length > 0 ? await askModel(context, (model) => sectionsByModel(model, page, asked)) : undefined;
  const sections: Sections = {};
  const incompleteSections: SectionName[] = [];
  for (const name of SECTION_NAMES) {
    const byModel = pointed !== undefined && asked.includes(name);
    const section = valueOn(SECTION_READERS[name], page);
    const shown = byModel ? pointed[name] : byStructure(page, name);
    const { hasDetails, announced = 0 } = section ?? (byModel ? hiddenEntriesOf(name, mainOf(page)) : {});
    const details =
      hasDetails && SECTIONS[name].opensDetails ? await readDetails(context, url, name, byModel) : undefined;
    // A page that has broken off can hold less than the profile did.
    const best = details?.value && (details.isWhole || sizeOf(details.value) >= sizeOf(shown?.value)) ? details : shown;
    if (best?.value !== undefined) Object.assign(sections, { [name]: best.value });
    const isAbsent = !section && best?.value === undefined && ending === "end" && lacksSection(page, name);
    // The model cannot tell a list that ends from one whose rest has not come.
    const isAll = (best === details || !hasDetails) && (!byModel || ending === "end" || ending === "enough");
    if (!isAbsent && !(best?.isWhole && isAll && sizeOf(best.value) >= announced)) incompleteSections.push(name);
  }
  return { ...sections, incompleteSections };
}

/** With `brief`, the top card alone, which is one page load. */
export async function readProfile(context: ReadContext, url: string, brief: boolean): Promise<Profile> {
  context.log.progress("Reading the profile");
  await context.viewer.open(url);
  const { value, reading } = await readPage<CardFacts>(context, { ...topCard, byModel: cardByModel });
  const { person, headline, location, degree, state, mutualConnections, openToWork } = value;
  // A model answers for the headline and the location, and for nothing else.
  const notRead =
    value === reading.value
      ? reading.notRead
      : [
          ...(["headline", "location"] as const).filter((fact) => !value[fact]),
          ...reading.notRead.filter((fact) => fact === "mutualConnections"),
        ];
  return {
    name: person.name,
    url: person.url,
    headline,
    location,
    degree,
    connectionState: url === OWN_PROFILE_URL ? "self" : state,
    mutualConnections,
    openToWork,
    notRead: notRead.length > 0 ? notRead : undefined,
    ...(brief ? { incompleteSections: [...SECTION_NAMES] } : await readSections(context, person.url)),
  };
}
