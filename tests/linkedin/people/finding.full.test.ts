import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EVERYONE, PEOPLE, person } from "../../../fixtures/practice-site/people.ts";
import { sandbox, sandboxOfPages } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";
import { pageLoads } from "../../support/pages/page-loads.ts";

const LAYOUTS = ["new", "classic"] as const;
const namesOf = (people) => people.map(({ name }) => name);
const SHOWN = PEOPLE.filter((who) => !who.anonymous && who.relation !== "self");

test.for(LAYOUTS)("in the %s layout, names are resolved once, and filter the search", async (layout) => {
  const box = await sandbox({ layout });
  const filters = ["--school", "eastmere conservatory", "--past-company", "Quillstone", "--location", "Lisbon"];
  const expected = {
    results: [{ name: "Elif Demir" }],
    filters: { applied: ["location", "pastCompany", "school"], dropped: [] },
    location: { name: "Lisbon, Portugal" },
    school: { url: "https://www.linkedin.com/school/eastmere-conservatory/" },
  };
  expect((await box.run("search", ...filters)).json).toMatchObject(expected);
  const loads = pageLoads(box.site).length;
  expect((await box.run("search", ...filters)).json).toMatchObject(expected);
  expect(pageLoads(box.site).slice(loads)).toEqual(["/search/results/people/"]);

  const titled = (await box.run("search", "--title", "Test engineer", "--location", "Berlin")).json;
  const wanted = SHOWN.filter((who) => who.headline.startsWith("Test") && who.location.startsWith("Berlin"));
  expect([namesOf(titled.results), titled.filters.applied]).toEqual([namesOf(wanted), ["title", "location"]]);

  // The site falls back to Toronto for the one, and finds two schools that are only alike for the other.
  const unknown = (await box.run("search", "engineer", "--location", "Canada", "--school", "Eastmere Tech")).json;
  expect(unknown.filters).toEqual({ applied: [], dropped: ["location", "school"] });
  expect(readFileSync(join(box.stateDir, "links.json"), "utf8")).not.toMatch(/Toronto|Tech/);
  expect(box.ledger()).toEqual([]);
});

test("--start goes on where the last results ended, past hidden members", async () => {
  const box = await sandbox();
  const engineers = namesOf(SHOWN.filter(({ headline }) => headline.includes("engineer")));
  const from = async (start: string) => (await box.run("search", "engineer", "--start", start)).json;
  const [middle, last] = [await from("10"), await from("20")];
  expect([namesOf(middle.results), middle.hasMore]).toEqual([engineers.slice(10, 20), true]);
  expect([namesOf(last.results), last.hasMore]).toEqual([engineers.slice(20), false]);

  const loads = pageLoads(box.site).length;
  expect((await box.run("search", "x", "--start", "76")).json.error.message).toContain("0 to 75");
  expect((await box.run("search", "--school", "https://example.com/")).json.error.code).toBe("INVALID_INPUT");
  expect(pageLoads(box.site)).toHaveLength(loads);
  box.site.set({ dropFilters: true });
  expect((await box.run("search", "--title", "engineer")).json.error.code).toBe("LINKEDIN_CHANGED");
});

test.for(LAYOUTS)("in the %s layout, the newest connections are read in one load, and kept", async (layout) => {
  const box = await sandbox({ layout });
  const connected = EVERYONE.filter(({ relation }) => relation === "connected");
  const url = "https://www.linkedin.com/in/ben-castellan/";
  await box.run(
    "contacts",
    "import",
    box.file("c.csv", `First Name,Last Name,URL,Company,Position\nBen,Castellan,${url},Acme,Scout`),
  );

  const { json } = await box.run("contacts", "recent");
  expect(json.contacts.map(({ name, headline }) => [name, headline])).toEqual(
    connected.map(({ name, headline }) => [name, headline]),
  );
  expect(json).toMatchObject({ hasMore: false, added: connected.length - 1 });
  expect(json.contacts[0]).toMatchObject(
    layout === "new" ? { connectedOn: "2025-10-27" } : { age: "Connected 1 day ago" },
  );
  expect(pageLoads(box.site)).toEqual(["/mynetwork/invite-connect/connections/"]);
  expect((await box.run("contacts", "list", "recruiter")).json.contacts).toMatchObject([
    { url, company: "Acme", position: "Scout" },
  ]);
  expect((await box.run("contacts", "recent", "--max", "3")).json).toMatchObject({ hasMore: true, added: 0 });
});

test("without styles, captions are no part of a connection's name, and a headline with an age makes no connection", async () => {
  const box = await sandboxOfPages({
    "/mynetwork/invite-connect/connections/": `<main><ul><li><a href="/in/al-bee/"><span>Member’s name</span> <span>Al Bee</span>
      <span>Member’s occupation</span> <span>Baker</span></a> <time>Connected today</time></li></ul>
      <section><div><a href="/in/cy-dee/"><p>Cy Dee</p><p>Left banking 10 years ago</p></a></div></section></main>`,
  });
  expect((await box.run("contacts", "recent")).json.contacts).toMatchObject([{ name: "Al Bee", headline: "Baker" }]);
});

test("an accepted invitation leaves the follow-ups, and one to a suggested person stays", async () => {
  const box = await sandbox();
  for (const slug of ["ana-ribeiro", "mira-ashgrove"]) await box.send("connect", slug);
  box.site.acceptInvitation("ana-ribeiro");
  const { call } = await connectMcp(box);
  expect(await call("list_contacts", { recent: true, text: "head of data" })).toMatchObject({
    contacts: [{ name: "Ana Ribeiro" }],
    accepted: [{ url: "https://www.linkedin.com/in/ana-ribeiro/" }],
  });
  const { followups } = (await box.run("followups", "--days", "0")).json;
  expect(followups).toMatchObject([{ subject: { name: "Mira Ashgrove" } }]);

  box.env.PAGE_LOADS_PER_DAY_LIMIT = "1";
  expect((await box.run("contacts", "recent")).json.error.code).toBe("LIMIT_REACHED");
  expect((await box.run("contacts", "list")).json.ok).toBe(true);
});

test("a search's refs lead to its own conversations, and leave the inbox's refs as they were", async () => {
  const box = await sandbox();
  const inbox = async (...text: string[]) => (await box.run("inbox", ...text)).json.conversations;
  const before = await inbox();
  expect(box.site.readMarks).toEqual([]);

  // Two people are called Dev Raman, and these words are not the conversation's last.
  const found = await box.run("inbox", "new", "sketches");
  expect(found.json.conversations).toMatchObject([{ name: "Dev Raman", preview: expect.stringContaining("sketches") }]);
  expect(found.stderr).toContain("opened a conversation by itself");
  const namesakes = await inbox("Raman");
  expect(await inbox(" ")).toEqual(before);
  expect(before.map(({ ref }) => ref)).not.toContain(namesakes[0].ref);

  await box.send("reply", found.json.conversations[0].ref, "Tomorrow.");
  const bookkeeper = (await inbox("Raman")).find(({ preview }) => preview.includes("invoice"));
  await box.send("reply", bookkeeper.ref, "Paid.");
  expect(box.site.ledger).toMatchObject([
    { text: "Tomorrow.", thread: person("dev-raman").thread },
    { text: "Paid.", thread: person("dev-raman-4c1e").thread },
  ]);
  expect(await inbox("zzzz")).toEqual([]);
  expect((await box.run("inbox", "x".repeat(501))).json.error.code).toBe("INVALID_INPUT");

  box.site.set({ dropFilters: true });
  const unsearched = await box.run("inbox", "door code");
  expect(namesOf(unsearched.json.conversations)).toEqual(["Rosa Imani"]);
  expect(unsearched.stderr).toContain("did not search");
});
