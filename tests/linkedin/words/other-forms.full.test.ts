import { expect, test } from "vitest";
import { JOBS, type Job } from "../../drift/jobs.ts";
import { standIn } from "../../drift/models.ts";
import { runCase } from "../../drift/run.ts";
import { type Wording, wordingFrom } from "../../drift/wording.ts";

// Labels whose form is unlike the English one: no digit, the number last, no currency, several words for one.
const TABLE = `
1st|Inner circle
2nd|Friend of a friend
3rd+|Further out
• {name}|— {name}
{name} •|{name} —
Other ({n})|The rest: {n}
Sent {name}|Asked, {name}
{n} days ago|Days since: {n}
{n} weeks ago|Weeks since: {n}
{n}d|Day {n}
{n} comments|Remarks so far: {n}
€{n}K/yr|{n} thousand euros a year
Hybrid|Partly at home
Remote|From anywhere
On-site|At our desks
About the job|What you would do
Required|Can’t skip this
`;

async function outcomeOf(name: string, layout: "new" | "classic", wording: Wording) {
  const [job, drift] = [JOBS.find((each) => each.name === name) as Job, { wording, unmark: name === "job" }];
  return runCase({ name, job, layout, drift }, await standIn(drift));
}

test.for([
  ["people", "classic"],
  ["profile", "new"],
  ["job", "new"],
  ["job-search", "new"],
  ["received", "classic"],
  ["sent", "new"],
  ["accept", "new"],
  ["apply", "classic"],
] as const)("%s is done in the %s layout, with words that are asked for once", async ([name, layout]) => {
  const outcome = await outcomeOf(name, layout, wordingFrom(TABLE, 1, "en"));
  expect(outcome).toMatchObject({ verdict: "done", why: "", wordCallsAgain: 0 });
});

test("the mark of a job's poster is learned together with the title above it", async () => {
  const table = "\nMeet the hiring team|Who is recruiting\nJob poster|Put this up\n";
  expect(await outcomeOf("job", "classic", wordingFrom(table, 1, "nl"))).toMatchObject({
    verdict: "done",
    wordCalls: 1,
  });
});

test("a classic post whose count of comments has another form needs no word", async () => {
  expect(await outcomeOf("post", "classic", wordingFrom(TABLE, 1, "en"))).toMatchObject({ verdict: "done", calls: 0 });
});

test("Ignore is learned where it was known only as something not to click", async () => {
  const table = `Ignore|Ignorar
Ignore an invitation to connect from {name}|Ignorar la invitación de {name}
Ignore {name}’s request to connect|Ignorar la solicitud de {name}`;
  const outcome = await outcomeOf("ignore", "classic", wordingFrom(table, 1, "es"));
  expect(outcome).toMatchObject({ verdict: "done", why: "", wordCallsAgain: 0 });
});
