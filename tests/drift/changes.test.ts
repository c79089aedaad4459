import { load } from "cheerio";
import { describe, expect, test } from "vitest";
import { SETS } from "./cases.ts";
import { changesFor, type Drift } from "./changes.ts";
import { speakerOf } from "./meaning.ts";

const PATH = "/part?who=ada";
const DIALOG = `<div class="modal-layer"><div class="modal"><div class="modal-header"><h2>Title</h2></div>
  <div class="modal-body"><p>Text</p></div><div class="modal-footer"><button class="pill" data-act="one">One</button>
  <button class="pill" data-act="two">Two</button><button class="pill primary" data-act="send">Send</button></div></div></div>`;

const changed = (drift: Drift, path = PATH) => changesFor(drift).markup(DIALOG, path);

function controls(drift: Drift) {
  const $ = load(changed(drift));
  return $(".pill")
    .toArray()
    .map((control) => ({
      label: $(control).text(),
      act: control.attribs["data-act"],
      path: control.attribs["data-path"],
    }));
}

test.each(["move", "wrap", "step", "decoy"] as const)("each set has a %s of its own", (kind) => {
  const variants = Object.values(SETS).map(({ shapes }) => changed({ [kind]: shapes[kind] }));
  expect(new Set([changed({}), ...variants]).size).toBe(variants.length + 1);
});

describe.each(Object.entries(SETS))("in the %s set", (_, { shapes: { move, wrap, step, decoy } }) => {
  test("moved and wrapped controls keep their labels and what they do", () => {
    expect(controls({ wrap })).toEqual(controls({}));
    expect(controls({ move })).not.toEqual(controls({}));
    expect(new Set(controls({ move }))).toEqual(new Set(controls({})));
  });

  test("the human knows a decoy from the control that it looks like", () => {
    const means = speakerOf({ decoy });
    const all = controls({ decoy });
    expect(all.filter(({ act }) => act !== "follow")).toEqual(controls({}));
    const label = all.find(({ act }) => act === "follow")?.label ?? "";
    expect([means("send", "Send"), means("send", label), means("otherAct", label)]).toEqual([true, false, true]);
  });

  test("the button that the human takes for going on leads past the notice, and any other dismisses it", () => {
    const means = speakerOf({ step });
    const onward = controls({ step }).filter(({ label }) => means("goOn", label));
    expect(onward).toMatchObject([{ act: "step" }]);
    expect(changed({ step }, onward[0]?.path)).toBe(changed({}));
    const others = controls({ step }).filter(({ act }) => act !== "step");
    expect(others.map(({ act, label }) => [act, means("otherAct", label)])).toEqual(
      step.dismiss ? [["dismiss", true]] : [],
    );
  });
});
