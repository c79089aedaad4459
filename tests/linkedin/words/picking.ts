import type { Sandbox } from "../../support/sandbox.ts";

/** Runs a command with no model, as a user who confirms everything, and picks the labels that `says` gives by meaning. */
export async function picking(box: Sandbox, args: string[], says: Record<string, string>) {
  const command = box.terminal(args, 1000);
  for (;;) {
    const asked = await command.expect(
      /Which is (.*)\?\n.*Its number.*\n((?: +\d+\) .*\n)+) +0\) None|Proceed\? \(y\/N\)|Type the code (\w{6})/,
    );
    if (!asked) return command.done;
    const [, meaning, labels = "", code] = asked;
    const wanted = Object.entries(says).find(([part]) => meaning?.includes(part))?.[1];
    const line = labels.split("\n").find((each) => wanted && each.includes(wanted));
    await command.answer(meaning ? (/\d+/.exec(line ?? "")?.[0] ?? "") : (code ?? "y"));
  }
}
