// Packs the built server and what it needs into an MCPB file, which a desktop host installs in one click.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packExtension } from "@anthropic-ai/mcpb";
import { toolsFor } from "../dist/src/mcp/tools.js";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { name, version, description, license, engines, bin, files } = read("package.json");
const outputPath = resolve(process.argv[2] ?? `${name}-${version}.mcpb`);

const manifest = {
  manifest_version: "0.3",
  name,
  display_name: "LinkedIn page agent",
  version,
  description,
  long_description:
    "Your assistant reads and prepares, and you approve each write with a passkey. Ask it to sign you in to start. It needs Chrome, Edge or Chromium. LinkedIn's User Agreement forbids automated access, and LinkedIn may restrict your account for it.",
  author: { name: `The authors of ${name}` },
  license,
  server: {
    type: "node",
    entry_point: bin.linkedin,
    mcp_config: { command: "node", args: [`\${__dirname}/${bin.linkedin}`, "mcp", "--compact"] },
  },
  tools: toolsFor({ compact: true }).map((tool) => ({ name: tool.name, description: tool.definition.description })),
  compatibility: { runtimes: { node: engines.node } },
};

// The locked versions are copied as they are installed, so the bundle holds what was tested.
const dependencies = Object.entries(read("package-lock.json").packages)
  .filter(([path, { dev, devOptional, optional }]) => path && !dev && !devOptional && (!optional || existsSync(path)))
  .map(([path]) => path);

const folder = mkdtempSync(join(tmpdir(), "linkedin-bundle-"));
try {
  for (const path of ["package.json", "README.md", "LICENSE", ...files, ...dependencies])
    cpSync(path, join(folder, path), { recursive: true, dereference: true });
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest, null, 2));
  if (!(await packExtension({ extensionPath: folder, outputPath, silent: true })))
    throw new Error("The bundle could not be packed.");
  console.log(outputPath);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
