import fc from "fast-check";
import { expect, test } from "vitest";
import { drawField } from "../../../fixtures/practice-site/apply-fields.ts";
import { drawNewField } from "../../../fixtures/practice-site/apply-fields-new.ts";
import { stepsOf } from "../../../fixtures/practice-site/apply-forms.ts";
import { job } from "../../../fixtures/practice-site/jobs.ts";
import type { Field } from "../../../src/agent/form.ts";
import { readApplicationScreen } from "../../../src/linkedin/applying/dialog.ts";
import { VARIED } from "../../support/applying.ts";
import { sandboxOfPages } from "../../support/fixtures.ts";
import { withViewer } from "../../support/in-process.ts";
import { capturedForms } from "../../support/pages/captured-forms.ts";

const SEED = 20_261_225;
const MUTANTS_PER_FORM = Number(process.env.MUTANTS_PER_FORM ?? 20);
const KINDS = ["drop a label", "rename a role", "wrap", "reorder", "add a decoy"] as const;

const ownForms = ([undefined, "plain", "framed"] as const).flatMap((newApplyForm) => {
  const switches = { newApplyForm, prefilledVisa: true };
  const draw = newApplyForm ? drawNewField : drawField;
  return stepsOf(switches, job(VARIED)).map(({ title, fields }) => ({
    id: `${newApplyForm ?? "classic"} ${title}`,
    company: "Acme",
    html: `<dialog open aria-label="Apply to Acme"><h2>Apply to Acme</h2><div><h3>Resume and questions</h3>
      ${fields.map((field) => draw(switches, { screen: 0, values: {}, uploads: [] }, field).source).join("")}
      </div><footer><button>Next</button></footer></dialog>`,
  }));
});

const realForms = capturedForms().map(({ id, html, cases }) => ({
  id,
  html,
  company: Object.values(cases)[0].test.company,
}));

/** Shows the form with the first box of each question chosen, and changes it. It runs in the page. */
function showMutant({ html, changes }: { html: string; changes: [(typeof KINDS)[number], number][] }) {
  document.body.innerHTML = html;
  const form = document.querySelector("dialog, [role=dialog]")!;
  const all = (selector: string) => [...form.querySelectorAll<HTMLInputElement>(selector)];
  for (const box of all("fieldset").map((group) => group.querySelector("input"))) if (box) box.checked = true;
  const done: string[] = [];
  for (const [kind, number] of changes) {
    const pick = <T>(items: T[], salt = 1) => items[Math.floor(number / salt) % items.length];
    const questions = all(".field, [componentkey^=easyApplyFieldFocus], .fb-dash-form-element");
    const inputs = all("input:not([type=file]), select, textarea");
    let target: Element | undefined;
    if (kind === "drop a label") {
      target = pick(all("label, legend, input[aria-label], [role=radio][aria-label], [componentkey] p"));
      if (target?.hasAttribute("aria-label")) target.removeAttribute("aria-label");
      else target?.replaceChildren();
    } else if (kind === "rename a role") {
      target = pick([...inputs, ...all("fieldset, [role=radio]")]);
      target?.setAttribute("role", pick(["menuitemradio", "slider", "presentation", "list", "button"], 97)!);
    } else if (kind === "wrap") {
      target = pick([...inputs, ...all("p, fieldset, label, fieldset div"), ...questions]);
      const wrapper = Object.assign(document.createElement("div"), { id: "wrapper" });
      target?.replaceWith(wrapper);
      wrapper.append(target ?? "");
    } else if (kind === "reorder") {
      const rows = all("fieldset div").filter((row) => row.nextElementSibling?.querySelector("input"));
      target = pick([...questions, ...rows.filter((row) => row.querySelector("input"))]);
      if (target?.nextElementSibling?.querySelector("input, select")) target.before(target.nextElementSibling);
    } else {
      target = pick(questions);
      const decoys = [
        "<p>Did you know that most employers answer?</p>",
        "<input type=radio hidden checked aria-label=Yes>",
        "<input type=date>",
        "<div><input type=checkbox checked></div>",
        "<div><label><input type=checkbox checked>Decoy</label></div>",
      ];
      target?.insertAdjacentHTML(pick(["beforebegin", "afterend"] as const, 13)!, pick(decoys, 97)!);
    }
    done.push(`${kind} (${number}): ${target?.outerHTML.slice(0, 200)}`);
  }
  return done;
}

/** What a preview would say, in any order. A list of files is known by what it takes, since it may have no label. */
function meaningOf(fields: Field[]) {
  return fields
    .filter(({ label }) => label !== "Decoy")
    .map(({ label, kind, takes, options, value }) =>
      JSON.stringify([kind === "file" ? takes : label, kind, options.toSorted(), value]),
    )
    .sort();
}

test("a form whose markup is changed is read as before or refused, and never misread", async () => {
  const box = await sandboxOfPages({ "/feed/": "<title>Feed</title>" });
  const mutants = fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.noBias(fc.nat(1e6))), { minLength: 1, maxLength: 2 });
  const tally = { right: 0, refused: 0, misread: [] as unknown[] };
  await withViewer(box, async (viewer) => {
    await viewer.open("https://www.linkedin.com/feed/");
    for (const [at, { id, html, company }] of [...ownForms, ...realForms].entries()) {
      const read = async (changes) => {
        const done = await viewer.tab.page.evaluate(showMutant, { html, changes });
        return { done, screen: readApplicationScreen(await viewer.look(), company) };
      };
      const { screen: original } = await read([]);
      expect([id, original?.unread, original!.fields.length > 0]).toEqual([id, undefined, true]);
      const meant = meaningOf(original!.fields);
      for (const changes of fc.sample(mutants, { seed: SEED + at, numRuns: MUTANTS_PER_FORM })) {
        const { done, screen } = await read(changes);
        const got = meaningOf(screen?.fields ?? []);
        const [lost, gained] = [meant.filter((it) => !got.includes(it)), got.filter((it) => !meant.includes(it))];
        if (!screen || screen.unread) tally.refused++;
        else if (got.join() === meant.join()) tally.right++;
        else tally.misread.push(JSON.stringify({ id, done, lost, gained }));
      }
    }
  });
  expect(tally.misread).toEqual([]);
  // Refusing everything would be safe, and useless.
  expect(tally.right).toBeGreaterThan(tally.refused);
});
