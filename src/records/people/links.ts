import * as z from "zod";
import { isIdLink, profileLink } from "../../linkedin/urls.ts";
import { type StateFolder, StoredDocument } from "../../store/document.ts";
import type { Erasable } from "./forget.ts";
import { mentions, type Person } from "./traces.ts";

const texts = z.array(z.string());
const party = z.object({ name: z.string(), url: z.string(), aliases: texts });

const rowSchema = z.object({
  /** The number in its ref. No number is given twice, so an old list's refs never come to mean other rows. */
  number: z.number(),
  listedAt: z.iso.datetime(),
  mark: z.object({
    name: z.string(),
    preview: z.string(),
    time: z.string(),
    namesakes: texts,
    depth: z.number(),
    search: z.string().optional(),
  }),
  /** Its conversation's link, once it has been opened. */
  url: z.string().optional(),
});

const personSchema = z.object({
  person: party,
  account: party,
  threads: z.array(z.object({ url: z.string(), isGroup: z.boolean() })),
  /** How many rows of the inbox had their name. */
  namedRows: z.number(),
  /** Whether every conversation was looked at. */
  complete: z.boolean(),
});

/** A company, a school or a place, with the ids by which the site's search knows it. A place's link is the search that found it. */
const namedSchema = z.object({ name: z.string(), url: z.string(), ids: texts.optional() });
const NAMED_KINDS = ["companies", "schools", "places"] as const;

const recentSchema = z.object({ name: z.string(), aliases: texts, about: z.string().optional(), at: z.iso.datetime() });

const linksSchema = z.object({
  version: z.literal(1),
  lastNumber: z.number(),
  rows: z.array(rowSchema),
  people: z.array(personSchema),
  companies: z.array(namedSchema),
  schools: z.array(namedSchema).optional(),
  places: z.array(namedSchema).optional(),
  /** The people and companies of the last results, the newest first. */
  recent: z.array(recentSchema).optional(),
  /** Whether the account's last search for jobs was led to the site's newer search. */
  hasNewSearch: z.boolean().optional(),
});

export type Links = z.infer<typeof linksSchema>;
export type Recent = z.infer<typeof recentSchema>;
export type KnownPerson = z.infer<typeof personSchema>;
export type Named = z.infer<typeof namedSchema>;
export type NamedKind = (typeof NAMED_KINDS)[number];

/** Where the site keeps the conversations, companies, schools and places that have been seen. All of it can be found again. */
export class LinkBook extends StoredDocument<Links> implements Erasable {
  constructor(folder: StateFolder) {
    const empty = (): Links => ({ version: 1, lastNumber: 0, rows: [], people: [], companies: [] });
    super(folder, { file: "links.json", schema: linksSchema, empty });
  }

  async count(pattern: RegExp): Promise<number> {
    const links = await this.read();
    const named = [...NAMED_KINDS.flatMap((kind) => links[kind] ?? []), ...(links.recent ?? [])];
    const searches = new Set(links.rows.map(({ mark }) => mark.search));
    return [...links.people.map(({ person }) => person), ...named, ...searches].filter((entry) =>
      mentions(entry, pattern),
    ).length;
  }

  async people(): Promise<Person[]> {
    const { people, recent = [] } = await this.read();
    // A member id alone would make a conversation seem to be with somebody other than the owner of the slug.
    const withSlug = recent.filter(({ aliases }) => aliases.some((link) => profileLink(link) && !isIdLink(link)));
    return [
      ...people.flatMap(({ person, account }) => [person, account]),
      ...withSlug.map(({ name, aliases }) => ({ name, aliases, isPasserBy: true as const })),
    ];
  }

  /** Rows are kept as hashes, which do not say whose they are, so all of them go. So do the recent results. */
  erase(pattern: RegExp): Promise<void> {
    return this.update((links) => {
      links.rows = [];
      links.recent = undefined;
      links.people = links.people.filter(({ person }) => !mentions(person, pattern));
      for (const kind of NAMED_KINDS)
        if (links[kind]) links[kind] = links[kind].filter((named) => !mentions(named, pattern));
    });
  }
}
