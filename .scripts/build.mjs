// Compiles the source into dist/, and bundles the script that runs inside pages.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
// The library's types reach into this folder, so only its code is left out.
for (const file of readdirSync("dist/src/page/in-page")) {
  if (file.endsWith(".js")) rmSync(`dist/src/page/in-page/${file}`);
}
buildSync({
  entryPoints: ["src/page/in-page/index.ts"],
  outfile: "dist/page-script.js",
  bundle: true,
  minify: true,
  globalName: "pageScript",
  banner: {
    js: `/* Includes dom-accessibility-api.\n${readFileSync("node_modules/dom-accessibility-api/LICENSE.md", "utf8")}*/`,
  },
});
chmodSync("dist/src/cli/main.js", 0o755);
