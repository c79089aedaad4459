import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../support/commands/command.ts";
import { sandboxOfRoutes } from "../../support/pages/own-pages.ts";
import { picking } from "./picking.ts";

const saved = (name: string) => {
  const path = resolve(ROOT, process.env.SAVED_PAGES_DIR ?? "../shared/pages", "../more-pages/writes-2", name);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
};

const PAGES = {
  "our own": {
    profile: `<main><section componentkey="com.linkedin.sdui.profile.card.refACoAA${"i".repeat(34)}Topcard"><h2>Ines Valente</h2><p>Planistka</p>
      <a aria-label="Zaproś użytkownika Ines Valente" href="/preload/custom-invite/?vanityName=ines-valente">Kontakt</a><button>Obserwuj</button></section></main>`,
    dialog:
      "<div role=dialog><p>Ines Valente</p><button>Dodaj notatkę</button><button>Wyślij bez notatki</button></div>",
  },
  saved: { profile: saved("profile-pl.html"), dialog: saved("invite-pl.html") },
};

test.for(["our own", "saved"] as const)(
  "on %s Polish pages, the word for Pending is asked about once it shows",
  async (name, { skip }) => {
    const { profile, dialog } = PAGES[name];
    if (!profile) skip("the saved pages are absent");
    let sent = 0;
    const polish = (body: string) => `<html lang=pl><title>Ines Valente | LinkedIn</title>${body}`;
    const box = await sandboxOfRoutes({
      "/in/ines-valente/": () =>
        polish(`${profile}<script>if (${sent}) for (const link of document.querySelectorAll("[href*=custom-invite]")) {
        link.textContent = "W toku"; link.ariaLabel = "W toku; kliknij, aby wycofać zaproszenie do Ines Valente"; }</script>`),
      "/preload/custom-invite/": () =>
        polish(`${dialog}<script>onclick = ({ target }) => target.textContent.includes("bez notatki") &&
        fetch("/invite", { method: "POST" }).then(() => document.querySelector("[role=dialog]").remove())</script>`),
      "/invite": () => String(++sent),
    });
    const says = { "without a note": "Wyślij bez notatki", "opens a box": "Dodaj notatkę", "is pending": "W toku" };
    const { status, screen } = await picking(box, ["connect", "ines-valente"], says);
    expect([status, sent]).toEqual([0, 1]);
    expect(screen).toContain("Invitation sent to Ines Valente: their profile shows the invitation as Pending");
  },
);

test.for([
  ["is picked", "Opgeslagen", 0, ["Opslaan", "Opgeslagen"]],
  ["is not", "none", 5, ["Opslaan"]],
] as const)(
  "where the list of saved jobs does not load and the word for Saved %s, the word for Save stays",
  async ([, word, exit, kept]) => {
    let [saves, loads] = [0, 0];
    const box = await sandboxOfRoutes({
      "/save": () => String(++saves),
      "/jobs/view/4100000001/": () => {
        loads++;
        return `<html lang=nl><title>Analist | Widgets | LinkedIn</title><main><section><a href="/company/widgets/">Widgets</a>
        <h1>Analist</h1><p>Widgets · Utrecht · 2 dagen geleden</p><button>Solliciteren</button>
        <button onclick="fetch('/save', { method: 'POST' }); this.textContent = 'Opgeslagen'">${saves ? "Opgeslagen" : "Opslaan"}</button></section></main>`;
      },
    });
    box.env.EVIDENCE_TIMEOUT_MS = undefined;
    const { status } = await picking(box, ["jobs", "save", "4100000001"], {
      "not saved yet": "Opslaan",
      "is saved": word,
    });
    expect([status, saves, loads]).toEqual([exit, 1, 3]);
    expect(new Set((await box.run("words", "list")).json.words.map(({ label }) => label))).toEqual(new Set(kept));
  },
);
