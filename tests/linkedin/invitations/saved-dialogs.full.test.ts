import { describe, expect, test } from "vitest";
import { sandboxOfRoutes } from "../../support/pages/own-pages.ts";
import { morePages, type SavedPage } from "../../support/pages/saved-pages.ts";
import { picking } from "../words/picking.ts";

const PAGES = [...morePages("writes"), ...morePages("writes-2")] as (SavedPage & { cases: SavedPage["expect"] })[];
const saved = (id: string) => PAGES.find(({ file }) => file === `${id}.html`);
const [first, withNote, polish] = ["invite-dialog", "invite-note", "invite-pl"].map(saved);

const profile = (button: string) => `<title>Ines Valente | LinkedIn</title><main>
  <section componentkey="com.linkedin.sdui.profile.card.refACoAA${"i".repeat(34)}Topcard">
  <h2>Ines Valente</h2><p>· 2nd</p><p>Planner</p>${button}<button>More</button></section></main>`;
const CONNECT =
  '<a href="/preload/custom-invite/?vanityName=ines-valente" aria-label="Invite Ines Valente to connect">Connect</a>';

/** What the site's scripts do, which a capture has lost. */
const SCRIPT = `
  const dialog = () => document.querySelector("[role=dialog]");
  oninput = ({ target: { value } }) => {
    dialog().querySelector("[aria-live]").textContent = value.length + "/200";
    dialog().querySelector("[aria-label='Send invitation']").disabled = !value || value.length > 200;
  };
  onclick = ({ target }) => {
    const { ariaLabel } = target.closest("button");
    if (ariaLabel === "Add a note") return dialog().replaceWith(next.content);
    const body = ariaLabel + ": " + dialog().querySelector("textarea")?.value;
    fetch("/click", { method: "POST", body }).then(() => dialog().remove());
  };`;

describe.skipIf(!first || !withNote)("the real dialog for an invitation's note", () => {
  test.for(Object.keys(withNote?.cases ?? { absent: true }))("%s", async (name) => {
    const { test: given, expected } = withNote!.cases[name];
    const clicks: string[] = [];
    const box = await sandboxOfRoutes({
      "/click": (body) => String(clicks.push(body)),
      "/in/ines-valente/": () => profile(clicks.length > 0 ? "<button>Pending</button>" : CONNECT),
      "/preload/custom-invite/": () =>
        `${first!.html}<template id=next>${withNote!.html}</template><script>${SCRIPT}</script>`,
    });
    const { json, confirmations } = await box.send("connect", "ines-valente", "--note", given.note);
    expect([json.error?.code ?? json.status, clicks, confirmations]).toEqual(
      expected.refused ? [expected.refused, [], 0] : ["COMPLETED", expected.clicks, 1],
    );
  });
});

test.skipIf(!polish)("the real Polish dialog sends with one click, once the user has picked its words", async () => {
  const { test: given, expected } = polish!.cases["connect, picking unknown words"];
  const clicks: string[] = [];
  const page = (body: string, script: string) =>
    `<html lang=pl><title>Ines Valente | LinkedIn</title>${body}<script>${script}</script>`;
  const pending = `for (const link of document.querySelectorAll("[href*=custom-invite]"))
    Object.assign(link, { textContent: "W toku", ariaLabel: "${given.pending.replace("{name}", "Ines Valente")}" })`;
  const record = `onclick = ({ target }) => fetch("/click", { method: "POST", body: target.closest("button").ariaLabel })
    .then(() => document.querySelector("[role=dialog]").remove())`;
  const box = await sandboxOfRoutes({
    "/click": (name) => String(clicks.push(name)),
    "/in/ines-valente/": () => page(saved(given.profile)!.html, clicks.length > 0 ? pending : ""),
    "/preload/custom-invite/": () => page(polish!.html, record),
  });
  const { status, screen } = await picking(box, ["connect", "ines-valente"], given.says);
  expect([status, clicks]).toEqual([0, expected.clicks]);
  expect(screen).toContain("Invitation sent to Ines Valente");
});
