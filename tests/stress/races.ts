import { filled, ONE_PAGE } from "../support/applying.ts";
import { createSandbox } from "../support/sandbox.ts";
import { count } from "./tally.ts";

export const RACERS = 8;
const CHANGES_EACH = 10;

const racers = <T>(run: (racer: number) => Promise<T>) =>
  Promise.all(Array.from({ length: RACERS }, (_, racer) => run(racer)));

/** Races for the approval of a message, for that of an application, and then for one store. Gives the number of changes that were raced. */
export async function race(): Promise<number> {
  const box = await createSandbox({}, { BROWSER_WAIT_MS: "120000" });
  try {
    const id = await box.approved("message", "dev-raman", "Hello");
    const [template] = box.readStore().actions;
    const results = await racers(() => box.run("actions", "execute", id));
    const written = box.ledger();
    count("duplicates", written.length > 1, "the race for an approval");
    count(
      "wrong recipients or texts",
      written.some(({ to, text }) => to !== "dev-raman" || text !== "Hello"),
      "the race for an approval",
    );
    count(
      "COMPLETED without a write",
      written.length === 0 && results.some(({ status }) => status === 0),
      "the race for an approval",
    );
    count(
      "FAILED with a write",
      written.length > 0 && results.some(({ status }) => status === 1),
      "the race for an approval",
    );

    const submit = await filled(box, ONE_PAGE);
    await box.send("confirm", submit, "--later");
    const submits = await racers(() => box.run("actions", "execute", submit));
    const applications = box.ledger().length - written.length;
    count("duplicates", applications > 1, "the race for a submit");
    count(
      "COMPLETED without a write",
      applications === 0 && submits.some(({ status }) => status === 0),
      "the race for a submit",
    );
    count(
      "FAILED with a write",
      applications > 0 && submits.some(({ status }) => status === 1),
      "the race for a submit",
    );

    const store = box.readStore();
    const idOf = (racer: number, change: number) => `race-${racer}-${change}-`;
    const ids = Array.from({ length: RACERS * CHANGES_EACH }, (_, at) => idOf(at % RACERS, Math.floor(at / RACERS)));
    box.writeStore({
      ...store,
      actions: ids.map((each) => ({ ...template, id: each, status: "PENDING", approval: undefined })),
    });
    await racers(async (racer) => {
      for (let change = 0; change < CHANGES_EACH; change++) await box.run("actions", "cancel", idOf(racer, change));
    });
    const { entries, chain } = (await box.run("actions", "audit")).json;
    const { actions } = box.readStore();
    for (const each of ids) {
      const isKept =
        actions.some((action) => action.id === each && action.status === "CANCELLED") &&
        entries.some(({ actionId }) => actionId === each);
      count("lost records", !isKept || !chain.valid, `the race for the store, ${each}`);
    }
    return ids.length;
  } finally {
    await box.close();
  }
}
