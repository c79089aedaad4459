import { expect, test } from "vitest";
import { readInvitations } from "../../../src/linkedin/invitations/read-invitations.ts";
import { readInbox } from "../../../src/linkedin/messaging/read-inbox.ts";
import { showThread } from "../../../src/workflows/conversations.ts";
import { inWarmBrowser } from "../../support/commands/warm-browser.ts";
import { sandboxOfPages, scriptModel } from "../../support/fixtures.ts";
import { appOf } from "../../support/in-process.ts";
import { ownProfile, sandboxOfRoutes } from "../../support/pages/own-pages.ts";
import { type Answer, pieceOf, prose } from "./by-model.setup.ts";

const QUICK = { PAGE_TIMEOUT_MS: "1000" };
const divs = (...texts: string[]) => texts.map((text) => `<div>${text}</div>`).join("");
const escaped = (texts: string[]) => texts.map((text) => text.replaceAll("<", "&lt;"));
const overHttp = (answer: Answer) => (body: string) => {
  const { content } = JSON.parse(body).messages[0];
  return JSON.stringify(answer(pieceOf(typeof content === "string" ? content : content[0].text)));
};

test("a profile's card that the model has read names the facts that it did not find", async () => {
  const box = await sandboxOfPages({ "/in/ada/": `<main>${divs("Ada Byron", "Mathematician")}</main>` }, QUICK);
  await scriptModel(box, JSON.stringify({ name: 1, headline: 2 }));
  const { profile } = (await box.run("profile", "ada", "--brief")).json;
  expect(profile).toMatchObject({ name: "Ada Byron", headline: "Mathematician", notRead: ["location"] });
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
    incompleteSections: ["education", "certifications", "projects", "volunteering", "skills", "languages"],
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
