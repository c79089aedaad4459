import { z } from "zod";
import { AppError } from "../errors.ts";
import { MARKS } from "../jobs/status.ts";
import * as given from "./arguments.ts";
import * as out from "./outputs.ts";
import type { PreparePorts } from "./prepare-ports.ts";
import { toolsOver } from "./tool.ts";

const tool = toolsOver<PreparePorts>();
const again = given.flag.optional().describe("Only if the user wants the same thing sent twice within a day");
/** Of a tool that overwrites something stored, where the others only add. */
const REPLACES = { destructiveHint: true };

export const PREPARE_TOOLS = [
  tool({
    name: "mark_job",
    description: "Sets a job's status in the local tracker, with a note if there is one. The site is not told.",
    isLocal: true,
    annotations: REPLACES,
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
    name: "draft_reply",
    description:
      "Prepares a reply in one conversation, for the user to confirm. It is refused if a message arrives after that.",
    input: {
      url: z.string().describe("The conversation's link, which get_thread gives"),
      text: z.string().describe("The exact message"),
      again,
    },
    output: out.write,
    run: (ports, input) => ports.prepare("reply", input.url, input.text, input.again),
  }),
  tool({
    name: "prepare_accept_invitation",
    description: "Prepares accepting a person's invitation, for the user to confirm.",
    input: { url: given.person },
    output: out.write,
    run: (ports, { url }) => ports.prepare("accept", url),
  }),
  tool({
    name: "prepare_withdraw_invitation",
    description: "Prepares withdrawing the user's invitation to a person, who then cannot be invited for weeks.",
    input: { url: given.person },
    output: out.write,
    run: (ports, { url }) => ports.prepare("withdraw", url),
  }),
  tool({
    name: "prepare_application",
    description:
      "Prepares the next of an Easy Apply application's two actions, for the user to confirm: filling the form from their stored answers, and then submitting it.",
    input: {
      url: given.job,
      cv: z.string().optional().describe("The path of a CV to upload, if the user has named one"),
      cvName: given.words.optional().describe("Or the name of a CV that the site has"),
      coverLetter: z.string().optional().describe("The path of a cover letter to upload, if the user has named one"),
      follow: given.flag.optional().describe("Follow the company"),
    },
    output: out.write,
    run: (ports, { url, ...choices }) => ports.prepareApplication(url, choices),
  }),
  tool({
    name: "provide_application_answer",
    description:
      "Stores the user's own answer to a form's question. Ask them, and never invent or infer one. Previews show that it came from you.",
    isLocal: true,
    annotations: { ...REPLACES, idempotentHint: true },
    input: {
      question: z.string().describe("The question's whole label"),
      answer: z.string().describe("The user's exact words; for a list, one option's whole text"),
    },
    output: { answer: z.looseObject({ question: z.string(), answer: z.string() }), nextStep: z.string() },
    run: async (ports, { question, answer }) => ({
      answer: await ports.answer(question, answer),
      nextStep: "Once every open question has an answer, call linkedin_prepare_application again.",
    }),
  }),
  tool({
    name: "prepare_profile_update",
    description:
      "Prepares a new headline or a new About for the user's own profile, one at a time, for the user to confirm.",
    input: {
      headline: z.string().optional().describe("At most 220 characters"),
      about: z.string().optional().describe("At most 2,600 characters"),
    },
    output: out.write,
    async run(ports, { headline, about }) {
      if ((headline === undefined) === (about === undefined))
        throw new AppError("INVALID_INPUT", "An edit changes one field.", "Give either headline or about.");
      return ports.prepare(headline === undefined ? "about" : "headline", "me", headline ?? about);
    },
  }),
  tool({
    name: "cancel_action",
    description: "Cancels a prepared write that has not run.",
    isLocal: true,
    annotations: { ...REPLACES, idempotentHint: true },
    input: { actionId: given.actionId },
    output: out.write,
    run: (ports, { actionId }) => ports.cancel(actionId),
  }),
];
