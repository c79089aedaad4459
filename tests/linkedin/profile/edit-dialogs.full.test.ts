import { expect, test } from "vitest";
import { ACCOUNT_ID, sandboxOfRoutes } from "../../support/pages/own-pages.ts";

const HOME = "/in/sam-okafor/";
const rich = (text: string, name = "") =>
  `<div id=box contenteditable role=textbox ${name && `aria-label="${name}"`}><p>${text}</p></div>`;

/** A native dialog over one's own profile, which leads to a page of suggestions once it has saved. */
function profileWith(shown: { headline: string; about: string }, fields: string) {
  const pencil = (route: string, text = "") =>
    `<a href="${HOME}${route}" onclick="form.showModal(); return false" style="display:inline-block;padding:9px">${text}</a>`;
  const about = shown.about
    ? `<h2>About</h2>${pencil("edit/forms/summary/new/")}<p>${shown.about}</p><p>Top skills</p><p>Audits</p>`
    : `<h2>Suggested for you</h2>${pencil("edit/forms/summary/new/", "Add a summary")}`;
  return `<title>Sam Okafor | LinkedIn</title><main>
    <section componentkey="com.linkedin.sdui.profile.card.ref${ACCOUNT_ID}Topcard">${pencil("edit/intro/")}<div>
      <div><h2>Sam Okafor</h2><a href="/trust/"><p>Verify now</p></a></div><p>${shown.headline}</p>
      <div><p>Leeds</p><p>·</p><p><a href="#">Contact info</a></p></div></div></section>
    <section>${about}</section></main>
    <dialog id=form><nav><a href="?language=en">English</a><a href="?language=es">Spanish</a></nav>
      ${fields}<button onclick="save()">Save</button></dialog>
    <script>const save = () => fetch("/save", { method: "POST", body: box.value ?? box.innerText })
      .then(() => (location = "${HOME}edit/forms/next-action/people/"));</script>`;
}

test.for([
  ["a headline's box has no name", "headline", "Engineer", `<input value=Sam><input value=Okafor>${rich("Engineer")}`],
  [
    "About lies beside pinned skills",
    "about",
    "Old",
    `${rich("Old", "About")}<button>Remove Audits from list</button>`,
  ],
  ["About is a plain text area", "about", "Old", "<label>Write about your work<textarea id=box>Old</textarea></label>"],
  ["there is no About yet", "about", "", rich("<br>")],
] as const)("an edit is saved once where %s", async ([, field, old, fields]) => {
  const shown = { headline: "Engineer", about: "", [field]: old };
  const saved: string[] = [];
  const box = await sandboxOfRoutes({
    [HOME]: () => profileWith(shown, fields),
    [`${HOME}edit/forms/next-action/people/`]: () =>
      "<dialog open><h2>People you may know</h2><button>Connect</button>",
    "/save": (text) => {
      saved.push(text);
      shown[field] = text;
      return "";
    },
  });
  const change = field === "about" ? ["--about-file", box.file("about.txt", "New words")] : ["--headline", "New words"];
  expect((await box.send("edit-profile", ...change)).json).toMatchObject({ status: "COMPLETED" });
  expect(saved).toEqual(["New words"]);
});
