import { z } from "zod";
import { MARKS } from "../jobs/status.ts";
import * as given from "./arguments.ts";
import * as out from "./outputs.ts";
import type { PreparePorts } from "./prepare-ports.ts";
import { toolsOver } from "./tool.ts";

const tool = toolsOver<PreparePorts>();
const again = given.flag.optional().describe("Only if the user wants the same thing sent twice within a day");

export const PREPARE_TOOLS = [
  tool({
    name: "mark_job",
    description: "Sets a job's status in the local tracker, with a note if there is one. The site is not told.",
    isLocal: true,
    input: { url: given.job, status: given.oneOf(MARKS), note: z.string().optional() },
    output: { job: out.trackedJob },
    run: async (ports, { url, status, note }) => ({ job: await ports.markJob(url, status, note) }),
  }),
  tool({
    name: "prepare_save_job",
    description: "Prepares saving a job on the site, or unsaving it, for the user to confirm.",
    input: { url: given.job, unsave: given.flag.optional() },
    output: out.write,
    run: (ports, { url, unsave }) => ports.prepare(unsave ? "unsave" : "save", url),
  }),
  tool({
    name: "draft_message",
    description: "Prepares a message to one of the user's connections, for the user to confirm.",
    input: { url: given.person, text: z.string().describe("The exact message"), again },
    output: out.write,
    run: (ports, input) => ports.prepare("message", input.url, input.text, input.again),
  }),
  tool({
    name: "prepare_connection_request",
    description: "Prepares an invitation to connect, for the user to confirm.",
    input: {
      url: given.person,
      note: z.string().optional().describe("At most 300 characters; 200 on free accounts"),
      again,
    },
    output: out.write,
    run: (ports, input) => ports.prepare("connect", input.url, input.note, input.again),
  }),
  tool({
    name: "cancel_action",
    description: "Cancels a prepared write that has not run.",
    isLocal: true,
    input: { actionId: given.actionId },
    output: out.write,
    run: (ports, { actionId }) => ports.cancel(actionId),
  }),
];
