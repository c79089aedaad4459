import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { storeAnswers } from "../../support/applying.ts";
import { sandboxOfRoutes } from "../../support/pages/own-pages.ts";

const JOB = "4100000001";
const FOLLOW = "<div><label><input type=checkbox name=follow checked>Follow Applied Widgets for news</label></div>";
const REVIEW = `<h3>Review your application</h3><p>Phone<span>*</span></p><div id=notice></div>${FOLLOW}`;
const asked = (label: string, name: string) =>
  `<div><label>${label}<input name=${name} required aria-describedby=${name}-error></label><div id=${name}-error></div></div>`;
const stored = (file: string, name: string, rest = "") =>
  `<div><h3>${file}</h3><label><input type=radio name=${name} value="${file}" ${rest}>Select ${file}</label></div>`;

/** A job whose form has these steps, with a pause between them. Its Apply button comes late. */
async function jobWith(steps: string[], { script = "", showsApplied = true, uploadMs = 0 } = {}) {
  const sent: unknown[] = [];
  const uploads: string[] = [];
  const box = await sandboxOfRoutes({
    "/upload": (body) => sleep(uploadMs, String(uploads.push(body))),
    "/submit": (body) => String(sent.push(JSON.parse(body))),
    [`/jobs/view/${JOB}/`]: () => `<title>Analyst | Applied Widgets | LinkedIn</title>
      <main><section><a href="/company/widgets/">Applied Widgets</a><h1>Analyst</h1><p>Applied Widgets · Lisbon · 2 days ago</p>
        ${sent.length > 0 && showsApplied ? "<p>Applied 1 minute ago</p>" : '<button id=start hidden onclick="show(0)">Easy Apply</button>'}
        <button>Save</button></section></main><div id=outlet></div>
      <script>
        const [steps, answers] = [${JSON.stringify(steps)}, {}];
        let [isWrong, done] = [() => false, () => outlet.remove()];
        setTimeout(() => (start.hidden = false), 300);
        function show(at) {
          outlet.innerHTML = '<div role=dialog aria-label="Apply to Applied Widgets"><form id=form>' + steps[at] + "<button id=on type=button></button></form></div>";
          on.textContent = steps[at + 1] ? "Next" : "Submit application";
          on.onclick = () => {
            if (isWrong()) return;
            for (const [name, value] of new FormData(form)) answers[name] = value.name ?? value;
            if (!steps[at + 1]) return fetch("/submit", { method: "POST", body: JSON.stringify(answers) }).then(done);
            form.innerHTML = "<p>Loading…</p>";
            setTimeout(show, 600, at + 1);
          };
        }
        ${script}
      </script>`,
  });
  return { ...box, sent, uploads, apply: (...flags: string[]) => box.send("jobs", "apply", JOB, ...flags) };
}

test("questions in the same words get their own answers, and a follow box among required marks is unticked", async () => {
  const job = await jobWith([asked("Please explain", "visa"), asked("Please explain", "gap"), REVIEW]);
  await storeAnswers(job, { "Please explain": "I need a visa" });
  expect((await job.apply()).json.questions).toMatchObject([{ label: "Please explain (2)" }]);
  await storeAnswers(job, { "Please explain (2)": "I travelled" });
  expect((await job.apply()).json.status).toBe("COMPLETED");
  expect(job.sent).toEqual([{ visa: "I need a visa", gap: "I travelled" }]);
});

test("an alert after the submit is no proof that it failed", async () => {
  const script = 'done = () => (notice.innerHTML = "<div role=alert>Thank you for applying</div>")';
  const step = `<h3>Questions</h3><div id=notice></div>${asked("Years", "years")}`;
  const job = await jobWith([step], { script, showsApplied: false });
  await storeAnswers(job, { Years: "7" });
  expect((await job.apply()).json.status).toBe("OUTCOME_UNKNOWN");
  expect((await job.apply()).json.error.code).toBe("BLOCKED_BY_UNKNOWN");
  expect(job.sent).toHaveLength(1);
});

test("an error that only describes its field is an open question", async () => {
  const script = 'isWrong = () => (document.getElementById("years-error").textContent = "Enter a number")';
  const job = await jobWith([asked("Years", "years"), REVIEW], { script });
  await storeAnswers(job, { Years: "seven" });
  expect((await job.apply()).json.questions).toMatchObject([{ label: "Years", problem: "Enter a number" }]);
});

test("a slow upload is waited for where an older CV has its name, and it never becomes the cover letter", async () => {
  const letter = `<h3>Cover letter</h3><div>${stored("old-letter.pdf", "letter")}<input type=file hidden></div>`;
  const resume = `<h3>Resume</h3><div>${stored("cv.pdf", "cv", "id=card checked")}<input type=file hidden onchange="upload()"><p id=state></p></div>`;
  const script = `async function upload() {
    state.textContent = "Uploading…";
    await fetch("/upload", { method: "POST" });
    [card.value, state.textContent] = ["the new file", ""];
  }`;
  const job = await jobWith([letter + resume], { script, uploadMs: 4000 });
  const { json } = await job.apply("--cv", job.file("cv.pdf", "%PDF-1.4"));
  expect([json.error, json.questions]).toEqual([undefined, undefined]);
  expect(job.sent).toEqual([{ cv: "the new file" }]);
});

test("a first CV, which the form only names, is sent", async () => {
  const job = await jobWith([
    '<h3>Resume</h3><div><input type=file name=cv hidden onchange="shown.textContent = this.files[0].name"><p id=shown></p></div>',
  ]);
  await job.apply("--cv", job.file("cv.pdf", "%PDF-1.4"));
  expect(job.sent).toEqual([{ cv: "cv.pdf" }]);
});

test("a stored CV is found in the collapsed part of the list", async () => {
  const more = '<button type=button onclick="rest.hidden = false; this.remove()">Show 1 more resume</button>';
  const job = await jobWith([
    `<h3>Resume</h3>${stored("a.pdf", "cv", "checked")}<div id=rest hidden>${stored("b.pdf", "cv")}</div><input type=file hidden>${more}`,
  ]);
  await job.apply("--cv-name", "b.pdf");
  expect(job.sent).toEqual([{ cv: "b.pdf" }]);
});

const fileField = (title: string, name: string) =>
  `<div><h3>${title}</h3><span>Required</span><input type=file name=${name} hidden onchange="this.nextSibling.textContent = this.files[0].name"><p></p></div>`;

test("in a terminal a CV and a letter are each uploaded once, though their step has a question", async () => {
  const script =
    'addEventListener("change", ({ target }) => target.files && fetch("/upload", { method: "POST", body: target.name }))';
  const step = fileField("Cover letter", "letter") + fileField("Resume", "cv") + asked("Years", "years");
  const job = await jobWith([step, REVIEW], { script });
  const files = ["--cv", job.file("cv.pdf", "%PDF"), "--cover-letter", job.file("dear.pdf", "%PDF")];
  const run = job.terminal(["jobs", "apply", JOB, ...files], 80);
  await run.approve();
  await run.expect(/Your answer \(/);
  await run.answer("7");
  await run.expect(/Remember it/);
  await run.answer("n");
  const { screen } = await run.approveAll();
  expect(job.sent).toEqual([{ letter: "dear.pdf", cv: "cv.pdf", years: "7" }]);
  expect(job.uploads).toEqual(["letter", "cv"]);
  expect(/Form filling, to confirm[\s\S]*?Proceed/.exec(screen)?.[0].split("\n").length).toBeLessThanOrEqual(22);
});

test("in a terminal options are picked by number, searched for, or ticked, and Enter alone picks none", async () => {
  const boxes = (type: string, name: string, options: string[]) =>
    `<fieldset><legend>${name} for this job *</legend>${options.map((option, at) => `<label><input type=${type} name=${type === "radio" ? name : name + at} value="${option}" required>${option}</label>`).join("")}</fieldset>`;
  const step = [
    boxes("radio", "shift", ["Day", "Night"]),
    boxes("radio", "years", ["1-3 years", "3-5 years"]),
    boxes("checkbox", "tools", ["Go", "Rust", "Zig"]),
  ];
  const job = await jobWith([step.join(""), REVIEW]);
  const stopping = job.terminal(["jobs", "apply", JOB]);
  await stopping.approve();
  await stopping.expect(/0\) Stop here/);
  await stopping.answer("");
  expect((await stopping.done).status).toBe(1);
  expect((await job.run("answers", "list")).json).toMatchObject({ answers: [], forJobs: [] });

  const run = job.terminal(["jobs", "apply", JOB]);
  await run.approve();
  await run.expect(/2\) Night/);
  await run.answer("2");
  await run.expect(/type to search[\s\S]*3-5 years/);
  run.type("3");
  await run.expect(/[❯>] 3-5 years/);
  await run.answer("");
  await run.expect(/Zig/);
  await run.answer("13");
  expect((await run.approveAll()).status).toBe(0);
  expect(job.sent).toEqual([{ shift: "Night", years: "3-5 years", tools0: "Go", tools2: "Zig" }]);
});

test("a cover letter is asked for, and each file goes only into the field that asks for it", async () => {
  const other = "<div><h3>Portfolio</h3><input type=file name=portfolio hidden></div>";
  const job = await jobWith([other + fileField("Cover letter", "letter") + fileField("Resume", "cv"), REVIEW]);
  const cv = ["--cv", job.file("cv.pdf", "%PDF".padEnd(3_000_000))];
  const asking = (await job.apply(...cv)).json;
  expect(asking.questions).toMatchObject([{ label: "Cover letter", kind: "file" }]);
  expect(asking.error.hint).toContain("--cover-letter FILE");
  const { screen } = await job.apply(...cv, "--cover-letter", job.file("dear.pdf", "%PDF-1.4"));
  expect(job.sent).toEqual([{ portfolio: "", letter: "dear.pdf", cv: "cv.pdf" }]);
  expect(screen).toMatch(/Application, to confirm[\s\S]*Letter +dear\.pdf/);
});

test("an entry with a Save of its own is filled and saved", async () => {
  const entry = `<div id=entry>${asked("Your title", "title")}<button type=button>Cancel</button><button type=button onclick="keep()">Save</button></div>`;
  const script = `isWrong = () => document.querySelector("#entry input");
    function keep() {
      answers.title = new FormData(form).get("title");
      entry.innerHTML = "<p>" + answers.title + "</p><button type=button>Edit</button>";
    }`;
  const job = await jobWith([`<h3>Work experience</h3>${entry}`, REVIEW], { script });
  await storeAnswers(job, { "Your title": "Surveyor" });
  expect((await job.apply()).confirmations).toBe(2);
  expect(job.sent).toEqual([{ title: "Surveyor" }]);
});

test("a single box under a question takes Yes and No", async () => {
  const box = (legend: string, name: string, rest = "") =>
    `<fieldset><legend>${legend}</legend><label><input type=checkbox name=${name} ${rest}>I agree</label></fieldset>`;
  const job = await jobWith([box("Privacy", "privacy") + box("Newsletter", "news", "checked"), REVIEW]);
  await storeAnswers(job, { Privacy: "Yes", Newsletter: "No" });
  await job.apply();
  expect(job.sent).toEqual([{ privacy: "on" }]);
});

const typeahead = (label: string) => `<div><label>${label}<input name=${label} role=combobox required></label></div>`;
/** A pick leaves the list open, over the step's button. The first box offers two places, and the second only one. */
const OPEN_LISTS = `const places = { City: ["Porto Alegre, Brazil", "Porto, Portugal"], Office: ["Porto, Portugal"] };
  addEventListener("input", ({ target: box }) => {
    const question = box.closest("div");
    question.querySelector("[role=listbox]")?.remove();
    const list = Object.assign(document.createElement("div"), { role: "listbox" });
    list.innerHTML = places[box.name].map((place) => "<p role=option>" + place + "</p>").join("");
    if (box.name === "Office") list.style = "position: absolute; width: 100%; height: 200px; background: white";
    list.onclick = ({ target }) => (answers["picked " + box.name] = box.value = target.textContent);
    question.append(list);
  });`;

test("suggestions that stay open after a pick neither fail the answer nor serve the next question", async () => {
  const job = await jobWith([typeahead("City") + typeahead("Office"), REVIEW], { script: OPEN_LISTS });
  const place = "Porto, Portugal";
  await storeAnswers(job, { City: place, Office: place });
  const { json } = await job.apply();
  expect([json.questions, json.status]).toEqual([undefined, "COMPLETED"]);
  expect(job.sent).toEqual([{ City: place, "picked City": place, Office: place, "picked Office": place }]);
});

test("an answer that the site rewrites at the pick is not said to be missing from the options", async () => {
  const script = `${OPEN_LISTS} addEventListener("click", ({ target }) => target.role === "option" && (form.City.value = "Porto"))`;
  const job = await jobWith([typeahead("City"), REVIEW], { script });
  await storeAnswers(job, { City: "Porto, Portugal" });
  expect((await job.apply()).json.questions).toMatchObject([
    { problem: "The field did not keep your answer exactly." },
  ]);
  expect(job.sent).toEqual([]);
});

test("what a question says beyond its label and options is in the preview", async () => {
  const terms = "A yes also lets us call your employer.";
  const radio = (text: string) => `<div><label><input type=radio name=check value=${text}>${text}</label></div>`;
  const step = `<h3>Questions</h3><fieldset><legend>May we check?</legend><p>${terms}</p>${radio("Yes") + radio("No")}</fieldset>`;
  const job = await jobWith([step, REVIEW]);
  await storeAnswers(job, { "May we check?": "Yes" });
  const { screen } = await job.apply();
  expect(screen.slice(screen.indexOf("Application, to confirm"))).toContain(terms);
  expect(job.sent).toEqual([{ check: "Yes" }]);
});

test.for([
  "<label>Start<input type=date name=start value=2027-01-04></label>",
  "<p>Visa?</p><div role=combobox aria-label=Visa tabindex=0>Yes</div>",
  "<fieldset><legend>Visa?</legend><input type=radio name=visa checked><input type=radio name=visa></fieldset>",
])("a form that cannot be read whole is not sent: %s", async (step) => {
  const job = await jobWith([step, REVIEW]);
  expect((await job.apply()).json.error).toMatchObject({
    code: "LINKEDIN_CHANGED",
    message: expect.stringContaining("cannot read the whole form"),
  });
  expect(job.sent).toEqual([]);
});
