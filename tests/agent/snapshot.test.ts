import { expect, test } from "vitest";
import { sandboxOfPages } from "../support/fixtures.ts";

test("a snapshot holds what is on show, in shadow roots too, and never a password", async () => {
  const box = await sandboxOfPages({
    "/feed/": `<title>Feed \u009b2J</title><button>Shown</button>
      <button hidden>Hidden</button><div inert><button>Inert</button></div><div aria-hidden=true><button>Muted</button></div>
      <label>Secret <input type=password role=textbox value=hunter2></label>
      <p><span aria-hidden=true>Once</span><span>Once</span></p>
      <div style="height:0"><template shadowrootmode=open><div role=dialog><button>Shadowed</button></div></template></div>`,
  });
  const { json, stdout } = await box.run("agent", "snapshot", "/feed/");
  expect(json.interactiveElements.map(({ name }) => name)).toEqual(["Shown", "Secret", "Shadowed"]);
  expect(json.textContent.match(/Once/g)).toHaveLength(1);
  expect(stdout).not.toContain("hunter2");
  expect(stdout).not.toContain("\u009b");
  expect(json.title).toBe("Feed \u009b2J");
});
