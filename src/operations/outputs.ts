import * as z from "zod";
import { APPLICATION_STATES, JOB_STATUSES } from "../records/tracker/statuses.ts";

// What tools give back. Later releases may add fields, so every object is open.

export const [string, flag, number] = [z.string(), z.boolean(), z.number()];
export const object = (fields: z.ZodRawShape): z.ZodType => z.looseObject(fields);
export const list = (fields: z.ZodRawShape): z.ZodType => object(fields).array();
export const text = z.string().optional();
export const party = z.looseObject({ name: z.string(), url: z.string() });
export const filters = z.looseObject({ applied: z.array(z.string()), dropped: z.array(z.string()) });

const job = { id: z.string(), url: z.string(), title: text, company: text, location: text };
export const foundJob = z.looseObject({ ...job, isNew: z.boolean(), localStatus: z.enum(JOB_STATUSES) });
/** The site gives some rows no id, and then the tracker cannot know them. */
export const searchedJob = foundJob.partial();
export const trackedJob = z.looseObject({ ...job, status: z.enum(JOB_STATUSES), notes: z.array(z.string()) });

export const reminder = z.looseObject({ number, date: string, time: text, text });
export const savedSearch = z.looseObject({ name: string, keywords: string });

export const application = z.looseObject({ jobId: z.string(), url: z.string(), state: z.enum(APPLICATION_STATES) });

export const action = z.looseObject({
  actionId: text,
  status: z.string(),
  kind: z.string(),
  subject: party,
  preview: text,
  evidence: text,
});

/** Of a tool that prepares or runs a write. */
export const write = { action, approvalUrl: z.string().optional(), nextStep: z.string() };
