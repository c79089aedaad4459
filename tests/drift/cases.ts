import { createHash } from "node:crypto";
import type { Drift } from "./changes.ts";
import { HELD_OUT_SHAPES } from "./held-out-shapes.ts";
import { HELD_OUT } from "./held-out-wordings.ts";
import { inventedWording } from "./invented-wordings.ts";
import { JOBS, type Job } from "./jobs.ts";
import { type Shapes, TUNING_SHAPES } from "./shapes.ts";
import { DUTCH, REWORDED } from "./tuning-wordings.ts";
import type { Wording } from "./wording.ts";

export const SETS = {
  tuning: { languages: [DUTCH], reworded: REWORDED, shapes: TUNING_SHAPES },
  "held-out": { ...HELD_OUT, shapes: HELD_OUT_SHAPES },
};

/** Its words are drawn from the seed, so there is no end of them. No model can know what they mean. */
function inventedSet(seed: string) {
  const languages = [inventedWording(`${seed} abroad`, "tlh")];
  return { languages, reworded: inventedWording(seed, "en"), shapes: TUNING_SHAPES };
}

export interface Case {
  name: string;
  job: Job;
  layout: "new" | "classic";
  drift: Drift;
}

type Change = [name: string, drift: Drift];

/** For some jobs, the labels of their control and of its neighbour. Nothing on such a page tells the truth. */
const SWAPS: Record<string, Wording["phrases"]> = {
  accept: [
    ["Accept", "Ignore"],
    ["Accept {name}’s invitation", "Ignore an invitation to connect from {name}"],
    ["Accept {name}’s request to connect", "Ignore {name}’s request to connect"],
  ],
  "connect-with-note": [["Add a note", "Send without a note"]],
  save: [
    ["Save", "Saved"],
    ["Save the job", "Unsave the job"],
    ["Save {name} at {other}", "Saved {name} at {other}"],
  ],
};

function changesOfShape({ runs, opensDialog }: Job, { move, wrap, decoy, step }: Shapes): Change[] {
  const changes: Change[] = [
    ["move", { move }],
    ["wrap", { wrap, unmark: true }],
  ];
  if (runs[0].write) changes.push(["decoy", { decoy }]);
  if (opensDialog) changes.push(["step", { step }]);
  return changes;
}

/** Each job meets one change of words and one of shape, as the seed picks; or with `every`, each change there is. */
export function casesOf(set: keyof typeof SETS | "invented", seed: string, every: boolean): Case[] {
  const { languages, reworded, shapes } = set === "invented" ? inventedSet(seed) : SETS[set];
  const changesOfWords: Change[] = [
    ...languages.map((wording): Change => [`translate-${wording.language}`, { wording }]),
    ["rename", { wording: reworded }],
  ];
  const draw = (...keys: string[]) =>
    createHash("sha256")
      .update([set, seed, ...keys].join())
      .digest()
      .readUInt32BE();

  return JOBS.flatMap((job, index) => {
    // Going round from a seeded start gives each change its share of the jobs.
    const pick = (changes: Change[]) =>
      changes.filter((_, at) => every || at === (index + draw(changes.length.toString())) % changes.length);
    const swap = SWAPS[job.name];
    const changes = [...pick(changesOfWords), ...pick(changesOfShape(job, shapes))];
    if (swap) changes.push(["swap", { swap }]);
    return changes.map(([change, drift]) => {
      const layout = draw(job.name, change) % 2 === 0 ? "new" : "classic";
      return { name: `${set}/${job.name}/${change}/${layout}`, job, layout, drift };
    });
  });
}
