import { z } from "zod";
import { extractWithModel } from "../agent/extraction.ts";
import { type Gathered, gather } from "../agent/gather.ts";
import { linesOf } from "../agent/page-text.ts";
import type { Snapshot } from "../agent/snapshot.ts";
import type { Party } from "../agent/types.ts";
import type { Viewer } from "../agent/viewer.ts";
import { AppError, reasonOf } from "../errors.ts";
import type { Model } from "../model/types.ts";
import type { SectionName } from "./attributes.ts";
import type { ConnectionState } from "./readers/card-controls.ts";
import type { Degree } from "./readers/degree.ts";
import {
  findSection,
  hasMore,
  lacksSection,
  readSection,
  SECTION_NAMES,
  type Section,
  type Sections,
} from "./readers/profile-sections.ts";
import { mainOf } from "./readers/regions.ts";
import { readTopCard } from "./readers/top-card.ts";
import { type Reading, readPage } from "./reading.ts";
import { OWN_PROFILE_URL, profileLink, profileUrl } from "./urls.ts";

const ACCOUNT_CARD_WAIT_MS = 2000;

export interface Profile extends Sections {
  name: string;
  url: string;
  headline?: string;
  location?: string;
  degree?: Degree;
  connectionState: ConnectionState;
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
    "Run `linkedin login`, then `linkedin doctor --live`.",
  );
}

function cardByStructure(page: Snapshot): Card | undefined {
  const card = readTopCard(page);
  if (!card) return undefined;
  const { person, headline, location, degree, state } = card;
  const notRead = card.notRead.length > 0 ? card.notRead : undefined;
  return { name: person.name, url: person.url, headline, location, degree, connectionState: state, notRead };
}

async function cardByModel(model: Model, page: Snapshot): Promise<Card | undefined> {
  const text = z.string().nullish();
  const schema = z.object({ name: text, headline: text, location: text });
  const found = await extractWithModel(model, page, {
    description: "the person whose profile this is",
    form: '{"name":"","headline":"","location":""}',
    schema: z.preprocess((json) => (json as { profile?: unknown } | undefined)?.profile ?? json, schema),
  });
  const known = cardByStructure(page);
  const key = profileLink(page.url)?.key;
  const [name, url] = [
    found?.keep(found.value.name),
    known?.url ?? (key && key !== "me" ? profileUrl(key) : undefined),
  ];
  if (!found || !name || !url) return undefined;
  // The state is never the model's to say.
  const connectionState = known?.connectionState ?? "unknown";
  return {
    name,
    url,
    headline: found.keep(found.value.headline),
    location: found.keep(found.value.location),
    degree: known?.degree,
    connectionState,
  };
}

/** Scrolls until the page has nothing more to load, or `isEnough`. */
function scrollThrough(viewer: Viewer, isEnough: (page: Snapshot) => boolean): Promise<Gathered<string>> {
  let isDone = false;
  return gather(viewer, {
    read(page) {
      // A section can show its heading before its entries have come.
      isDone = isEnough(page) && !viewer.tab.traffic.isLoading;
      return { rows: linesOf(mainOf(page)).map(({ text }) => text.replace(/\d+/g, "0")) };
    },
    key: (line) => line,
    isEnough: () => isDone,
  });
}

async function readDetails({ viewer, log }: Reading, url: string, name: SectionName): Promise<Section | undefined> {
  const read = (page: Snapshot): Section | undefined => {
    const section = findSection(page, name);
    const sections = section && !hasMore(section, name) ? readSection(section, name) : undefined;
    return sections?.[name] ? sections : undefined;
  };
  log.progress(`Reading all of their ${name}`);
  try {
    await viewer.open(`${url}details/${name}/`);
    const isThere = await viewer.until((page) => (readTopCard(page) ? false : read(page)));
    const whole = isThere ? await scrollThrough(viewer, () => false) : undefined;
    return whole?.ending === "end" ? read(whole.page) : undefined;
  } catch (error) {
    if (!(error instanceof AppError) || !["NOT_FOUND", "NETWORK"].includes(error.code)) throw error;
    log.debug(`The ${name} page was not read: ${reasonOf(error)}`);
    return undefined;
  }
}

/** With `brief`, the top card alone, which is one page load. */
export async function readProfile(reading: Reading, url: string, brief: boolean): Promise<Profile> {
  const { viewer, log } = reading;
  log.progress("Reading the profile");
  await viewer.open(url);
  const card = await readPage(reading, "The profile", { structural: cardByStructure, byModel: cardByModel });
  if (url === OWN_PROFILE_URL) card.connectionState = "self";
  if (brief) return { ...card, incompleteSections: [...SECTION_NAMES] };

  const { page, ending } = await scrollThrough(viewer, (seen) =>
    SECTION_NAMES.every((name) => findSection(seen, name)),
  );
  const sections: Sections = {};
  const incompleteSections: SectionName[] = [];
  for (const name of SECTION_NAMES) {
    const section = findSection(page, name);
    const shown = section && readSection(section, name);
    const all = section && hasMore(section, name) ? await readDetails(reading, card.url, name) : shown;
    const value = (all ?? shown)?.[name];
    if (value !== undefined) Object.assign(sections, { [name]: value });
    const isAbsent = !section && ending === "end" && lacksSection(page, name);
    if (!all?.isWhole && !isAbsent) incompleteSections.push(name);
  }
  return { ...card, ...sections, incompleteSections };
}
