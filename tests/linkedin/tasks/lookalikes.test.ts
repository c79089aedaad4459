import { expect, test } from "vitest";
import { invitationList } from "../../../src/linkedin/invitations/list.ts";
import { jobPage } from "../../../src/linkedin/jobs/page.ts";
import { companyPage } from "../../../src/linkedin/people/company-page.ts";
import { degreeIn, isBadgeLine, withoutDegree } from "../../../src/linkedin/people/degree.ts";
import { spelledNameIn } from "../../../src/linkedin/people/names.ts";
import { peopleResults } from "../../../src/linkedin/people/results.ts";
import { looksLikeCounts } from "../../../src/linkedin/posts/counts.ts";
import { isDateRange } from "../../../src/linkedin/profile/entries.ts";
import { SECTION_READERS } from "../../../src/linkedin/profile/section-readers.ts";
import { readTopCard } from "../../../src/linkedin/profile/top-card.ts";
import { dateOfDay } from "../../../src/linkedin/reading/dates.ts";
import { runReader, valueOn } from "../../../src/linkedin/reading/reader.ts";
import { block, button, type Children, div, link, list, p, page } from "../../support/trees.ts";

// What members write can look like the site's own words.

const job = (company: string, ...kinds: string[]) =>
  runReader(
    jobPage,
    page(
      "/jobs/view/4100000001/",
      p(link("/company/employer/", company)),
      block("h1", "heading", ["Clerk"]),
      div(...kinds.map(button)),
      div(button("Easy Apply"), button("Share")),
    ),
  );

test("a company that is called Remote does not make its jobs remote", () => {
  expect(job("Remote", "Hybrid", "Full-time").value?.facts).toMatchObject({ company: "Remote", workType: "Hybrid" });
  expect(job("Remote", "Full-time").value?.facts.workType).toBeUndefined();
  expect(job("Remote", "Remote").value?.facts.workType).toBe("Remote");
});

test("an English job's kind counts as not read only beside a label that is not known", () => {
  expect(job("Fernhill", "From anywhere", "Full-time").notRead).toEqual(["workType"]);
  expect(job("Fernhill", "Full-time").notRead).toEqual([]);
});

test("a headline that ends in 'ago' is not an invitation's age", () => {
  const [headline, age] = ["Left banking 10 years ago", "Sent 2 weeks ago"];
  const row = list(p(link("/in/ada/", "Ada Byron")), p(headline), p(age), button("Withdraw"));
  const found = valueOn(invitationList, page("/mynetwork/invitation-manager/sent/", row));
  expect(found?.rows).toMatchObject([{ name: "Ada Byron", headline, age, note: undefined }]);
});

test.each([
  [["Close ones: 3", "The rest: 2"], true],
  [["Close ones: 3", "The rest: 0"], false],
  [["Focused (3)", "Other (2)"], false],
  [["All (3)", "Mutual connections (2)"], false],
])("with the tabs %s, invitations may lie on one that is not known: %s", (tabs, hasUnknownTab) => {
  const row = list(p(link("/in/ada/", "Ada Byron")), p("Clerk"), button("Accept"));
  const found = valueOn(invitationList, page("/mynetwork/invitation-manager/received/", div(...tabs.map(button)), row));
  expect(found).toMatchObject({ rows: [{ name: "Ada Byron" }], extra: { hasUnknownTab } });
});

test("'No results found' in a headline or a chat does not empty a search", () => {
  const notice = "No results found? I mend search";
  const search = (...children: Children) => valueOn(peopleResults, page("/search/results/people/", ...children))?.rows;
  const row = (headline: string) => list(p(link("/in/ada/", "Ada Byron")), p(headline));
  expect(search(div("People", row(notice)))).toMatchObject([{ name: "Ada Byron", headline: notice }]);
  expect(search(row("Clerk"), block("div", "dialog", [p(notice)]))).toHaveLength(1);
  expect(search(p("No results found"), row("Clerk"))).toEqual([]);
});

test("an overview that is followed by no fact, and so is not read, is named", () => {
  const heading = (text: string) => block("h2", "heading", [text]);
  const facts = [heading("Fernhill"), heading("Industry"), p("Farming")];
  const unread = (...children: Children) => {
    const shown = { ...page("/company/fernhill/about/", ...children), title: "Fernhill | LinkedIn" };
    return runReader(companyPage, shown).notRead;
  };
  expect(unread(...facts)).toEqual([]);
  expect(unread(...facts, heading("Overview"), p("We grow pears."))).toEqual(["overview"]);
});

test("a name keeps its own letters in any of the site's phrases", () => {
  expect(spelledNameIn("reposted", "İpek Kaya reposted this")).toBe("İpek Kaya");
  expect(spelledNameIn("commentMenu", "View more options for Ana Lee’s comment.")).toBe("Ana Lee");
});

test.each(["2nd", "2n", "2-as", "2-ри", "2ος", "2:a", "2.", "2.º", "2il", "2 度"])(
  "%s is a degree, and no part of a name",
  (badge) => {
    const line = `Ada Byron • ${badge}`;
    expect([degreeIn(badge), degreeIn(line), withoutDegree(line)]).toEqual(["2nd", "2nd", "Ada Byron"]);
  },
);

test.each(["2d •", "3mo • Edited", "1w", "3D artist", "3d printing", "2023", "Acme · 3 yrs"])(
  "%s is no degree",
  (text) => {
    expect(degreeIn(text)).toBeUndefined();
  },
);

test("dates and counts are known by their form, wherever a language puts the number", () => {
  const ranges = ["2023. márc. - jelenleg", "2023 m. kov. - dabar", "2023ko mar. - orain", "март 2023 г. – 2024 г."];
  expect([...ranges, "Expo 2020 volunteer - Dubai"].filter(isDateRange)).toEqual(ranges);
  const counts = ["Komentarze: 5", "Št. komentarjev: 5", "5 komm.", "12 de comentarii · 3 repostări"];
  expect([...counts, "Note: 5 is too many", "3 lessons learned."].filter(looksLikeCounts)).toEqual(counts);
});

test.each([
  ["2025 m. kov. 5 d.", "lt", "2025-03-05"],
  ["5 de set. del 2025", "ca", "2025-09-05"],
  ["5 jui 2025", "fr", undefined],
  ["Mark has 5", "en", undefined],
  ["Mar 32, 2025", "en", undefined],
])("the heading %s in %s is the day %s", (heading, language, date) => {
  expect(dateOfDay(heading, language, new Date(2026, 0, 1))).toBe(date);
});

test("a section's own page is read under a heading in any language, and an error page there is not", () => {
  const skillsOn = (...content: Children) => {
    const shown = page("/in/ada/details/skills/", block("section", undefined, content));
    return valueOn(SECTION_READERS.skills, shown)?.value;
  };
  const heading = (text: string) => block("h2", "heading", [text]);
  expect(skillsOn(heading("Aptituds"), list(p("Statistics")))).toEqual(["Statistics"]);
  expect(skillsOn(heading("No existeix"), p("Comprova l’adreça"))).toBeUndefined();
  expect(skillsOn(heading("Education"), list(p("Mosswood Institute")))).toBeUndefined();
});

test("a degree with words of its own is no headline, and a headline that starts with an ordinal is no degree", () => {
  expect([degreeIn("• 2nd level"), withoutDegree("Ada Byron • 3rd+ circle")]).toEqual(["2nd", "Ada Byron"]);
  const badges = ["• 2nd level", "• Level 2", "· 1. stopnja stika"];
  expect([...badges, "1st Lieutenant", "2nd line support"].filter(isBadgeLine)).toEqual(badges);
  expect(degreeIn("Army · 1st Lieutenant")).toBeUndefined();
});

test("on a profile, an ordinal with a word is the degree if a headline follows, and otherwise the headline", () => {
  const cardWith = (...lines: string[]) => {
    const place = div(p("Lisbon"), link("/in/ada/overlay/contact-info/", "Contact info"));
    const card = div(block("h1", "heading", ["Ada Byron"]), ...lines.map((line) => p(line)), place, button("Message"));
    const { degree, headline } = readTopCard(page("/in/ada/", card)) ?? {};
    return { degree, headline };
  };
  expect(cardWith("2nd level", "Analyst")).toEqual({ degree: "2nd", headline: "Analyst" });
  expect(cardWith("2nd shift")).toEqual({ degree: undefined, headline: "2nd shift" });
  expect(cardWith("1st", "2nd shift", "Acme")).toEqual({ degree: "1st", headline: "2nd shift" });
});
