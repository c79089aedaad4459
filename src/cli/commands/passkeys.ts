import type { App } from "../../app.ts";
import { row, warning } from "../../approval/decision.ts";
import { cautionFor, makerOf } from "../../approval/makers.ts";
import { idOf, type Passkey } from "../../approval/passkeys.ts";
import { AppError } from "../../errors.ts";
import { dayOf } from "../../system/local-time.ts";
import { approvalServerOf, confirmReset, requireYes } from "../confirmation.ts";
import type { Invocation } from "../invocation.ts";
import { type Report, saying } from "../report.ts";
import { requireTerminal } from "../terminal.ts";

const CODE_AGAIN = "Writes are then confirmed by the typed code, which a program with a shell can type too.";

const keptIn = ({ synced }: Passkey): string => (synced ? "synced between your devices" : "on one device");
const jsonOf = (key: Passkey): object => ({
  id: idOf(key),
  createdAt: key.createdAt,
  synced: key.synced,
  maker: makerOf(key),
  caution: cautionFor(key),
});
const listed = async ({ passkeys }: App): Promise<Report["json"]> => ({
  passkeys: (await passkeys.list()).map(jsonOf),
});

export async function list({ openApp }: Invocation): Promise<Report> {
  const keys = await (await openApp()).passkeys.list();
  return {
    json: { passkeys: keys.map(jsonOf) },
    text: (layout) =>
      [
        layout.list(
          [{ whole: "Id" }, { whole: "Added" }, "Maker", "Kept"],
          keys.map((key) => [idOf(key), dayOf(key.createdAt), makerOf(key), keptIn(key)]),
          "There is no passkey, so the typed code approves. Add one with `linkedin passkey add`.",
        ),
        ...keys.flatMap((key) => (cautionFor(key) ? layout.sentence(`${idOf(key)}: ${cautionFor(key)}`) : [])),
      ].join("\n\n"),
  };
}

export async function add({ openApp, terminal }: Invocation): Promise<Report> {
  requireTerminal("`linkedin passkey add`");
  const app = await openApp();
  const effect =
    "The new passkey can approve anything that is sent from your account. The typed code approves nothing.";
  const known = await app.passkeys.list();
  // A further key is asked about once it is made, so that an existing one signs for that very key.
  const { keys } =
    known.length > 0
      ? { keys: known }
      : await requireYes(app, terminal, {
          purpose: "add-passkey",
          record: [],
          title: "A new passkey",
          rows: [row("Then", effect), warning("Go on only if you have just run `linkedin passkey add` yourself.")],
        });
  const key = await approvalServerOf(app, terminal).enrol(keys);
  if (!key) throw new AppError("DECLINED", "No passkey was added.", "Run the command again when you are ready.");
  return saying(
    { passkey: jsonOf(key), ...(await listed(app)) },
    `Passkey ${idOf(key)} is added. From now on, nothing is sent without a passkey.`,
  );
}

export async function remove({ openApp, terminal }: Invocation, id: string): Promise<Report> {
  requireTerminal("`linkedin passkey remove`");
  const app = await openApp();
  const keys = await app.passkeys.list();
  const key = keys.find((candidate) => idOf(candidate) === id.trim().toLowerCase());
  if (!key) {
    const problem = `There is no passkey ${JSON.stringify(id.slice(0, 64))}.`;
    throw new AppError("NOT_FOUND", problem, "See the ids with `linkedin passkey list`.");
  }
  await requireYes(app, terminal, {
    purpose: "remove-passkey",
    record: { removed: idOf(key), of: keys.map(idOf) },
    title: "Removal of a passkey",
    rows: [
      row("Passkey", { text: idOf(key), style: "strong" }, `added ${dayOf(key.createdAt)}, ${keptIn(key)}`),
      ...(keys.length === 1 ? [warning(`It is your last one. ${CODE_AGAIN}`)] : []),
    ],
  });
  await app.passkeys.remove(key, keys);
  return saying(await listed(app), `Passkey ${idOf(key)} is removed here. You can delete it from your device too.`);
}

export async function reset({ openApp, terminal }: Invocation): Promise<Report> {
  requireTerminal("`linkedin passkey reset`");
  const app = await openApp();
  await confirmReset(app, terminal, {
    title: "Reset of your passkeys",
    rows: [warning(`This signs you out of LinkedIn on this computer, and removes every passkey. ${CODE_AGAIN}`)],
  });
  // The session goes first, so that it is never left unguarded.
  await app.site.signOut();
  app.passkeys.reset();
  return saying(
    { signedIn: false, passkeys: [] },
    "Signed out, and no passkey is left. Next: `linkedin passkey add`, and then `linkedin login`.",
  );
}
