import { APPLICATION_STATES, type ApplicationState } from "../jobs/application-state.ts";
import type { EditOptions } from "./edit-profile.ts";
import type { Commands } from "./invocation.ts";
import { type ExportOptions, oneOf, withExportOptions, withWriteOptions } from "./options.ts";

/** `linkedin applications`, `answers` and `edit-profile`. */
export function addApplicationCommands({ program, bind, group }: Commands): void {
  const load = (): Promise<typeof import("./applications.ts")> => import("./applications.ts");
  const applications = group("applications", "see your applications, and what was sent", "linkedin applications list");
  bind<{ state?: ApplicationState }>(
    applications
      .command("list")
      .description("list the applications, the latest first")
      .option("--state <state>", APPLICATION_STATES.join(", ").toLowerCase(), oneOf(APPLICATION_STATES)),
    "linkedin applications list --state submitted",
    async (invocation, { state }) => (await load()).list(invocation, state),
  );
  for (const [name, description] of [
    ["show", "show one, with exactly what was sent"],
    ["abandon", "give one up, and cancel what waits for it"],
  ] as const) {
    bind(
      applications.command(name).description(description).argument("<job>", "a job's id or link"),
      `linkedin applications ${name} 4000000001`,
      async (invocation, _options, job) => (await load())[name](invocation, job),
    );
  }

  const loadAnswers = (): Promise<typeof import("./answers.ts")> => import("./answers.ts");
  const example = 'linkedin answers set "Mobile phone number" "912345678"';
  const answers = group("answers", "keep your answers to application forms", example);
  bind(
    answers
      .command("set")
      .description("store an answer")
      .argument("<question>", "the question, as the form asks it")
      .argument("<answer>", "kept exactly; for a list, one option's whole text"),
    example,
    async (invocation, _options, question, answer) => (await loadAnswers()).set(invocation, question, answer),
  );
  bind(answers.command("list").description("list the stored answers"), "linkedin answers list", async (invocation) =>
    (await loadAnswers()).list(invocation),
  );
  bind(
    answers.command("remove").description("remove an answer").argument("<question>", "its question"),
    'linkedin answers remove "Mobile phone number"',
    async (invocation, _options, question) => (await loadAnswers()).remove(invocation, question),
  );
  bind<ExportOptions>(
    withExportOptions(answers.command("export"))
      .description("write the answers as a file to edit")
      .argument("[file]", "as --output"),
    "linkedin answers export --output answers.yaml",
    async (invocation, options, file) => (await loadAnswers()).exportFile(invocation, file, options),
  );
  bind(
    answers
      .command("import")
      .description("add and change answers from such a file")
      .argument("<file>", "- is standard input"),
    "linkedin answers import answers.yaml",
    async (invocation, _options, file) => (await loadAnswers()).importFile(invocation, file),
  );

  bind<EditOptions>(
    withWriteOptions(
      program
        .command("edit-profile")
        .description("change your headline or your About")
        .option("--headline <text>", "at most 220 characters")
        .option("--about <text>", "at most 2,600 characters")
        .option("--about-file <file>", "read the About from a file; - is standard input")
        .option("--undo", "put back the text from before the last edit"),
    ),
    'linkedin edit-profile --headline "Product manager, open to work"',
    async (invocation, options) => (await import("./edit-profile.ts")).editProfile(invocation, options),
  );
}
