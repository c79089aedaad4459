import { AppError } from "../../errors.ts";
import { dayOf } from "../../system/local-time.ts";
import { flag, say, step } from "../../text/advice.ts";
import { notTracked } from "./job-refs.ts";
import type { Note, TrackedJob } from "./job-row.ts";
import { checkNote, type DatedChange, listed, momentOf } from "./job-updates.ts";
import type { Tracker } from "./tracker.ts";

export interface NoteChange extends DatedChange {
  /** Counts the job's notes from 1, in the order in which they were written. */
  number: number;
  /** The text of the note before it was edited or removed. */
  was?: string;
}

/** `on` is a past day. `edit` and `remove` are a note's number. */
interface NoteRequest {
  text?: string;
  on?: string;
  edit?: number;
  remove?: number;
}

function checkRequest({ text, on, edit, remove }: NoteRequest): void {
  if (remove === undefined) return checkNote(edit && on ? text : (text ?? ""));
  if (text === undefined && on === undefined && edit === undefined) return;
  throw new AppError(
    "INVALID_INPUT",
    "A note cannot be removed and written at once.",
    say`Give ${flag("--remove")} alone, or use ${flag("--edit")}.`,
  );
}

function noteNumbered({ id, notes }: TrackedJob, number: number): Note {
  const note = notes[number - 1];
  if (note) return note;
  const hint = say`${step("jobs show", id, "--offline")} gives each note's number.`;
  throw new AppError("NOT_FOUND", `Job ${id} has no note ${number}.`, hint);
}

/** Adds a note, edits one or removes one. An edited note keeps its day, unless `on` gives another. */
export function changeNote(tracker: Tracker, id: string, request: NoteRequest): Promise<NoteChange> {
  checkRequest(request);
  const { text, on, remove, edit: number = remove } = request;
  return tracker.change(({ jobs, rowOf, now }) => {
    if (number === undefined) {
      const row = rowOf({ id });
      row.notes.push({ text: text ?? "", at: momentOf(on, now) });
      return { job: listed(row), date: on ?? dayOf(now), number: row.notes.length };
    }
    const row = jobs.get(id);
    if (!row) throw notTracked(id);
    const note = noteNumbered(row, number);
    const was = note.text;
    if (remove) row.notes.splice(number - 1, 1);
    else Object.assign(note, { text: text ?? was, at: on ? momentOf(on, now) : note.at });
    return { job: listed(row), date: note.at && dayOf(note.at), number, was };
  });
}
