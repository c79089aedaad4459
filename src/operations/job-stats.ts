import { counted } from "../text/phrases.ts";
import { operation } from "./operation.ts";
import { exportFlags } from "./params.ts";

const TOOL_WEEKS = 26;

/** How the search is going, from the tracker alone. */
export const JOB_STATS = {
  getJobStats: operation({
    effect: "lookup",
    command: { name: "jobs stats", summary: "draw your funnel, response rate and applications by week" },
    params: {},
    run: async (services) =>
      (await import("../records/stats/job-stats.ts")).readStats(
        services,
        services.caller === "tool" ? TOOL_WEEKS : undefined,
      ),
    text: async (stats, layout) => (await import("../display/job-stats.ts")).drawStats(stats, layout),
    tool: {
      name: "get_job_stats",
      description: "The tracker's funnel, response rate and applications by week.",
      output: ({ object, list, number, string }) => ({
        funnel: object({ applied: number, interviewing: number, offer: number, accepted: number }),
        responseRate: number,
        weeks: list({ start: string, applications: number }),
      }),
    },
  }),

  getJobBoard: operation({
    effect: "lookup",
    command: {
      name: "jobs board",
      summary: "see your tracker as a board, in your browser",
      example: "--output board.html",
    },
    params: { ...exportFlags, output: { ...exportFlags.output, help: "write this HTML file, and do not open it" } },
    async run(services) {
      const board = await (await import("../records/stats/board.ts")).readBoard(services);
      const { drawBoard } = await import("../display/board/page.ts");
      const jobs = board.columns.reduce((sum, { cards }) => sum + cards.length, 0);
      return { jobs, file: drawBoard(board, services.practiceOrigin !== undefined) };
    },
    text: ({ jobs }) => `a board of ${counted(jobs, "job")}`,
  }),
};
