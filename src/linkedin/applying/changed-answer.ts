import { OPTION_SEPARATOR, type Question } from "../../agent/form.ts";
import { optionsChosen } from "../../agent/options.ts";
import type { Intent } from "../tasks/index.ts";
import { type Answer, applicationSchema, materialsSchema, questionKey } from "./application.ts";

// Changing one answer of an application that waits.

/** Before the filling, the stored answers; after it, the form's own fields, apart from files and the follow box. */
export function editableAnswers({ verb, details }: Intent): (Question & { value: string })[] {
  if (verb === "fill")
    return materialsSchema.parse(details).answers.map(({ question, answer }) => ({
      label: question,
      kind: "text",
      options: [],
      required: true,
      value: answer,
    }));
  if (verb !== "submit") return [];
  const { fields, choices = [] } = applicationSchema.parse(details);
  return fields
    .filter(({ label, kind, source }) => label && kind !== "file" && source !== "follow")
    .map(({ label, kind, required, value }) => ({
      label,
      kind,
      required,
      value,
      options: [],
      ...choices.find((choice) => choice.label === label),
    }));
}

/** A submit fills the form again, and goes ahead only if the form then holds exactly what this gives. */
export function withAnswer(intent: Intent, given: Answer): Intent {
  const isAsked = (question: string): boolean => questionKey(question) === questionKey(given.question);
  if (intent.verb === "fill") {
    const materials = materialsSchema.parse(intent.details);
    const answers = materials.answers.map((answer) => (isAsked(answer.question) ? given : answer));
    return { ...intent, details: { ...materials, answers } };
  }
  const application = applicationSchema.parse(intent.details);
  const choice = application.choices?.find(({ label }) => isAsked(label));
  const chosen = choice && optionsChosen(choice, given.answer)?.map((at) => choice.options[at]);
  const changed = { value: chosen?.join(OPTION_SEPARATOR) ?? given.answer, source: "user", leftOut: undefined };
  const fields = application.fields.map((field) => (isAsked(field.label) ? { ...field, ...changed } : field));
  return { ...intent, details: { ...application, fields } };
}
