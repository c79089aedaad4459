import { describe, expect, test } from "vitest";
import { COMPANIES } from "../../../fixtures/practice-site/companies.ts";
import { JOBS } from "../../../fixtures/practice-site/jobs.ts";
import { person, SELF } from "../../../fixtures/practice-site/people.ts";
import { THREADS, threadPath } from "../../../fixtures/practice-site/threads.ts";
import { readApplicationScreen } from "../../../src/linkedin/applying/dialog.ts";
import { invitationList } from "../../../src/linkedin/invitations/list.ts";
import { jobDescription } from "../../../src/linkedin/jobs/description.ts";
import { JOB_LISTS } from "../../../src/linkedin/jobs/list.ts";
import { jobPage } from "../../../src/linkedin/jobs/page.ts";
import { inboxList } from "../../../src/linkedin/messaging/inbox-list.ts";
import { readThreadPane } from "../../../src/linkedin/messaging/thread-pane.ts";
import { companyPage } from "../../../src/linkedin/people/company-page.ts";
import { peopleResults } from "../../../src/linkedin/people/results.ts";
import { SECTION_READERS } from "../../../src/linkedin/profile/section-readers.ts";
import { readTopCard } from "../../../src/linkedin/profile/top-card.ts";
import { valueOn } from "../../../src/linkedin/reading/reader.ts";
import { copyPage } from "../../../src/linkedin/report/page-copy.ts";
import { ORIGIN } from "../../../src/linkedin/urls.ts";
import type { Snapshot } from "../../../src/page/snapshot.ts";
import { sandbox, sandboxOfPages } from "../../support/fixtures.ts";
import { withViewer } from "../../support/in-process.ts";
import { HAS_SAVED_PAGES, laterSavedPages, savedPages } from "../../support/pages/saved-pages.ts";
import type { Sandbox } from "../../support/sandbox.ts";
import { PRACTICE_SECRETS, survivors } from "./report.setup.ts";

const NOBODY = { name: "Nobody", url: "", aliases: [] };
const ENUMS = new Set("state act kind notRead applyType".split(" "));

/** What every reader makes of a page, with each text reduced to the fact that it is there. */
function shapeOf(page: Snapshot) {
  const { pathname } = new URL(page.url);
  const thread = readThreadPane(page, NOBODY);
  const results = {
    card: readTopCard(page),
    sections: Object.values(SECTION_READERS).map((reader) => valueOn(reader, page)?.value),
    people: valueOn(peopleResults, page),
    job: [valueOn(jobPage, page)?.facts, valueOn(jobDescription, page)],
    jobs: pathname.startsWith("/jobs/search") && valueOn(JOB_LISTS.search, page),
    form: readApplicationScreen(page, undefined),
    company: pathname.startsWith("/company/") && valueOn(companyPage, page),
    invitations: valueOn(invitationList, page),
    inbox: valueOn(inboxList, page)?.rows,
    thread: thread && { ...thread, messages: thread.messages.map(({ body }) => body) },
  };
  const reduced = (key: string, value: unknown) => {
    if (typeof value === "object" && value && "children" in value) return "node";
    if (key === "degree" && /^\d..$/.test(String(value))) return value;
    if (key === "total" || key === "count") return typeof value;
    // A copy has other counts, by which a list may seem to go on, and has replaced the words that no reader knows.
    if (key === "labels" || (key === "more" && typeof value === "boolean")) return undefined;
    // The runs of white space in a line are no part of what is read.
    if (key === "pieces") return (value as { text: string }[]).filter(({ text }) => text.trim());
    return typeof value === "string" && value && !ENUMS.has(key) ? "text" : value;
  };
  return JSON.parse(JSON.stringify(results, reduced));
}

function look(box: Pick<Sandbox, "env" | "cwd">, paths: string[], before?: (at: number) => void) {
  return withViewer(box, async (viewer) => {
    const pages: Snapshot[] = [];
    for (const [at, path] of paths.entries()) {
      before?.(at);
      await viewer.open(new URL(path, ORIGIN).href);
      if (!before) await viewer.settled().then(() => viewer.scrollToEnd());
      pages.push(await (before ? viewer.look() : viewer.settled()));
    }
    return pages;
  });
}

/** Serves each page in turn, since several can have one address. */
async function replay(pages: { url: string; html: string }[]) {
  const served: Record<string, string> = {};
  const box = await sandboxOfPages(served);
  const put = (at: number) => Object.assign(served, { [new URL(pages[at]!.url, ORIGIN).pathname]: pages[at]!.html });
  return look(
    box,
    pages.map(({ url }) => url),
    put,
  );
}

test.for([
  { layout: "new" },
  { layout: "classic" },
  { layout: "new", language: "fi" },
  { unknownMarkup: true, language: "zh" },
] as const)(
  "nothing private of the practice site survives, and readers agree on the copy: %j",
  async (switches) => {
    const paths = [
      "/in/ana-ribeiro/",
      `/in/${SELF.slug}/`,
      "/search/results/people/?keywords=engineer",
      "/jobs/search/?keywords=engineer",
      `/jobs/view/${JOBS[1]!.id}/`,
      `/company/${COMPANIES[0]!.slug}/about/`,
      "/mynetwork/invitation-manager/received/",
      `/messaging/thread/${person("dev-raman").thread}/`,
      threadPath(THREADS.find(({ participants }) => participants.length > 1)!),
    ];
    const pages = await look(await sandbox(switches), paths);
    const copies = pages.map(copyPage);
    expect(survivors(pages.map(({ title }) => title).join(), PRACTICE_SECRETS)).toContain("Ribeiro");
    expect.soft(survivors(JSON.stringify(copies), PRACTICE_SECRETS)).toEqual([]);
    for (const [at, page] of (await replay(copies)).entries())
      expect.soft(shapeOf(page), paths[at]).toEqual(shapeOf(pages[at]!));
    const labels = { en: ["Connect", "More"], fi: ["Luo yhteys", "Lisää", "Viesti", "Työkokemus"], zh: ["发消息"] };
    expect(copies[0]!.clear).toEqual(expect.arrayContaining(labels["language" in switches ? switches.language : "en"]));
  },
  120_000,
);

test("an unknown label stays readable, without the name or the message in it", async () => {
  const html = `<html lang="nl"><title>Ilse de Wit | LinkedIn</title><main><h1>Ilse de Wit 🇳🇱</h1><p>Starling Bank</p>
    <button aria-label="Ilse de Wit uitnodigen voor een connectie">Connectie maken</button>
    <button aria-label="Bericht sturen naar Joris Quaal">Bericht</button><button>Femke Aalders</button>
    <p>ik ben morgen ziek</p><button aria-label="Opties voor ik ben morgen ziek"></button>
    <button aria-label="Reageren: geheim plan"></button><button>ilse@voorbeeld.nl</button>
    <a href="https://voorbeeld.nl/ilse" id="ilse-wit">weblog</a><a href="/in/about/?trk=geheim">x</a>
    <div role="button"><p>Bakkerij</p></div><button aria-label="Huidig bedrijf: Molen. Klik hier">Molen</button>
    <button><img alt="Teun de boer">Ik</button>
    <textarea aria-label="Schrijf een bericht">Connect 0612345678</textarea></main>`;
  const [copy] = (await replay([{ url: "/in/ilse-de-wit/", html }])).map(copyPage);
  expect(copy!.clear).toEqual([
    "Bericht",
    "Bericht sturen naar …",
    "Connectie maken",
    "Huidig bedrijf: …",
    "Ik",
    "Opties voor …",
    "Reageren: …",
    "Schrijf een bericht",
    "… uitnodigen voor een connectie",
    "… | LinkedIn",
  ]);
  const secrets =
    "Ilse Wit Joris Quaal Femke Aalders Teun boer Bakkerij Molen Starling morgen ziek geheim voorbeeld weblog about 0612345678 Connect";
  expect(survivors(copy!.html, secrets.split(" "))).toEqual([]);
  expect(copy!.html).not.toContain("🇳🇱");
});

describe.skipIf(!HAS_SAVED_PAGES)("on saved pages", () => {
  const kinds = "profile ownprofile details moremenu peoplesearch jobsearch job easyapply company".split(" ");
  const saved = [...savedPages(...kinds), ...laterSavedPages(...kinds)].filter(
    (page) => !page.expect.dialog?.includes("Sign in"),
  );
  const PRIVATE =
    /^(name|firstName|slug|firstSlug|id|firstJobId|title|company|headline|location|about|description|school)$/;

  test.for(saved)("$file", async ({ path, html, expect: wanted }) => {
    const secrets: string[] = [];
    JSON.stringify(wanted, function (key, value) {
      // A control's name is a label.
      if (typeof value === "string" && PRIVATE.test(key) && !this.role)
        secrets.push(value, ...(/name/i.test(key) ? value.split(" ").filter((word) => word.length > 2) : []));
      return value;
    });
    const [page] = await replay([{ url: path, html }]);
    const copy = copyPage(page!);
    expect.soft(survivors(JSON.stringify(copy), secrets)).toEqual([]);
    expect(shapeOf((await replay([copy]))[0]!)).toEqual(shapeOf(page!));
  });
});
