import * as z from "zod";
import { AppError } from "../errors.ts";
import type { Control, Spot } from "../page/snapshot.ts";
import { flag, say, step } from "../text/advice.ts";
import type { ControlName, Place, Seen } from "./task.ts";

export const fieldKindSchema = z.enum([
  "text",
  "number",
  "textarea",
  "select",
  "radio",
  "checkbox",
  "typeahead",
  "file",
]);

/** A field that the user must answer. */
export const questionSchema = z.object({
  label: z.string(),
  kind: fieldKindSchema,
  options: z.array(z.string()),
  required: z.boolean(),
  /** Whether several of the options may be given. */
  several: z.boolean().optional(),
  /** The document that a field for a file asks for, if that is known. */
  takes: z.enum(["cv", "letter"]).optional(),
  /** Why the stored answer did not fit. */
  problem: z.string().optional(),
});

export type Question = z.infer<typeof questionSchema>;

/** Between the options of a field that takes several. */
export const OPTION_SEPARATOR = "; ";

export interface Field extends Question {
  /** A text, the chosen options, or for a lone tick box Yes or No. */
  value: string;
  /** The text box, drop-down or lone tick box. */
  control?: Control;
  /** The box of each option. */
  boxes?: Control[];
  /** Whether each of those boxes is chosen. */
  ticked?: boolean[];
  /** The most characters that a text box takes. */
  maxLength?: number;
  /** Why an optional field is empty, though there was an answer to it. */
  leftOut?: string;
  /** Whether its answer was given while the form was being filled. */
  wasAsked?: boolean;
  /** The options that a typeahead offers now. */
  suggestions?: Suggestion[];
  /** The text that the page ties to the field: a hint, or an error. */
  description?: string;
  /** Whether its `problem` is beyond doubt the site's refusal of this field's content. */
  isRejected?: boolean;
  /** The input for a file, or else the button that opens a file chooser. */
  upload?: Spot | Control;
  /** The texts that may say which document a field for a file asks for. */
  titles?: string[];
  /** The largest file that the field says it takes. */
  megabytes?: number;
  /** The control that shows the rest of a list of files. */
  more?: Control;
  /** All that a list of files says, which changes when one has arrived. */
  listing?: string;
}

export type Suggestion = { label: string; spot: Spot };
export type UploadFile = { name: string; mimeType: string; buffer: Buffer };

/** What goes into a field. */
export type Entry = { text: string } | { file: UploadFile };

export interface DisplayedLine {
  text: string;
  isHeading: boolean;
}

/** One step of a form. */
export interface Screen {
  /** Differs from the key of the step before. */
  key: string;
  fields: Field[];
  /** The part of the step that was not understood. Nothing is filled on a step that has one. */
  unread?: string;
  /** The text that goes with the form without being in a field. */
  displayed: DisplayedLine[];
  /** The buttons that keep an entry, such as a past job, which otherwise would not count. */
  saves?: Control[];
  /** A control that is known only to lead on, or else the one that is known to submit. */
  advance?: Control;
  submit?: Control;
}

/** A form of several steps, as a task knows it. No planner has a part in filling it. */
export interface Form {
  name: string;
  /** Where the commit's first click leads. */
  place: Place;
  /** The control that submits. Without it the form is only filled, and nothing can be submitted. */
  submit?: ControlName;
  /** Whether the approval covers answers that are given on the way. */
  takesNewAnswers?: boolean;
  /** The screen in sight. None while the subject's form is not in sight. */
  screen(seen: Seen): Screen | undefined;
  /** Undefined leaves the field unchanged. `earlier` are the fields before it in the whole form. Throws to refuse. */
  entryFor(field: Field, earlier: Field[]): Entry | undefined;
  /** Sees all fields so far before each step onwards, and at the last step all that was displayed. Throws to refuse. */
  check(fields: Field[], displayed?: DisplayedLine[][]): void;
}

/** The human, who answers a form's questions as it reaches them. */
export interface Interview {
  answerTo(question: Question): string | undefined;
  /** Gives the questions that were left unanswered. It throws if the page is no longer as it was left. */
  ask(questions: Question[]): Promise<Question[]>;
}

/** A form as it stood with its submit control in sight. */
export interface FilledForm {
  /** How many of the fields were on screens before the last. */
  earlier: number;
  fields: Field[];
  displayed: DisplayedLine[][];
  submit: ControlName;
}

export function unreadForm(reason: string): AppError {
  return new AppError("LINKEDIN_CHANGED", `This version cannot read the whole form: ${reason}.`, "Fill it in by hand.");
}

export class NeedsInput extends AppError {
  readonly questions: Question[];

  constructor(questions: Question[]) {
    const count = questions.length === 1 ? "a question that needs" : `${questions.length} questions that need`;
    const needsLetter = questions.some(({ takes }) => takes === "letter");
    const listsCvs = questions.some(({ takes, options }) => takes === "cv" && options.length > 0);
    super("NEEDS_INPUT", `The form has ${count} your answer.`, [
      say`Give each with ${step("answers set", '"<question>"', '"<answer>"')}, and try again.`,
      needsLetter ? say`Give a cover letter with ${flag("--cover-letter", "FILE")}.` : [],
      listsCvs ? say`Choose one of the listed CVs with ${flag("--cv-name", "NAME")}.` : [],
    ]);
    this.questions = questions.map((question) => questionSchema.parse(question));
  }
}
