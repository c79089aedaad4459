import * as z from "zod";

// Questions that the approval page puts to whoever has just signed.

export interface FormField {
  label: string;
  control: "text" | "textarea" | "select" | "radio" | "checkbox";
  /** For a text, suggestions. */
  options: string[];
  /** Why the last answer did not fit. */
  problem?: string | undefined;
  hints: string[];
  /** Whether the answer may be kept for other applications. */
  canRemember: boolean;
}

export interface Form {
  about: string;
  fields: FormField[];
}

const replySchema = z.object({ values: z.array(z.string()), remember: z.boolean() });
export type FormReply = z.infer<typeof replySchema>;

/** Without `replies`, the human has stopped. */
export const formPostSchema = z.object({
  question: z.number(),
  secret: z.string(),
  replies: z.array(replySchema).optional(),
});
