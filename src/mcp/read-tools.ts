import { z } from "zod";
import { STATUSES } from "../actions/action.ts";
import { AppError } from "../errors.ts";
import { JOB_STATUSES } from "../jobs/status.ts";
import { jobFilterValues } from "../linkedin/reads/job-filters.ts";
import { MAX_RESULTS } from "../linkedin/reads/paging.ts";
import * as given from "./arguments.ts";
import { toolFor } from "./hints.ts";
import * as out from "./outputs.ts";
import type { ReadPorts } from "./read-ports.ts";
import { toolsOver } from "./tool.ts";

const tool = toolsOver<ReadPorts>();
const maxResults = given.count(1, MAX_RESULTS).optional();
const upToMax = given.count(1, MAX_RESULTS).default(MAX_RESULTS);
/** Local lists can be long, and an assistant's context is not. */
const limit = given.count(1, 500).default(50).describe("How many rows to give; `total` says how many there are");

export const READ_TOOLS = [
  tool({
    name: "auth_status",
    description: "Says whether the user is signed in, and as whom. Only the user can sign in, with `linkedin login`.",
    input: {},
    output: { signedIn: z.boolean(), account: out.party, nextStep: z.string() },
    async run(ports) {
      try {
        const { name, url } = await ports.account();
        return { signedIn: true, account: { name, url } };
      } catch (error) {
        if (!(error instanceof AppError) || !["LOGIN_REQUIRED", "CONSENT_REQUIRED"].includes(error.code)) throw error;
        return { signedIn: false, nextStep: "Ask the user to run `linkedin login` in their own terminal." };
      }
    },
  }),
  tool({
    name: "search_jobs",
    description:
      "Searches for jobs, and notes them in the local tracker. `filters.dropped` names the filters that the site did not apply.",
    input: {
      keywords: given.words,
      location: given.words.optional(),
      postedWithin: given.oneOf(jobFilterValues("postedWithin")).optional(),
      workType: given.severalOf(jobFilterValues("workType")).optional(),
      employmentType: given.severalOf(jobFilterValues("employmentType")).optional(),
      easyApply: given.flag.optional(),
      maxResults,
      onlyNew: given.flag.optional().describe("Leave out the jobs that were seen before"),
    },
    output: {
      results: z.array(out.searchedJob),
      filters: out.filters,
      complete: z.boolean(),
      hidden: z.number(),
      seenBefore: z.number(),
    },
    run: (ports, { maxResults: max, ...query }) => ports.searchJobs(query, max),
  }),
  tool({
    name: "search_people",
    description:
      "Searches for people. `location` and `company` filter only as the site's numeric ids; a name goes into the keywords.",
    input: {
      keywords: given.words,
      location: given.words.optional(),
      company: given.words.optional(),
      degree: given.degrees.optional(),
      maxResults,
    },
    output: { results: z.array(out.party), filters: out.filters, complete: z.boolean(), limit: out.text },
    run: (ports, { maxResults: max, degree, ...query }) =>
      ports.searchPeople({ ...query, degrees: degree?.length ? degree : undefined }, max),
  }),
  tool({
    name: "get_job",
    description: "Reads a job's page: its description, whether it is closed, and how one applies.",
    input: { url: given.job },
    output: { job: out.foundJob },
    run: async (ports, { url }) => ({ job: await ports.job(url) }),
  }),
  tool({
    name: "get_saved_jobs",
    description:
      "Reads the jobs that the user has saved on the site. With `hasMore`, call it again with a higher `start`.",
    input: { maxResults: upToMax, start: given.count(0, 75).default(0) },
    output: { results: z.array(out.foundJob), hasMore: z.boolean(), complete: z.boolean() },
    run: (ports, { maxResults: max, start }) => ports.savedJobs({ max, start }),
  }),
  tool({
    name: "get_profile",
    description: "Reads a profile, the user's own by default. The person may see that it was viewed.",
    input: {
      url: given.person.optional(),
      brief: given.flag.default(false).describe("Only the top card, which is quicker"),
    },
    output: { profile: out.party },
    run: async (ports, { url, brief }) => ({ profile: await ports.profile(url, brief) }),
  }),
  tool({
    name: "get_company",
    description: "Reads a company's About page.",
    input: { url: z.string().describe("A company's link or slug") },
    output: { company: out.party },
    run: async (ports, { url }) => ({ company: await ports.company(url) }),
  }),
  tool({
    name: "list_tracked_jobs",
    description: "Lists the jobs in the local tracker, the most recently seen first.",
    isLocal: true,
    input: {
      status: given.oneOf(JOB_STATUSES).optional(),
      company: given.words.optional(),
      text: given.words.optional(),
      limit,
    },
    output: { jobs: z.array(out.trackedJob), total: z.number() },
    async run(ports, filter) {
      const jobs = await ports.trackedJobs(filter);
      return { jobs: jobs.slice(0, filter.limit), total: jobs.length };
    },
  }),
  tool({
    name: "get_application",
    description: "Shows the application for a job: its state, any open questions, and what was sent.",
    isLocal: true,
    input: { url: given.job },
    output: { application: out.application },
    run: async (ports, { url }) => ({ application: await ports.application(url) }),
  }),
  tool({
    name: "preview_application",
    description: "Shows what the user would confirm next for a job, and whether that is the submit.",
    isLocal: true,
    input: { url: given.job },
    output: { readyToSubmit: z.boolean(), application: out.application, ...out.write },
    async run(ports, { url }) {
      const application = await ports.application(url);
      const { readyToSubmit, actionId } = application;
      return { readyToSubmit, application, ...(actionId && (await ports.action(actionId))) };
    },
  }),
  tool({
    name: "get_inbox",
    description:
      "Lists the user's conversations without opening any. Rows have no links: get_thread finds one from a person's link.",
    input: { unread: given.flag.optional(), maxResults: upToMax },
    output: { conversations: z.array(z.looseObject({ name: z.string(), unread: z.boolean() })), hasMore: z.boolean() },
    run: (ports, { unread, maxResults: max }) => ports.inbox({ unread, max }),
  }),
  tool({
    name: "get_thread",
    description:
      "Reads one conversation, which the other side then sees as read. Where a person has several, it lists their links in `threads`.",
    annotations: { readOnlyHint: false },
    input: { url: z.string().describe("A conversation's link, or a person's") },
    output: {
      thread: z.looseObject({
        url: z.string(),
        participants: z.array(out.party.partial({ url: true })),
        messages: z.array(z.looseObject({ text: z.string() })),
      }),
      threads: z.array(z.looseObject({ url: z.string(), participants: z.array(out.party.partial({ url: true })) })),
    },
    run: (ports, { url }) => ports.thread(url),
  }),
  tool({
    name: "list_invitations",
    description: "Lists the invitations to connect that the user has received, or with `sent` their own pending ones.",
    input: { sent: given.flag.optional(), maxResults: upToMax },
    output: { invitations: z.array(out.party), hasMore: z.boolean() },
    run: (ports, { sent, maxResults: max }) => ports.invitations({ sent, max }),
  }),
  tool({
    name: "list_contacts",
    description: "Lists the connections that the user has imported with `linkedin contacts import`.",
    isLocal: true,
    input: { company: given.words.optional(), text: given.words.optional(), limit },
    output: { contacts: z.array(z.looseObject({ name: z.string(), url: out.text })), total: z.number() },
    async run(ports, filter) {
      const contacts = await ports.contacts(filter);
      return { contacts: contacts.slice(0, filter.limit), total: contacts.length };
    },
  }),
  tool({
    name: "list_followups",
    description:
      "Lists the invitations, messages and applications that have no known answer, the oldest first. Each names the `tool` that looks for one.",
    isLocal: true,
    input: { days: given.count(0, 3650).default(7).describe("Only what is at least this old"), limit },
    output: { followups: z.array(z.looseObject({ kind: z.string(), subject: out.party })), total: z.number() },
    async run(ports, filter) {
      const followups = await ports.followUps(filter.days);
      const rows = followups
        .slice(0, filter.limit)
        .map((row) => ({ ...row, tool: toolFor(row.command.replace("linkedin ", ""))?.tool }));
      return { followups: rows, total: followups.length };
    },
  }),
  tool({
    name: "get_action",
    description: "Shows one prepared write, and whether the user has confirmed it.",
    isLocal: true,
    input: { actionId: given.actionId },
    output: out.write,
    run: (ports, { actionId }) => ports.action(actionId),
  }),
  tool({
    name: "list_actions",
    description: "Lists the prepared and past writes, the newest first.",
    isLocal: true,
    input: { status: given.oneOf(STATUSES).optional(), limit },
    output: { actions: z.array(out.action), total: z.number() },
    async run(ports, filter) {
      const actions = await ports.actions(filter.status);
      return { actions: actions.slice(0, filter.limit), total: actions.length };
    },
  }),
];
