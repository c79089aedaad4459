// Compiles the library into dist/, and bundles the command and the script that runs inside pages.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
for (const bundled of ["dist/src/cli", "dist/fixtures"]) rmSync(bundled, { recursive: true });
// The library's types reach into this folder, so only its code is left out.
for (const file of readdirSync("dist/src/page/in-page")) {
  if (file.endsWith(".js")) rmSync(`dist/src/page/in-page/${file}`);
}

// Loading some 300 files, and all of zod with its locales, would be most of a short command's time.
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
buildSync({
  entryPoints: ["src/cli/main.ts", "src/cli/program.ts"],
  outdir: "dist/src/cli",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  external: Object.keys(dependencies).filter((name) => name !== "zod"),
});
copyFileSync("node_modules/zod/LICENSE", "dist/src/cli/LICENSE.zod");
chmodSync("dist/src/cli/main.js", 0o755);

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
