import { Argument } from "commander";
import type { Commands } from "./invocation.ts";
import type { McpFlags } from "./mcp.ts";
import { HOST_NAMES } from "./mcp-hosts.ts";
import { oneOf, wholeNumber } from "./options.ts";

/** Trying the tool, signing in and out, and checking the set-up. */
export function addAccountCommands({ program, bind }: Commands): void {
  const load = (): Promise<typeof import("./account.ts")> => import("./account.ts");
  program.commandsGroup("Set up:");
  bind<{ serve?: boolean; port?: number }>(
    program
      .command("demo")
      .description("try it on a local practice site, with no account or key")
      .option("--serve", "keep the practice site up, for any command to use")
      .option("--port <port>", "the practice site's port (default: any free one)", wholeNumber(1, 65_535)),
    "linkedin demo --serve",
    async (invocation, options) => (await import("./demo.ts")).demo(invocation, options),
  );
  bind(
    program.command("login").description("sign in, by hand, in a browser window"),
    "linkedin login",
    async (invocation) => (await load()).login(invocation),
  );
  bind(
    program.command("logout").description("forget the session on this computer"),
    "linkedin logout",
    async (invocation) => (await load()).logout(invocation),
  );
  bind(
    program.command("whoami").description("show which account is signed in"),
    "linkedin whoami --json",
    async (invocation) => (await load()).whoami(invocation),
  );
  bind<{ live?: boolean; connection?: string }>(
    program
      .command("doctor")
      .description("check the set-up, or with --live the site, and say how to mend it")
      .argument("[person]", "with --live: whom to dry-run an invitation and a message for")
      .option("--live", "check, read-only, which parts still match the site")
      .option("--connection <person>", "with --live: a connection, to dry-run the message for instead"),
    "linkedin doctor --live ana-ribeiro --connection dev-raman",
    async (invocation, { live, connection }, person: string | undefined) =>
      live || person || connection
        ? (await import("./doctor-live.ts")).doctorLive(invocation, { live, person, connection })
        : (await import("./doctor.ts")).doctor(invocation),
  );
  bind<McpFlags>(
    program
      .command("mcp")
      .description("serve an AI assistant over MCP, on standard input and output")
      .option("--read-only", "offer only the tools that read")
      .option("--print-config [host]", `print the entry for a host: ${HOST_NAMES.join(", ")}`, oneOf(HOST_NAMES)),
    "linkedin mcp --print-config\nlinkedin mcp --print-config cursor --read-only",
    async (invocation, flags) => (await import("./mcp.ts")).mcp(invocation, flags),
  );
  bind(
    program
      .command("completion")
      .description("print a script that completes commands in your shell")
      .addArgument(new Argument("<shell>").choices(["bash", "zsh", "fish", "powershell"])),
    "linkedin completion bash >> ~/.bashrc",
    async (_invocation, _options, shell) => (await import("./completion.ts")).script(shell),
  );
  // The script calls this, with the words that have been typed so far.
  bind(
    program.command("complete", { hidden: true }).argument("[words...]"),
    "linkedin complete -- jobs ''",
    async (_invocation, _options, ...typed) => (await import("./completion.ts")).suggest(program, typed.flat()),
  );
}
