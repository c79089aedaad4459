import { Argument, type Command } from "commander";
import type { Commands } from "./invocation.ts";
import { oneOf, type WriteOptions, withWriteOptions } from "./options.ts";

const ID = "an action's id, or the start of it";

/** `confirm`, `actions`, `status` and `resume`. */
export function addActionCommands({ program, bind, group }: Commands): void {
  const load = (): Promise<typeof import("./actions.ts")> => import("./actions.ts");
  program.commandsGroup("Confirm and keep track:");
  bind<{ later?: boolean }>(
    program
      .command("confirm")
      .description("preview, confirm and run what waits")
      .argument("[id]", `${ID}; without one, each waiting action in turn`)
      .option("--later", "approve it without running it"),
    "linkedin confirm 3f9c",
    async (invocation, { later = false }, id) => (await import("./confirm.ts")).confirm(invocation, id, later),
  );
  bind(
    program.command("status").description("what waits, what is unknown, the allowance left, any pause"),
    "linkedin status",
    async (invocation) => (await import("./status.ts")).status(invocation),
  );
  bind(
    program.command("resume").description("lift the pause after the site has said stop"),
    "linkedin resume",
    async (invocation) => (await import("./status.ts")).resume(invocation),
  );

  const actions = group(
    "actions",
    "list, inspect, run and settle stored actions",
    "linkedin actions list --status pending",
  );
  const withId = (name: string, description: string): Command =>
    actions.command(name).description(description).argument("<id>", ID);
  bind<{ status?: string }>(
    actions
      .command("list")
      .description("list the actions, newest first")
      .option("--status <status>", "only those with this status"),
    "linkedin actions list --status pending",
    async (invocation, { status }) => (await import("./action-list.ts")).list(invocation, status),
  );
  bind(withId("show", "show one action in full"), "linkedin actions show 3f9c", async (invocation, _options, id) =>
    (await load()).show(invocation, id),
  );
  bind(
    withId("execute", "run an action that was approved with `confirm --later`"),
    "linkedin actions execute 3f9c",
    async (invocation, _options, id) => (await load()).execute(invocation, id),
  );
  bind(
    withId("cancel", "cancel an action that has not run"),
    "linkedin actions cancel 3f9c",
    async (invocation, _options, id) => (await load()).cancel(invocation, id),
  );
  bind<WriteOptions>(
    withWriteOptions(withId("prepare", "prepare an action again from its stored text")),
    "linkedin actions prepare 3f9c",
    async (invocation, options, id) => (await import("./write.ts")).prepareAgain(invocation, id, options),
  );
  bind(
    withId("check", "look for evidence of an unknown outcome, read-only"),
    "linkedin actions check 3f9c",
    async (invocation, _options, id) => (await load()).check(invocation, id),
  );
  bind(
    withId("resolve", "settle an unknown outcome by your own word").addArgument(
      new Argument("<outcome>", "completed or failed").argParser(oneOf(["completed", "failed"])),
    ),
    "linkedin actions resolve 3f9c completed",
    async (invocation, _options, id, outcome) =>
      (await load()).resolve(invocation, id, outcome === "completed" ? "completed" : "failed"),
  );
  bind(
    actions
      .command("audit")
      .description("show an action's history, and verify the audit log")
      .argument("[id]", `${ID}; without one, all`),
    "linkedin actions audit 3f9c",
    async (invocation, _options, id) => (await load()).audit(invocation, id),
  );
}
