import { describe, expect, test } from "vitest";
import { STORED_CVS } from "../../../fixtures/practice-site/apply-forms.ts";
import { job } from "../../../fixtures/practice-site/jobs.ts";
import { person, SELF } from "../../../fixtures/practice-site/people.ts";
import { threadWith } from "../../../fixtures/practice-site/threads.ts";
import { readApplicationScreen } from "../../../src/linkedin/applying/dialog.ts";
import { invitationList } from "../../../src/linkedin/invitations/list.ts";
import { jobDescription } from "../../../src/linkedin/jobs/description.ts";
import { JOB_LISTS } from "../../../src/linkedin/jobs/list.ts";
import { jobPage } from "../../../src/linkedin/jobs/page.ts";
import { inboxList } from "../../../src/linkedin/messaging/inbox-list.ts";
import { readThreadPane, transcriptOf } from "../../../src/linkedin/messaging/thread-pane.ts";
import { peopleResults } from "../../../src/linkedin/people/results.ts";
import { postList } from "../../../src/linkedin/posts/card.ts";
import { SECTION_READERS } from "../../../src/linkedin/profile/section-readers.ts";
import type { SectionName } from "../../../src/linkedin/profile/sections.ts";
import { readTopCard, topCard } from "../../../src/linkedin/profile/top-card.ts";
import { runReader, valueOn } from "../../../src/linkedin/reading/reader.ts";
import { readWall } from "../../../src/linkedin/session/walls.ts";
import { jobUrl, profileUrl } from "../../../src/linkedin/urls.ts";
import { COMMUTE, ORDINARY, PHONE, PREFILLED, SQL } from "../../support/applying.ts";
import { LAYOUTS, recorded } from "./recordings.ts";

const ANA = person("ana-ribeiro");
const ACCOUNT = { name: SELF.name, url: profileUrl(SELF.slug), aliases: [SELF.slug, SELF.id].map(profileUrl) };

describe.for(LAYOUTS)("in the %s layout", (layout) => {
  const page = (name: string) => recorded(`${layout}/${name}`);

  test("a profile's card is its owner's, and so is its Connect", () => {
    const card = readTopCard(page("profile"));
    expect(card).toMatchObject({
      person: { name: ANA.name, aliases: [profileUrl(ANA.slug), profileUrl(ANA.id)] },
      headline: ANA.headline,
      location: ANA.location,
      degree: "2nd",
      state: "not_connected",
    });
    expect(runReader(topCard, page("profile")).notRead).toEqual([]);
    const connects = card?.controls.filter(({ act }) => act === "connect");
    expect(connects?.map(({ control }) => control.name)).toEqual(["Invite Ana Ribeiro to connect"]);
  });

  test("a profile's sections give what they show, with grouped roles under their company", () => {
    const read = (name: SectionName) => {
      const { value, notRead, unreadRows } = runReader(SECTION_READERS[name], page("profile"));
      expect([...notRead, ...unreadRows]).toEqual([]);
      return value?.value;
    };
    const roles = ANA.experience.slice(0, 3).map(({ type, ...role }) => ({ ...role, employmentType: type }));
    expect(read("about")).toEqual(ANA.about);
    expect(read("experience")).toEqual(roles);
    expect(read("education")).toEqual(ANA.education.slice(0, 2));
    expect(read("skills")).toEqual(ANA.skills.slice(0, 2));
  });

  test("a search for people keeps namesakes apart", () => {
    const row = (slug: string, degree: string) => {
      const { name, headline, location } = person(slug);
      return { name, url: profileUrl(slug), headline, location, degree };
    };
    const found = valueOn(peopleResults, page("people-search"));
    expect(found?.rows).toEqual([row("ana-ribeiro-7b21", "1st"), row("ana-ribeiro", "2nd")]);
    expect(runReader(peopleResults, page("people-search")).isWhole).toBe(true);
  });

  test("a job gives its own facts and its whole description", () => {
    const { id, title, company, location, workType, employmentType, pay, description } = job(4_000_000_004);
    const terms = { workType, employmentType, pay, closed: false, saved: true, applyType: "easy_apply" };
    expect(valueOn(jobPage, page("job"))?.facts).toMatchObject({ id, title, company, location, ...terms });
    expect(valueOn(jobDescription, page("job"))).toBe(description);
  });

  test("a list of jobs gives each row its own terms", () => {
    const rows = [9, 17, 25, 33].map((number) => {
      const { id, title, company, location, workType } = job(4_000_000_000 + number);
      return { id, url: jobUrl(id), title, company, location: `${location} (${workType})`, workType };
    });
    expect(valueOn(JOB_LISTS.search, page("job-list"))).toMatchObject({ rows, total: 4 });
  });

  test("a repost and a quotation stay under those who wrote them", () => {
    const { value, isWhole } = runReader(postList, page("posts"));
    const by = (name: string) => ({ author: { name } });
    expect(isWhole).toBe(true);
    expect(value?.rows.map(({ post }) => post)).toMatchObject([
      { ...by("Cleo Marsh"), text: expect.stringMatching(/^Three things.*\n\nCut.*\nRead.*\nStop early. #writing$/) },
      { ...by(ANA.name), text: "Our forecasts are open to everyone from today.", repostedBy: { name: "Cleo Marsh" } },
      { ...by("Cleo Marsh"), text: "This is how to announce a thing.", quoted: by("Orchard & Vale") },
      { ...by("Cleo Marsh"), text: "" },
    ]);
  });

  test("the inbox says which row is unread", () => {
    const rows = valueOn(inboxList, page("inbox"))?.rows;
    expect(rows).toHaveLength(10);
    expect(rows?.filter(({ unread }) => unread)).toMatchObject([
      { name: "Nora Quist", time: "Mar 2, 2025", preview: "Nora: Are you coming to the meetup on Thursday?" },
    ]);
  });

  test("a thread gives each message to its author, and nothing of the inbox beside it", () => {
    const pane = readThreadPane(page("thread"), ACCOUNT)!;
    const { messages } = threadWith(person("dev-raman"));
    expect(transcriptOf(pane, pane.messages, ACCOUNT)).toMatchObject({
      participants: [{ name: "Dev Raman" }],
      participantsComplete: true,
      messages: messages.map(({ author, text }) => ({ text, mine: author === SELF })),
    });
  });

  test("namesakes' invitations each have their own link, note and button", () => {
    const list = valueOn(invitationList, page("invitations"));
    const gretas = list!.rows.filter(({ name }) => name === "Greta Lind");
    expect(runReader(invitationList, page("invitations")).unreadRows).toEqual([]);
    expect(gretas.map(({ url, note }) => [url, note])).toEqual([
      [profileUrl("greta-lind-92af"), undefined],
      [profileUrl("greta-lind"), "We met at the harbour conference.\nShall we stay in touch?"],
    ]);
    expect(new Set(gretas.flatMap(({ answer }) => answer ?? [])).size).toBe(2);
  });

  test("each step of a form gives its questions and what they hold, and none can submit", () => {
    const [contact, resume, questions] = ["contact", "resume", "questions"].map((step) =>
      readApplicationScreen(page(`form-${step}`), job(ORDINARY).company),
    );
    const held = Object.entries({ ...PREFILLED, [PHONE]: "" }).map(([label, value]) => ({ label, value }));
    expect(contact?.fields).toMatchObject(held);
    expect(resume?.fields).toMatchObject([{ kind: "file", value: STORED_CVS[0] }]);
    expect(questions?.fields).toMatchObject([
      { label: SQL, value: "", required: true },
      { label: COMMUTE, value: "", required: true, options: ["Yes", "No"] },
    ]);
    for (const step of [contact, resume, questions])
      expect([step?.unread, step?.submit, step?.advance?.role]).toEqual([undefined, undefined, "button"]);
  });

  test("a form is not taken for another company's, nor an ordinary page for a wall", () => {
    expect(readApplicationScreen(page("form-contact"), "Quillstone")).toBeUndefined();
    for (const name of ["profile", "job", "thread", "posts"]) expect(readWall(page(name))).toBeUndefined();
  });
});
