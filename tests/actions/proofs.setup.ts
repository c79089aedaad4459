import { sandboxOfRoutes } from "../support/pages/own-pages.ts";

const JOB = "4100000001";

/** A job whose form is submitted by its Next, after which the page runs `afterwards`. */
export async function jobSubmittedByNext(afterwards: string, site = { showsIt: true }) {
  let sent = 0;
  const box = await sandboxOfRoutes({
    "/submit": () => String(++sent),
    [`/jobs/view/${JOB}/`]: () => `<title>Analyst | Widgets | LinkedIn</title>
      <main><section><a href="/company/widgets/">Widgets</a><h1>Analyst</h1><p>Widgets · Lisbon · 2 days ago</p>
      ${sent > 0 && site.showsIt ? "<p>Applied 1 minute ago</p>" : '<button id=start onclick="show()">Easy Apply</button>'}
      <button>Save</button></section></main><div id=outlet></div><script>
      function show() {
        outlet.innerHTML = '<div role=dialog aria-label="Apply to Widgets"><form><h3>Contact</h3><label>City<input value=Lisbon></label><button id=on type=button>Next</button></form></div>';
        on.onclick = () => fetch("/submit", { method: "POST" }).then(() => { outlet.remove(); ${afterwards} });
      }</script>`,
  });
  const stateNow = async () => (await box.run("applications", "list")).json.applications[0].state;
  return { box, stateNow, ...(await box.send("jobs", "apply", JOB)) };
}
