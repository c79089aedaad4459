import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT } from "../commands/command.ts";

const folder = resolve(ROOT, process.env.SAVED_PAGES_DIR ?? "../shared/pages", "../more-pages/writes");

export const FORM_JOB = "4000000001";

type Loose = ReturnType<typeof JSON.parse>;

/** Steps of real application forms. They are LinkedIn's markup, so they are kept outside the project. */
export function capturedForms(): { id: string; html: string; cases: Record<string, Loose> }[] {
  if (!existsSync(resolve(folder, "index.json"))) return [];
  const index = JSON.parse(readFileSync(resolve(folder, "index.json"), "utf8"));
  return (index.pages ?? index)
    .filter(({ kind }) => kind === "easyapply")
    .map((page) => ({ ...page, html: readFileSync(resolve(folder, page.file), "utf8") }));
}

/** What the site's own scripts do, which a capture has lost. It runs in the page. */
const SCRIPT = `
const all = (selector) => [...outlet.querySelectorAll(selector)];
let held;
function show() {
  outlet.append(step.content.cloneNode(true));
  for (const select of all("select")) select.selectedIndex = 0;
  for (const radio of all("[type=radio]:not([name])"))
    Object.assign(radio, { name: "stored", checked: radio.labels[0].textContent.includes("Deselect") });
  for (const box of all("#follow-company-checkbox")) box.checked = true;
  if (prefill) for (const radio of all("[type=radio]").reverse()) radio.checked = true;
}
function suggest({ target: box }) {
  if (!box.matches("[aria-autocomplete]")) return;
  all("[role=listbox]")[0]?.remove();
  box.insertAdjacentHTML("afterend", "<div role=listbox><p role=option>Lisbon, Ohio</p><p role=option>Lisbon, Portugal</p></div>");
  const list = box.nextElementSibling;
  list.onclick = ({ target }) => { box.value = target.textContent; list.remove(); };
}
function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => {
    const [{ name }] = input.files;
    const card = all("[role=button]")[0].parentElement.parentElement.parentElement;
    const added = card.cloneNode(true);
    added.querySelector("span").textContent = name;
    card.before(added);
    Object.assign(added.querySelector("input"), { id: "added", ariaLabel: name, checked: true });
  };
  input.click();
}
async function press({ target }) {
  const button = target.closest("button");
  const text = button?.textContent.trim() ?? "";
  if (text === "Upload resume") return chooseFile();
  if (!/^(Next|Review|Submit application)$/.test(text)) return;
  held ??= all("input:not([type=file]), select, textarea").map((input) =>
    input.selectedIndex ?? (/radio|checkbox/.test(input.type) ? input.checked : input.value));
  if (text === "Submit application") return fetch("/submit", { method: "POST", body: JSON.stringify(held) }).then(() => location.reload());
  outlet.replaceChildren(review.content.cloneNode(true));
}
outlet.addEventListener("input", suggest);
outlet.addEventListener("click", press);
outlet.addEventListener("submit", (event) => event.preventDefault());`;

/** A job whose form is the captured step, and then a review. The submit posts what the step's inputs held. */
export function jobAround(step: string, { company, prefill = false, isApplied = false }: Loose): string {
  return `<title>Analyst | ${company} | LinkedIn</title>
    <main><section><a href="/company/it/">${company}</a><h1>Analyst</h1><p>Lisbon · 2 days ago</p>
      ${isApplied ? "<p>Applied 1 minute ago</p>" : '<button onclick="show()">Easy Apply</button>'}<button>Save</button>
    </section></main><div id=outlet></div><template id=step>${step}</template>
    <template id=review><div role=dialog aria-label="Apply to ${company}"><h3>Review your application</h3><button>Submit application</button></div></template>
    <script>const prefill = ${prefill}; ${SCRIPT}</script>`;
}
