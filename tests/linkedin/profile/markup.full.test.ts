import { expect, test } from "vitest";
import { IMPATIENT, sandboxOfPages } from "../../support/fixtures.ts";
import { ACCOUNT_ID } from "../../support/pages/own-pages.ts";

const HOME = "/in/ada-byron/";
const lines = (...texts: string[]) => texts.map((text) => `<p>${text}</p>`).join("");
const card = (key: string, content = "") =>
  `<div componentkey="com.linkedin.sdui.profile.card.ref${ACCOUNT_ID}${key}">${content}</div>`;
const entry = (content: string) => `<div componentkey="entity-collection-item-1">${content}</div>`;
const editing = (section: string, content: string) =>
  `<a href="${HOME}details/${section}/edit/forms/7/"><div>${content}</div></a>`;
const longText = (text: string) => `<p><span data-testid="expandable-text-box">${text}</span></p>`;
const showAll = (title: string) => `<h2>${title}</h2><a href="${HOME}details/${title.toLowerCase()}/">Show all</a>`;

const TOP = card(
  "Topcard",
  `<div><div><h2>Ada Byron</h2><p>just Ada</p></div><p>Analyst</p><div>${lines("Leeds", "·", "<a href='#'>Yhteystiedot</a>")}</div></div>`,
);
const STRANGERS = `<h3>More people</h3><ul><li><a href="/in/tom-reyl/">${lines("Tom Reyl", "Baker")}</a></li></ul>`;

async function profileOf(content: string, details: Record<string, string> = {}) {
  const pages = Object.entries(details).map(([name, page]) => [`${HOME}details/${name}/`, `<main>${page}</main>`]);
  const box = await sandboxOfPages({ [HOME]: `<main>${content}</main>`, ...Object.fromEntries(pages) }, IMPATIENT);
  return (await box.run("profile", HOME)).json.profile;
}

test("one's own sections are read from their pages, with what a company gives once", async () => {
  const roles = [lines("Lead", "Jan 2022 - Present", "Remote"), lines("Clerk", "Internship", "2020 - 2021")];
  const profile = await profileOf(
    `${TOP}<div>${card("About")}${["Experience", "Education", "Skills"].map((name) => card(name, showAll(name))).join("")}</div>`,
    {
      experience: card(
        "ExperienceDetailsSection",
        lines("Kokemus") +
          entry(`${lines("Fernhill", "Full-time · 4 yrs 2 mos", "York")}
            <ul><li><ul>${roles.map((role) => `<li>${editing("experience", role)}</li>`).join("")}</ul></li></ul>`) +
          entry(`${editing("experience", lines("Guide", "Expo 2020 · Seasonal", "2019"))}<p>A note from the site</p>
            ${longText("Led <a href='https://example.org/'>tours</a>.")}<a href="https://example.org/">${lines("A caption")}</a>`),
      ),
      education: card(
        "EducationDetailsSection",
        `<p>Koulutus</p><div>${editing("education", lines("Moor College"))}<p>Activities and societies: Chess</p></div>
          <div>${editing("education", lines("Dale School", "Diploma", "2010 – 2014"))}</div>`,
      ),
      skills: `<div>${entry(editing("skills", lines("Audits")))}${entry(`<p>Tax</p><a href="${HOME}details/skills/edit/forms/2/">Edit</a>`)}</div>
        ${card("SupportedLocales", lines("Profile language", "English"))}<div>${STRANGERS}</div>`,
    },
  );
  expect(profile).toEqual({
    name: "Ada Byron",
    url: `https://www.linkedin.com${HOME}`,
    headline: "Analyst",
    location: "Leeds",
    connectionState: "unknown",
    openToWork: false,
    experience: [
      {
        title: "Lead",
        company: "Fernhill",
        employmentType: "Full-time",
        dates: "Jan 2022 - Present",
        location: "Remote",
      },
      { title: "Clerk", company: "Fernhill", employmentType: "Internship", dates: "2020 - 2021", location: "York" },
      { title: "Guide", company: "Expo 2020", employmentType: "Seasonal", dates: "2019", description: "Led tours." },
    ],
    education: [
      { school: "Moor College", description: "Activities and societies: Chess" },
      { school: "Dale School", degree: "Diploma", dates: "2010 – 2014" },
    ],
    skills: ["Audits", "Tax"],
    incompleteSections: [],
  });
});

test.for([
  ["an empty card", `${card("Skills")}${STRANGERS}`],
  ["a bare heading", `<h2>Skills</h2>${STRANGERS}`],
  ["a heading that nothing ends", `<h2>Skills</h2><ul><li>Tom Reyl</li></ul>`],
  ["a section that runs on", `<section><h2>Skills</h2>${STRANGERS}</section>`],
])("what follows %s is not taken for skills", async ([, content]) => {
  const profile = await profileOf(TOP + content);
  expect(profile.skills).toBeUndefined();
  expect(profile.incompleteSections).toContain("skills");
});

test("what is not understood is left out and named", async () => {
  const profile = await profileOf(`${card("Topcard", "<h2>Ada Byron</h2><button>More</button>")}
    <section><h2>Experience</h2>${entry(lines("Clerk", "Fernhill", "2020 - 2021"))}
      ${entry(lines("Moorside", "3 yrs", "Lead", "2018 - 2019", "Clerk", "2016 - 2018"))}</section>
    <section><h2>Education</h2>${lines("School", "Degree", "2019 - 2023")}<button>Add education</button></section>`);
  expect(profile.experience).toEqual([{ title: "Clerk", company: "Fernhill", dates: "2020 - 2021" }]);
  expect(profile.education).toBeUndefined();
  expect(profile).toMatchObject({ notRead: ["headline", "location"], incompleteSections: ["experience", "skills"] });
});

const ADD_SKILL = "document.querySelector('ul').innerHTML += '<li>Payroll</li>'; this.remove()";

test.for([
  ["falls short of the count", "", ["Audits", "Tax"], true],
  [
    "meets the count after its button",
    `<button onclick="${ADD_SKILL}">Show more results</button>`,
    ["Audits", "Tax", "Payroll"],
    false,
  ],
] as const)("a section's page that %s", async ([, button, skills, isIncomplete]) => {
  const profile = await profileOf(TOP + card("Skills", showAll("Skills").replace("Show all", "Show all 3 skills")), {
    skills: `<section><h2>Skills</h2><ul><li>Audits</li><li>Tax</li></ul>${button}</section>`,
  });
  expect([profile.skills, profile.incompleteSections.includes("skills")]).toEqual([skills, isIncomplete]);
});
