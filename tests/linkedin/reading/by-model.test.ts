import { expect, test } from "vitest";
import { extractFacts, extractRows, textsOf } from "../../../src/agent/extraction/index.ts";
import { numberLines } from "../../../src/agent/extraction/lines.ts";
import { readInvitations } from "../../../src/linkedin/invitations/read-invitations.ts";
import { readInbox } from "../../../src/linkedin/messaging/read-inbox.ts";
import { sectionsByModel } from "../../../src/linkedin/profile/by-model.ts";
import { linkTree } from "../../../src/page/snapshot.ts";
import { showThread } from "../../../src/workflows/conversations.ts";
import { sandboxOfPages, scriptModel } from "../../support/fixtures.ts";
import { appOf } from "../../support/in-process.ts";
import { ownProfile, sandboxOfRoutes } from "../../support/own-pages.ts";
import { inWarmBrowser } from "../../support/warm-browser.ts";

const QUICK = { PAGE_TIMEOUT_MS: "1000" };
const divs = (...texts: string[]) => texts.map((text) => `<div>${text}</div>`).join("");
const prose = (tag: string, count: number) =>
  Array.from({ length: count }, (_, at) => `${tag} ${at}: ${"a <long> sentence, ".repeat(15)}and its end.`);
const escaped = (texts: string[]) => texts.map((text) => text.replaceAll("<", "&lt;"));

/** What a model can do with one piece: find the lines that it is shown. */
function pieceOf(prompt: string) {
  const lines = [...prompt.matchAll(/^(\d+)\| (.*)$/gm)].map(([, number, text]) => ({
    at: Number(number),
    text: text as string,
  }));
  const all = (pattern: RegExp, from = 0, to = Infinity) =>
    lines.filter(({ at, text }) => at >= from && at < to && pattern.test(text)).map(({ at }) => at);
  const run = (...where: Parameters<typeof all>) =>
    all(...where).length > 0 ? [all(...where)[0], all(...where).at(-1)] : null;
  const rows = (start: RegExp, row: (at: number, end: number) => object) => ({
    results: all(start).map((at, index, starts) => row(at, starts[index + 1] ?? Infinity)),
  });
  return { prompt, all, run, rows };
}
type Answer = (piece: ReturnType<typeof pieceOf>) => object;
const overHttp = (answer: Answer) => (body: string) => {
  const { content } = JSON.parse(body).messages[0];
  return JSON.stringify(answer(pieceOf(typeof content === "string" ? content : content[0].text)));
};
const modelOf = (answer: Answer) => ({
  async complete({ messages }: { messages: { content: string }[] }) {
    const text = JSON.stringify(answer(pieceOf(messages[0]?.content ?? "")));
    return { text, finished: true, inputTokens: 0, outputTokens: 0 };
  },
});
const mainOf = (texts: string[]) =>
  linkTree({ tag: "main", children: texts.map((text) => ({ tag: "p", block: true, children: [text] })) });
const numbered = (texts: string[]) => numberLines(mainOf(texts), { skip: () => false });

test("rows come back whole wherever the pieces happen to end", async () => {
  for (let length = 0; length < 45; length++) {
    const roles = [length, 2, 45 - length, 0, 1].map((count, at) => ({
      title: `Role ${at}`,
      dates: `Dates ${at}`,
      description: prose("Did", count).join("\n") || undefined,
    }));
    const lines = numbered(
      roles.flatMap(({ title, dates, description }) => [title, dates, ...(description?.split("\n") ?? [])]),
    );
    const model = modelOf(({ rows, all, run }) =>
      rows(/^Role/, (at, end) => ({ title: at, dates: all(/^Dates/, at, end)[0], description: run(/^Did/, at, end) })),
    );
    const found = await extractRows(model, lines, {
      description: "",
      fields: { title: "line", dates: "line", description: "text" },
    });
    expect({ ...found, rows: found.rows.map(textsOf) }).toEqual({ rows: roles, isWhole: true, left: [] });
  }
});

test("a line that is not there, or that stands in another row, is dropped and the list is not whole", async () => {
  const results = [{ name: 1, place: 4 }, { name: "3", place: "lyon" }, { name: 99 }, { name: "Nobody" }];
  const found = await extractRows(
    modelOf(() => ({ results })),
    numbered(["Ada", "Leeds", "Bo", "Near Lyon"]),
    {
      description: "",
      fields: { name: "line", place: "line" },
    },
  );
  expect(found.rows.map(textsOf)).toEqual([{ name: "Ada" }, { name: "Bo", place: "Lyon" }]);
  expect(found.isWhole).toBe(false);
});

test("words that the page has only inside another word are not taken", async () => {
  const { values } = await extractFacts(
    modelOf(() => ({ place: "Nice", title: "Lead", name: "Ana Lee" })),
    numbered(["Ana Lee2nd", "Leadership coach in Venice", "Team lead, Acme"]),
    { description: "", fields: { place: "line", title: "line", name: "line" } },
  );
  expect(textsOf(values)).toEqual({ name: "Ana Lee", title: "lead" });
  expect(values.title?.first.number).toBe(3);
});

test("a profile's card that the model has read names the facts that it did not find", async () => {
  const box = await sandboxOfPages({ "/in/ada/": `<main>${divs("Ada Byron", "Mathematician")}</main>` }, QUICK);
  await scriptModel(box, JSON.stringify({ name: 1, headline: 2 }));
  const { profile } = (await box.run("profile", "ada", "--brief")).json;
  expect(profile).toMatchObject({ name: "Ada Byron", headline: "Mathematician", notRead: ["location"] });
});

test.for([
  { company: 2, employmentType: "Fulltime", isWhole: true },
  { company: "Acme", employmentType: undefined, isWhole: false },
])("a role is whole only if the rest of its company's line is read too: $company", async ({ company, ...wanted }) => {
  const root = mainOf(["Clerk", "Acme · Fulltime", "2020 - 2022 · 2 jr"]);
  const page = { url: "https://www.linkedin.com/in/ada/", status: 200, title: "", language: "nl", root };
  const model = modelOf(() => ({ experience: [1, 3], results: [{ title: 1, company, dates: "2020 - 2022" }] }));
  const { experience: roles, isWhole } = (await sectionsByModel(model, page, ["experience"])).experience!;
  expect({ employmentType: roles?.[0]?.employmentType, isWhole }).toEqual(wanted);
  expect(roles?.[0]?.dates).toBe("2020 - 2022 · 2 jr");
});

test("a text longer than all the pieces that may be asked about is said to be cut", async () => {
  const model = modelOf(({ run }) => ({ text: run(/^Did/) }));
  expect(
    (await extractFacts(model, numbered(prose("Did", 900)), { description: "", fields: { text: "text" } })).cut,
  ).toEqual(["text"]);
});

test("a long description and a profile's sections come back exact, from small requests without the chat", async () => {
  const [duties, about] = [prose("Duty", 60), prose("Bio", 25)];
  const chat = `<div role="dialog">A private word</div>`;
  const box = await sandboxOfPages(
    {
      "/jobs/view/4000000001/": `<main>${chat}${divs("Baker", "Crumb Ltd", ...escaped(duties))}<ul><li>Duty last <button>more</button></ul>${divs("Similar")}</main>`,
      "/in/ada/": `<main>${divs("Ada Byron", "Wie", ...escaped(about), "Werk", "Role A", "Firm X · Voltijd", "Did this<br>and that", "Role B", "Firm Y", "Kunde", "Skill 1")}<div><button>Alle 9</button></div></main>`,
    },
    QUICK,
  );
  const model = await scriptModel(
    box,
    overHttp(({ prompt, all, run, rows }) => {
      if (prompt.includes("each role"))
        return rows(/^Role/, (at, end) => ({ title: at, company: at + 1, description: run(/^Did/, at, end) }));
      if (prompt.includes("each skill")) return rows(/^Skill/, (skill) => ({ skill }));
      const sections = { about: run(/^Bio/), experience: run(/^(Role|Firm)/), skills: run(/^Skill/) };
      return { name: all(/^Ada/)[0], title: all(/^Baker/)[0], description: run(/^Duty/), ...sections };
    }),
  );
  expect((await box.run("jobs", "show", "4000000001")).json.job).toMatchObject({
    title: "Baker",
    description: [...duties, "- Duty last"].join("\n"),
    incompleteSections: [],
  });
  expect((await box.run("profile", "ada")).json.profile).toMatchObject({
    about: about.join("\n"),
    experience: [
      { title: "Role A", company: "Firm X", employmentType: "Voltijd", description: "Did this\nand that" },
      { title: "Role B", company: "Firm Y" },
    ],
    skills: ["Skill 1"],
    incompleteSections: ["education", "skills"],
  });
  expect(Math.max(...model.bodies.map((body) => Buffer.byteLength(body)))).toBeLessThan(6000);
  expect(model.bodies.join()).not.toContain("private word");
});

test("invitations fall back on the model, and conversations reach it only when asked, after a warning", async () => {
  const talk = `<main>${divs(`<a href="/in/ada/">Ada Byron</a>`, "Said hello", "Said more")}</main>`;
  const box = await sandboxOfRoutes({
    "/in/sam-okafor/": () => ownProfile(),
    "/mynetwork/invitation-manager/received/": () =>
      `<main><h1>Invitations</h1>${divs(`<a href="/in/ada/">Ada Byron</a> wants to connect`, "Said hi", "<button>Accept</button>", `<a href="/in/bo/"><img></a>`, "Bo Lind")}</main>`,
    "/messaging/compose/": () => talk,
    "/messaging/thread/2-abc/": () => talk,
  });
  Object.assign(box.env, QUICK);
  const model = await scriptModel(
    box,
    overHttp(({ prompt, rows, run }) =>
      prompt.includes("each message")
        ? rows(/^Said/, (at) => ({ text: [at, at], author: 1 }))
        : rows(/^(Ada|Bo)/, (at, end) => ({ name: at, note: run(/^Said/, at, end), preview: at + 1 })),
    ),
  );
  const warnings: [string, number][] = [];
  const app = appOf(box);
  const url = "https://www.linkedin.com/messaging/thread/2-abc/";
  await inWarmBrowser(async () => {
    await expect(showThread(app, url, { mode: "auto" })).rejects.toMatchObject({ code: "LINKEDIN_CHANGED" });
    await expect(app.read("auto", (it) => readInbox(it, { max: 5 }))).rejects.toMatchObject({
      code: "LINKEDIN_CHANGED",
    });
    expect(model.bodies).toEqual([]);
    const log = { ...app.log, warn: (text: string) => void warnings.push([text, model.bodies.length]) };
    const { conversations } = await app.read("model", (it) => readInbox({ ...it, log }, { max: 5 }));
    expect(conversations).toEqual([{ name: "Ada Byron", preview: "Said hello", unread: false }]);
    expect(warnings).toEqual([[expect.stringContaining("goes to your model's provider"), 0]]);
    expect((await showThread(app, url, { mode: "model" })).thread).toMatchObject({
      messages: ["Said hello", "Said more"].map((text) => ({ author: "Ada Byron", mine: false, text })),
      complete: false,
    });
    expect((await app.read("auto", (it) => readInvitations(it, { max: 5 }))).invitations).toEqual([
      { name: "Ada Byron", url: "https://www.linkedin.com/in/ada/", note: "Said hi" },
      { name: "Bo Lind", url: "https://www.linkedin.com/in/bo/" },
    ]);
  });
});
