import type { SavedSearch } from "../records/tracker/saved-searches.ts";
import { say, step } from "../text/advice.ts";
import { joined } from "../text/phrases.ts";
import { JOBS } from "./jobs.ts";
import { operation } from "./operation.ts";

const { planner: _planner, maxResults: _max, start: _start, onlyNew: _onlyNew, ...filters } = JOBS.searchJobs.params;
const name = { type: "words", usage: "<name>", help: "what you call the search" } as const;

const TOOL_ROWS = 100;
const WHERE_THE_REST_IS = [
  say`\`more\` counts what was left out. New jobs come with the next call, and the rest is in ${step("inbox")},`,
  say`${step("jobs reminders")}, ${step("followups")} and ${step("actions list")}.`,
];
const NOT_READ = "The parts in `failed` were not read. Tell the user so, and never that they hold nothing.";

function filtersOf(search: SavedSearch): string {
  const { company, location, distance, postedWithin, workType, employmentType, level, sort, easyApply } = search;
  const lists = [workType, employmentType, level].map((values) => values?.join());
  const miles = distance !== undefined && `${distance} mi`;
  return joined(company, location, miles, postedWithin, ...lists, sort, easyApply && "Easy Apply");
}

/** The day's one screen, and the searches that feed it. */
export const TODAY = {
  getToday: operation({
    effect: "read",
    command: { name: "today", summary: "new jobs, messages to answer, what is due or coming, and what waits" },
    params: {
      rows: {
        type: "count",
        usage: "--rows <n>",
        help: "how many rows in all; by default what fits a screen, and with --json all",
        toolHelp: `How many rows to give in all, ${TOOL_ROWS} by default; \`more\` counts the rest`,
        range: [10, 500],
      },
    },
    run: async (services, { rows = services.caller === "tool" ? TOOL_ROWS : undefined }) =>
      (await import("../workflows/today.ts")).readToday(services, rows),
    json: ({ left: _left, ...today }) => today,
    text: async (today, layout) => (await import("../display/today.ts")).drawToday(today, layout),
    tool: {
      name: "get_today",
      description:
        "The day's overview: new jobs from saved searches, conversations to answer (none is opened), invitations, what is due or upcoming, actions that wait, and stage counts. A job that it gives is not new next time. `failed` names the parts not read.",
      annotations: { idempotentHint: false },
      output: ({ searchedJob, list, object, string, number }) => ({
        newJobs: searchedJob.array(),
        unread: list({ name: string }),
        awaitingReply: list({ name: string }),
        invitations: number,
        due: list({ kind: string }),
        upcoming: list({ date: string }),
        waiting: list({ actionId: string, status: string }),
        stages: object({ applied: number }),
        failed: list({ part: string }),
      }),
      result({ left: _left, ...today }) {
        const advice = [
          ...(today.failed.length > 0 ? [NOT_READ] : []),
          ...(Object.values(today.more).some(Boolean) ? WHERE_THE_REST_IS : []),
        ];
        return { ...today, nextStep: advice.length > 0 ? advice : undefined };
      },
    },
  }),

  addSearch: operation({
    effect: "local",
    command: {
      name: "searches add",
      summary: "save a job search for `today`; five at most",
      example: 'remote "data engineer" --work-type remote',
    },
    params: { name, ...filters },
    async run(records, { keywords = "", ...search }) {
      // A bad link is refused now, and not by each `today`.
      await (await import("../workflows/site-ids.ts")).resolverOf(records, "companies", search.company);
      return records.searches.add({ ...search, keywords });
    },
    text: ({ search, replaced }, layout) =>
      layout.sentence(
        `The search "${search.name}" is saved${replaced ? `, in place of the one for ${replaced.keywords || replaced.company}` : ""}. \`linkedin today\` runs it.`,
      ),
    tool: {
      name: "add_search",
      description:
        "Saves a job search, which get_today runs. One of the same name is replaced. There are five at most.",
      annotations: { destructiveHint: true },
      output: ({ savedSearch }) => ({ search: savedSearch }),
    },
  }),

  listSearches: operation({
    effect: "lookup",
    command: { name: "searches list", summary: "list your saved searches" },
    params: {},
    run: async ({ searches }) => ({ searches: (await searches.read()).searches }),
    text: ({ searches }, layout) =>
      layout.list(
        ["Name", "Keywords", "Filters"],
        searches.map((search) => [search.name, search.keywords, filtersOf(search)]),
        "No search is saved. Save one with `linkedin searches add <name> <keywords>`.",
      ),
    tool: {
      name: "list_searches",
      description: "Lists the saved job searches.",
      output: ({ savedSearch }) => ({ searches: savedSearch.array() }),
    },
  }),

  removeSearch: operation({
    effect: "local",
    command: { name: "searches remove", summary: "remove a saved search", example: "remote" },
    params: { name },
    run: async ({ searches }, { name }) => ({
      removed: await (await import("../records/tracker/saved-searches.ts")).removeSearch(searches, name),
    }),
    text: ({ removed }, layout) => layout.sentence(`The search "${removed.name}" is removed.`),
    tool: {
      name: "remove_search",
      description: "Removes a saved job search.",
      annotations: { destructiveHint: true },
      output: ({ savedSearch }) => ({ removed: savedSearch }),
    },
  }),
};
