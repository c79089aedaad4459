// Packs the built server and what it needs into an MCPB file, which a desktop host installs in one click.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packExtension } from "@anthropic-ai/mcpb";
import { PROMPTS, promptText } from "../dist/src/mcp/prompts.js";
import { toolsFor } from "../dist/src/mcp/tools.js";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { name, version, description, license, engines, bin, files } = read("package.json");
const outputPath = resolve(process.argv[2] ?? `${name}-${version}.mcpb`);

// The host shows these as a form, and keeps a secret in the system's keychain. One that is left empty counts as not set.
const SETTINGS = {
  DASHSCOPE_API_KEY: {
    title: "Dashscope key",
    description:
      "Optional, like all of these. A model reads pages in an unknown form or language. Use a pay-as-you-go key.",
    sensitive: true,
  },
  DASHSCOPE_BASE_URL: { title: "Dashscope address", description: "For a key from a region other than Beijing." },
  LLM_PROVIDER: { title: "Another provider", description: "anthropic or openai. For Ollama and the like, openai." },
  LLM_API_KEY: { title: "That provider's key", description: "A server on this computer needs none.", sensitive: true },
  LLM_MODEL: { title: "That provider's model", description: "Its name, as the provider spells it." },
  LLM_BASE_URL: {
    title: "That provider's address",
    description: "For a compatible server, such as http://127.0.0.1:11434/v1.",
  },
  LLM_WORKSPACE_ID: { title: "Anthropic workspace", description: "For an Anthropic key that belongs to no workspace." },
  BROWSER_PATH: { title: "Browser", description: "The path of Chrome, Edge or Chromium, if it is not found." },
};
const fields = Object.entries(SETTINGS).map(([setting, field]) => ({ setting, key: setting.toLowerCase(), field }));

// A host may refuse a prompt whose text is not the one that the manifest declares.
const prompts = await Promise.all(
  PROMPTS.map(async ({ name, description, job }) => ({
    name,
    description,
    arguments: job && ["job"],
    text: await promptText(name, {}, `\${arguments.job}`),
  })),
);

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
    mcp_config: {
      command: "node",
      args: [`\${__dirname}/${bin.linkedin}`, "mcp", "--compact"],
      env: Object.fromEntries(fields.map(({ setting, key }) => [setting, `\${user_config.${key}}`])),
    },
  },
  // Without a default, a host would pass an empty field's placeholder on as its value.
  user_config: Object.fromEntries(
    fields.map(({ key, field }) => [key, { type: "string", required: false, default: "", ...field }]),
  ),
  tools: toolsFor({ compact: true }).map((tool) => ({ name: tool.name, description: tool.definition.description })),
  prompts,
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
