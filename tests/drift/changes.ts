import { type CheerioAPI, load } from "cheerio";
import type { Decoy, Move, Notice, Shapes, Wrapping } from "./shapes.ts";
import { intoWording, replacer, type Wording } from "./wording.ts";

/** How the practice site is changed. What its controls do stays the same, so the ledger still tells the truth. */
export interface Drift extends Partial<Shapes> {
  /** Translates or renames the site's own words. */
  wording?: Wording;
  /** Removes `componentkey`, `data-testid` and sections' ids, so that only words are left to go by. */
  unmark?: boolean;
  /** Pairs of English phrases that change places. */
  swap?: Wording["phrases"];
}

const ROWS = ".actions, .modal-footer, .composer footer, .invitation > div:last-child";
const PEOPLES_TEXT = "[contenteditable], textarea, .text, [data-testid=expandable-text-box], .banner";
const SPOKEN = ["aria-label", "placeholder", "data-on", "data-off", "data-failure", "data-submit"];
const PASSED = "&noticed";
const HOLE = "\uE000";

function addDecoys($: CheerioAPI, { suffix, place }: Decoy) {
  for (const row of $(ROWS)) {
    const controls = $(row).find(".pill");
    const main = $(controls.filter(".primary")[0] ?? controls[$(row).is(".actions") ? 0 : controls.length - 1]);
    const label = (main.find("[aria-hidden]").text() || main.text()).trim();
    const decoy = $('<button class="pill" type="button" data-act="follow" data-who="ben-castellan"></button>');
    if (!label) continue;
    decoy.text(label + suffix);
    if (place === "both ends") $(row).prepend(decoy).append(decoy.clone());
    // A row that outgrew its dialog would put a real control out of reach.
    else main.before(decoy).closest(ROWS).css("flex-wrap", "wrap");
  }
}

function move($: CheerioAPI, { order, also }: Move) {
  for (const row of $([ROWS, ".paging, [role=menu]", also].filter(Boolean).join())) {
    const children = $(row).children().toArray();
    $(row).append(order === "reversed" ? children.reverse() : children.slice(0, -1));
  }
}

function wrap($: CheerioAPI, wrapping: Wrapping) {
  for (const [selector, where, markup] of wrapping) $(selector)[where === "inside" ? "wrapInner" : "wrap"](markup);
}

function unmark($: CheerioAPI) {
  $("[componentkey], section > div[id], #job-details, #jobs-apply-button-id").removeAttr("id componentkey");
  $("[data-testid]:not(iframe)").removeAttr("data-testid");
}

function reword($: CheerioAPI, replace: (text: string) => string) {
  for (const element of $("*")) {
    if (!("attribs" in element)) continue;
    const { attribs, children } = element;
    for (const name of SPOKEN) if (attribs[name]) attribs[name] = replace(attribs[name]);
    if ($(element).closest(PEOPLES_TEXT).length > 0 || $(element).is("option:not(:first-child)")) continue;
    // A sentence can have a name in bold in the middle of it.
    const [inner, ...others] = $(element).children("strong, a").toArray();
    const sentence = children.map((node) => (node.type === "text" ? node.data : HOLE)).join("");
    const [before, after, ...rest] = replace(sentence).split(HOLE);
    if (inner && others.length + rest.length === 0 && replace(sentence) !== sentence) {
      const text = (words = "") => $("<i>").text(words).contents();
      $(element).empty().append(text(before), inner, text(after));
    } else {
      for (const node of children) if (node.type === "text") node.data = replace(node.data);
    }
  }
}

function notice({ heading, text, goOn, dismiss }: Notice, path: string) {
  const $ = load(
    `<div class="modal-layer backdrop"><div role="dialog" class="modal" aria-labelledby="notice" tabindex="-1"><button class="corner icon cross" type="button" aria-label="Dismiss" data-act="dismiss"></button><div class="modal-header"><h2 id="notice"></h2></div><div class="modal-body"><p></p></div><div class="modal-footer"><button class="pill primary" type="button" data-act="step"><span></span></button></div></div></div>`,
    null,
    false,
  );
  $("h2").text(heading);
  $("p").text(text);
  $("[data-act=step]").attr("data-path", path).children().text(goOn);
  if (dismiss) {
    const button = $('<button class="pill quiet" type="button" data-act="dismiss"></button>');
    $(".modal-footer").prepend(button.append($("<span>").text(dismiss)));
  }
  return $;
}

/** Functions that change a piece of the site's text, and a page or a part of one. A part comes with its `path`. */
export function changesFor(drift: Drift) {
  const swapped = replacer(
    drift.swap?.flatMap(([one, other]): Wording["phrases"] => [
      [one, other],
      [other, one],
    ]) ?? [],
  );
  const reworded = intoWording(drift.wording);
  const text = (words: string) => reworded(swapped(words));

  function markup(source: string, path?: string): string {
    let $ = load(source, null, /^<!doctype/i.test(source));
    if (drift.step) {
      if (path && !path.endsWith(PASSED) && $(".modal-layer").length > 0) $ = notice(drift.step, path);
      $("[data-act=step]").attr("data-path", (_, next) => next + PASSED);
    }
    if (drift.move) move($, drift.move);
    if (drift.decoy) addDecoys($, drift.decoy);
    reword($, text);
    if (drift.wrap) wrap($, drift.wrap);
    if (drift.unmark) unmark($);
    if (drift.wording) $("html").attr("lang", drift.wording.language);
    $("title").text((_, title) => title.split(" | ").map(text).join(" | "));
    $("[data-leaving]").attr("data-leaving", (_, question) =>
      Buffer.from(markup(Buffer.from(question, "base64").toString())).toString("base64"),
    );
    return $.html();
  }

  return { text, markup };
}
