// Takes a fresh clone to a built package with a browser. It runs before the dependencies exist, so it uses none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

/** Its output goes to standard error, so that the command that follows keeps standard output to itself. */
function run(command, args, options = {}) {
  return spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 20))
  fail(`Node ${process.versions.node} is too old. Install Node 20.20 or later.`);

if (!existsSync("node_modules/typescript")) {
  const install = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run"];
  if (!run("npm", install, { shell: process.platform === "win32" }))
    fail("The dependencies could not be installed. See npm's error above.");
}
if (!run(process.execPath, [".scripts/build.mjs"])) fail("The build failed. See the error above.");

const { isSupportedNode, SUPPORTED_NODE } = await import("../dist/src/system/node-version.js");
if (!isSupportedNode(process.versions.node))
  fail(`Node ${process.versions.node} is not supported. Install Node ${SUPPORTED_NODE}.`);

if (!process.argv.includes("--no-browser")) {
  const { locateBrowser } = await import("../dist/src/browser/locate.js");
  const { BROWSER_PATH, BROWSER_CHANNEL } = process.env;
  const problem = () => {
    try {
      locateBrowser({ BROWSER_PATH, BROWSER_CHANNEL: BROWSER_CHANNEL?.toLowerCase() });
      return undefined;
    } catch (error) {
      return `${error.message} ${error.hint}`;
    }
  };
  if (problem() && !BROWSER_PATH && !BROWSER_CHANNEL) {
    const isRootWithApt = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
    const playwright = (...args) =>
      run(process.execPath, ["node_modules/playwright/cli.js", ...args], { timeout: 300_000 });
    const apt = (...args) =>
      run("apt-get", ["-qq", "-y", ...args], { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
    console.error("No browser was found. Getting Chromium.");
    if (playwright("install", "chromium", "--no-shell")) {
      if (isRootWithApt) playwright("install-deps", "chromium");
    } else if (isRootWithApt && apt("update")) apt("install", "--no-install-recommends", "chromium");
  }
  const remaining = problem();
  if (remaining) fail(remaining);
}
