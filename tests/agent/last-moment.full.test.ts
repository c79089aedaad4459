import { expect, test } from "vitest";
import { sandboxOfRoutes } from "../support/pages/own-pages.ts";
import { chatThat } from "./last-moment.setup.ts";

test("a Send button that something covers is still used, once", async () => {
  const { json, posted } = await chatThat(
    `document.body.insertAdjacentHTML("beforeend", '<div style="position:fixed;inset:0"></div>')`,
  );
  expect(posted).toEqual(["Hello there"]);
  // This page never shows what it was sent.
  expect(json.status).toBe("OUTCOME_UNKNOWN");
});

test.for([
  ["a text", 'city.value = "Porto"'],
  ["a tick", "terms.checked = true"],
])("a form is not submitted if %s changes as the pointer reaches Submit", async ([, change]) => {
  const submitted: string[] = [];
  const box = await sandboxOfRoutes({
    "/submit": (body) => String(submitted.push(body)),
    "/jobs/view/4100000001/": () => `<title>Analyst | Widgets | LinkedIn</title>
      <main><section><a href="/company/widgets/">Widgets</a><h1>Analyst</h1><p>Widgets · Lisbon · 2 days ago</p>
      <button onclick="show()">Easy Apply</button><button>Save</button></section></main><div id=outlet></div><script>
      function show() {
        outlet.innerHTML = '<div role=dialog aria-label="Apply to Widgets"><form><h3>Contact</h3><label>City<input id=city value=Lisbon></label><label><input id=terms type=checkbox>Send me offers</label><button id=go type=button>Submit application</button></form></div>';
        go.onpointerover = () => { ${change} };
        go.onclick = () => fetch("/submit", { method: "POST", body: city.value });
      }</script>`,
  });
  const { json, confirmations } = await box.send("jobs", "apply", "4100000001");
  expect([confirmations, json.status, json.error.code, submitted]).toEqual([2, "FAILED", "PLAN_CHANGED", []]);
});
