import * as z from "zod";
import { AppError } from "../../errors.ts";
import { jobFilterValues } from "../../linkedin/jobs/filters.ts";
import { fold } from "../../page/page-text.ts";
import { type StateFolder, StoredDocument } from "../../store/document.ts";
import { flag, say, step } from "../../text/advice.ts";

/** Each is a page load of every `today`. */
const MAX_SEARCHES = 5;
const MAX_REMEMBERED_ROWS = 500;

const searchSchema = z.object({
  name: z.string(),
  keywords: z.string(),
  location: z.string().optional(),
  postedWithin: z.enum(jobFilterValues("postedWithin")).optional(),
  workType: z.array(z.enum(jobFilterValues("workType"))).optional(),
  employmentType: z.array(z.enum(jobFilterValues("employmentType"))).optional(),
  level: z.array(z.enum(jobFilterValues("level"))).optional(),
  sort: z.enum(jobFilterValues("sort")).optional(),
  company: z.string().optional(),
  distance: z.number().optional(),
  easyApply: z.boolean().optional(),
});

const searchesSchema = z.object({
  version: z.literal(1),
  searches: z.array(searchSchema),
  /** Hashes of the listed rows that had no id, and that the tracker therefore cannot know again. */
  listedRows: z.array(z.string()),
});

export type SavedSearch = z.infer<typeof searchSchema>;
type SearchesData = z.infer<typeof searchesSchema>;

/** The job searches that `today` runs. */
export class SearchBook extends StoredDocument<SearchesData> {
  constructor(folder: StateFolder) {
    const empty = (): SearchesData => ({ version: 1, searches: [], listedRows: [] });
    super(folder, { file: "searches.json", schema: searchesSchema, empty });
  }

  /** A search of the same name is replaced, and given back. */
  add(given: SavedSearch): Promise<{ search: SavedSearch; replaced?: SavedSearch }> {
    const search = searchSchema.parse({ ...given, keywords: given.keywords.trim().toWellFormed() });
    if (!(search.keywords || search.company) || search.keywords.length > 500)
      throw new AppError(
        "INVALID_INPUT",
        "The keywords must have 1 to 500 characters.",
        say`Give keywords, or ${flag("--company")}.`,
      );
    return this.update(({ searches }) => {
      const at = searches.findIndex(({ name }) => fold(name) === fold(search.name));
      if (at < 0 && searches.length >= MAX_SEARCHES) {
        throw new AppError(
          "INVALID_INPUT",
          `You have ${MAX_SEARCHES} saved searches, which is the most: ${searches.map(({ name }) => name).join(", ")}.`,
          say`Remove one with ${step("searches remove", "<name>")}.`,
        );
      }
      return { search, replaced: searches.splice(at < 0 ? searches.length : at, 1, search)[0] };
    });
  }

  /** Gives the searches that were removed. */
  remove(isUnwanted: (search: SavedSearch) => boolean): Promise<SavedSearch[]> {
    return this.update((data) => {
      const removed = data.searches.filter(isUnwanted);
      data.searches = data.searches.filter((search) => !removed.includes(search));
      return removed;
    });
  }

  async noteListed(hashes: string[]): Promise<void> {
    if (hashes.length === 0) return;
    await this.update((data) => {
      data.listedRows = [...data.listedRows, ...hashes].slice(-MAX_REMEMBERED_ROWS);
    });
  }
}

export async function removeSearch(searches: SearchBook, name: string): Promise<SavedSearch> {
  const [removed] = await searches.remove((search) => fold(search.name) === fold(name));
  if (removed) return removed;
  throw new AppError(
    "NOT_FOUND",
    `No saved search is called ${JSON.stringify(name)}.`,
    say`See ${step("searches list")}.`,
  );
}
