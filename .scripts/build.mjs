// Compiles the library into dist/, and bundles the command, the script that runs inside pages, and the practice site's assets.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
for (const bundled of ["dist/src/cli", "dist/fixtures"]) rmSync(bundled, { recursive: true });
// The library's types reach into this folder, so only its code is left out.
for (const file of readdirSync("dist/src/page/in-page")) {
  if (file.endsWith(".js")) rmSync(`dist/src/page/in-page/${file}`);
}

// Loading some 300 files, and all of zod with its locales, would be most of a short command's time.
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const external = Object.keys(dependencies).filter((name) => name !== "zod");
await build({
  input: ["src/cli/main.ts", "src/cli/program.ts"],
  platform: "node",
  external: (id) => external.some((name) => `${id}/`.startsWith(`${name}/`)),
  output: {
    dir: "dist/src/cli",
    comments: false,
    // One file for `--help`, one more for a command that loads no page, and a third for the rest. Each takes along
    // what its modules import, unless an earlier one has it.
    codeSplitting: {
      groups: [
        { name: "start", test: /src.cli.program\.ts/, priority: 2 },
        { name: "home", test: /src.(settings.config|records.records|cli.operations|actions.result)\.ts/, priority: 1 },
        { name: "site", test: /src.(app|cli.write)\.ts/ },
      ],
    },
  },
});
copyFileSync("node_modules/zod/LICENSE", "dist/src/cli/LICENSE.zod");
chmodSync("dist/src/cli/main.js", 0o755);

await build({
  input: "src/page/in-page/index.ts",
  output: {
    file: "dist/page-script.js",
    format: "iife",
    name: "pageScript",
    minify: true,
    postBanner: `/* Includes dom-accessibility-api.\n${readFileSync("node_modules/dom-accessibility-api/LICENSE.md", "utf8")}*/`,
  },
});

// As some twenty files, the practice site's assets would be most of what loading a page costs.
const assets = "fixtures/practice-site/public";
await build({
  input: [`${assets}/site.js`, `${assets}/courier.js`],
  external: ["./directory.js"],
  makeAbsoluteExternalsRelative: false,
  output: { dir: "dist/practice-site" },
});
const styles = ["site", "overlays", "forms"].map((name) => readFileSync(`${assets}/${name}.css`, "utf8"));
writeFileSync("dist/practice-site/site.css", styles.join("\n"));
