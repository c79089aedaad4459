import { expect, test } from "vitest";
import { readCompanyPage, unreadFacts } from "../../src/linkedin/readers/company-page.ts";
import { readInvitationList } from "../../src/linkedin/readers/invitation-list.ts";
import { readJobCard } from "../../src/linkedin/readers/job-card.ts";
import { spelledNameIn } from "../../src/linkedin/readers/names.ts";
import { readPeopleResults } from "../../src/linkedin/readers/people-results.ts";
import { ORIGIN } from "../../src/linkedin/urls.ts";
import { linkTree, type PageNode } from "../../src/page/snapshot.ts";

// What members write can look like the site's own words.

type Children = PageNode["children"];
const block = (tag: string, role: string | undefined, children: Children): PageNode => ({
  tag,
  role,
  block: true,
  children,
});
const p = (...children: Children) => block("p", undefined, children);
const div = (...children: Children) => block("div", undefined, children);
const list = (...children: Children) => block("ul", "list", [block("li", "listitem", children)]);
const button = (name: string): PageNode => ({ tag: "button", role: "button", name, ref: 0, children: [name] });
const link = (href: string, name: string): PageNode => ({ ...button(name), tag: "a", role: "link", attrs: { href } });
const page = (path: string, ...children: Children) => ({
  url: ORIGIN + path,
  status: 200,
  title: "",
  language: "en",
  root: linkTree(div(block("main", "main", children))),
});

const job = (company: string, ...kinds: string[]) =>
  readJobCard(
    page(
      "/jobs/view/4100000001/",
      p(link("/company/employer/", company)),
      block("h1", "heading", ["Clerk"]),
      div(...kinds.map(button)),
      div(button("Easy Apply"), button("Share")),
    ),
  );

test("a company that is called Remote does not make its jobs remote", () => {
  expect(job("Remote", "Hybrid", "Full-time")?.facts).toMatchObject({ company: "Remote", workType: "Hybrid" });
  expect(job("Remote", "Full-time")?.facts.workType).toBeUndefined();
  expect(job("Remote", "Remote")?.facts.workType).toBe("Remote");
});

test("an English job's kind counts as not read only beside a label that is not known", () => {
  expect(job("Fernhill", "From anywhere", "Full-time")?.unreadKinds).toEqual(["workType"]);
  expect(job("Fernhill", "Full-time")?.unreadKinds).toEqual([]);
});

test("a headline that ends in 'ago' is not an invitation's age", () => {
  const [headline, age] = ["Left banking 10 years ago", "Sent 2 weeks ago"];
  const row = list(p(link("/in/ada/", "Ada Byron")), p(headline), p(age), button("Withdraw"));
  const found = readInvitationList(page("/mynetwork/invitation-manager/sent/", row));
  expect(found?.rows).toMatchObject([{ name: "Ada Byron", headline, age, note: undefined }]);
});

test("'No results found' in a headline or a chat does not empty a search", () => {
  const notice = "No results found? I mend search";
  const search = (...children: Children) => readPeopleResults(page("/search/results/people/", ...children))?.results;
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
    return unreadFacts(shown, readCompanyPage(shown)!);
  };
  expect(unread(...facts)).toEqual([]);
  expect(unread(...facts, heading("Overview"), p("We grow pears."))).toEqual(["overview"]);
});

test("a name keeps its own letters in any of the site's phrases", () => {
  expect(spelledNameIn("reposted", "İpek Kaya reposted this")).toBe("İpek Kaya");
  expect(spelledNameIn("commentMenu", "View more options for Ana Lee’s comment.")).toBe("Ana Lee");
});
