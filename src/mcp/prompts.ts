import type { GetPromptResult, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { loadTemplate } from "../agent/prompts.ts";
import type { Offer } from "./wording.ts";

const MAX_JOB_LENGTH = 2000;

interface Prompt {
  name: string;
  title: string;
  description: string;
  /** What its one argument, `job`, is for. */
  job?: string;
}

/** What a host offers the user to start with. Each text is `prompts/mcp-<name>.md`. */
export const PROMPTS: Prompt[] = [
  { name: "today", title: "Today's overview", description: "What needs you today in your job search." },
  {
    name: "apply",
    title: "Apply for a job",
    description: "Weighs a job against your profile, and takes you through applying.",
    job: "The job's link, id or title",
  },
  {
    name: "interview",
    title: "Prepare for an interview",
    description: "One page on the job, the company, and what you have told them.",
    job: "The job's link, id, title or company; by default the next interview",
  },
];

export async function promptText(name: string, { readOnly }: Offer, job = ""): Promise<string> {
  const template = await loadTemplate(`mcp-${name}`);
  return template({ mayPrepare: !readOnly, job: job.replace(/\s+/g, " ").trim() });
}

export function registerPrompts(server: McpServer, offer: Offer): void {
  for (const { name, job: help, ...about } of PROMPTS) {
    const get = async (job?: string): Promise<GetPromptResult> => ({
      messages: [{ role: "user", content: { type: "text", text: await promptText(name, offer, job) } }],
    });
    if (help) {
      const argsSchema = z.object({ job: z.string().max(MAX_JOB_LENGTH).optional().describe(help) });
      server.registerPrompt(name, { ...about, argsSchema }, ({ job }) => get(job));
    } else server.registerPrompt(name, about, () => get());
  }
}
