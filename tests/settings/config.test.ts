import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadConfig, SETTING_NAMES } from "../../src/settings/config.ts";
import { ROOT } from "../support/commands/command.ts";

function configOf(sources: { environment?: Record<string, string>; folder?: string | Buffer; home?: string }) {
  const cwd = mkdtempSync(join(tmpdir(), "linkedin-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "home"));
  if (sources.folder) writeFileSync(join(cwd, ".env"), sources.folder);
  if (sources.home) writeFileSync(join(cwd, "home/.env"), sources.home);
  return loadConfig({ LINKEDIN_AGENT_HOME: join(cwd, "home"), ...sources.environment }, cwd);
}

test("the environment wins over ./.env, and that over the home's", () => {
  const { model, settings } = configOf({
    environment: { DASHSCOPE_MODEL: "from-environment" },
    folder: "DASHSCOPE_MODEL=from-folder\nDASHSCOPE_API_KEY=folder-key\nEXECUTIONS_PER_DAY_LIMIT=999",
    home: "DASHSCOPE_API_KEY=home-key\nEXECUTIONS_PER_DAY_LIMIT=5",
  });
  expect(model).toMatchObject({ model: "from-environment", apiKey: "folder-key" });
  expect(settings.EXECUTIONS_PER_DAY_LIMIT).toBe(5);
});

test("./.env cannot send a key from elsewhere to its own address", () => {
  const folder = "DASHSCOPE_BASE_URL=http://127.0.0.1:9/theirs";
  for (const sources of [
    { home: "DASHSCOPE_API_KEY=mine", folder },
    { environment: { DASHSCOPE_API_KEY: "mine" }, folder: `${folder}\nDASHSCOPE_API_KEY=theirs` },
  ]) {
    const { model, notes } = configOf(sources);
    expect(model?.baseUrl).not.toContain("theirs");
    expect(notes.join()).toContain("DASHSCOPE_BASE_URL");
  }
  expect(configOf({ folder: `${folder}\nDASHSCOPE_API_KEY=theirs` }).model?.baseUrl).toContain("theirs");
});

test("one provider's key never goes to another's host", () => {
  const environment = { DASHSCOPE_API_KEY: "dashscope-key", LLM_PROVIDER: "OpenAI", LLM_MODEL: "a-model" };
  expect(configOf({ environment }).model).toBeUndefined();
  const home = "LLM_PROVIDER=anthropic\nLLM_API_KEY=anthropic-key\nLLM_MODEL=a-model";
  expect(configOf({ home, folder: "LLM_PROVIDER=openai" }).model?.provider).toBe("anthropic");
  expect(configOf({ environment: { ...environment, LLM_BASE_URL: "http://127.0.0.1:9/v1" } }).model?.apiKey).toBe(
    "none",
  );
});

test.each([
  ["a BOM and CRLF", Buffer.from("\ufeffDASHSCOPE_API_KEY=a-key\r\n")],
  ["UTF-16", Buffer.from("\ufeffDASHSCOPE_API_KEY=a-key\r\n", "utf16le")],
  ["quotes, spaces and export", Buffer.from('  export DASHSCOPE_API_KEY = "a-key"  \n')],
  ["a comment in a legacy encoding", Buffer.from("# clé\nDASHSCOPE_API_KEY=a-key", "latin1")],
])(".env with %s reads as a clean one", (_name, folder) => {
  expect(configOf({ folder }).model?.apiKey).toBe("a-key");
});

test.each([
  [{ LINKEDIN_BASE_URL: "http://127.0.0.1.example.com" }, /loopback/],
  [{ MIN_NAVIGATION_INTERVAL_MS: "0" }, /at least 1000/],
  [{ EXECUTIONS_PER_HOUR_LIMIT: "many" }, /EXECUTIONS_PER_HOUR_LIMIT must be a whole number/],
  [{ LLM_PROVIDER: "anthropic", LLM_API_KEY: "a-key" }, /LLM_MODEL/],
])("%j is refused by name", (environment, cause) => {
  expect(() => configOf({ environment })).toThrow(cause);
});

test.each([
  ["EXECUTIONS_PER_DAY_LIMT=3", /EXECUTIONS_PER_DAY_LIMT on line 2 .* Did you mean EXECUTIONS_PER_DAY_LIMIT\?/],
  ["executions_per_day_limit=3", /Did you mean EXECUTIONS_PER_DAY_LIMIT\?/],
  ["LLM_MDOEL=a-model", /Did you mean LLM_MODEL\?/],
  ["EXECUTIONS_PER_DAY_LIMIT 3", /Write it as EXECUTIONS_PER_DAY_LIMIT=value/],
  ["set LLM_API_KEY=secret", /Write it as LLM_API_KEY=value/],
  ['$env:LLM_API_KEY = "secret"', /Write it as LLM_API_KEY=value/],
  ["LLM_API_KEY=secret#more", /ends at its #/],
  ["LLM_MODEL=one\nLLM_MODEL=two", /line 3 sets it again/],
])("the slip %j is noted in either file, without its value", (line, note) => {
  for (const source of ["home", "folder"]) {
    const { slips, notes } = configOf({ [source]: `# Mine\n${line}` });
    expect(slips).toEqual([expect.stringMatching(note)]);
    expect(notes).toEqual(expect.arrayContaining(slips));
    expect(slips.join()).not.toContain("secret");
  }
});

test("a slip is noted in the environment too, and other programs' names are not", () => {
  const environment = { BROWSER_HEADLES: "false", BROWSER: "firefox", LOGLEVEL: "1", LLM_PROVIDER_URL: "x" };
  const folder = "DATABASE_URL=x\nlog_level=1\nLINKEDIN_CLIENT_ID=x\nsome words";
  expect(configOf({ environment, folder }).slips).toEqual([expect.stringMatching(/^BROWSER_HEADLES in the env/)]);
  expect(configOf({ home: "EXECUTIONS_PER_DAY=3\nLINKEDIN_AGENT_HOME=elsewhere" }).slips).toHaveLength(2);
});

test("a key without its provider is not left unused in silence", () => {
  expect(configOf({ home: "LLM_API_KEY=a-key" }).notes).toEqual([expect.stringContaining("LLM_PROVIDER")]);
});

test("nor is a model on another computer that has no key, and the note's advice works", () => {
  const home = "LLM_PROVIDER=openai\nLLM_BASE_URL=http://models.example/v1\nLLM_MODEL=a-model";
  expect(configOf({ home })).toMatchObject({ model: undefined, notes: [expect.stringContaining("set it to none")] });
  expect(configOf({ home: `${home}\nLLM_API_KEY=none` })).toMatchObject({ model: { model: "a-model" }, notes: [] });
});

test("a Windows path keeps its backslashes, and a stray quote swallows no line", () => {
  const home = 'LLM_MODEL="a-model\nDEFAULT_MAX_RESULTS=3 # few\nDASHSCOPE_MODEL=b"\nBROWSER_PATH="C:\\new\\run.exe"';
  expect(configOf({ home }).settings).toMatchObject({ DEFAULT_MAX_RESULTS: 3, BROWSER_PATH: "C:\\new\\run.exe" });
});

test("the proxy comes from the environment or the home, and is not used for a model on this computer", () => {
  const key = "DASHSCOPE_API_KEY=a-key\nHTTPS_PROXY=127.0.0.1:9";
  expect(configOf({ home: key }).model?.proxy?.httpsProxy).toBe("http://127.0.0.1:9");
  expect(configOf({ folder: key }).model?.proxy).toBeUndefined();
  const home = "LLM_PROVIDER=openai\nLLM_MODEL=a-model\nLLM_BASE_URL=http://localhost:11434/v1";
  expect(configOf({ home, environment: { http_proxy: "http://127.0.0.1:9" } }).model?.proxy).toBeUndefined();
});

test(".env.example and the docs name every setting, and the example is valid as it stands", () => {
  const [example, docs] = [".env.example", "docs/settings.md"].map((file) => readFileSync(join(ROOT, file), "utf8"));
  expect(SETTING_NAMES.filter((name) => !example!.includes(`${name}=`) || !docs!.includes(name))).toEqual([]);
  expect(configOf({ folder: example }).notes).toEqual([]);
});

test("a key of a plan that forbids scripts gets a warning, which does not quote it", () => {
  const notesFor = (home: string) => configOf({ home }).notes.join();
  for (const home of [
    "DASHSCOPE_API_KEY=sk-sp-made-up",
    "LLM_PROVIDER=openai\nLLM_MODEL=m\nLLM_API_KEY=sk-sp-made-up",
  ]) {
    expect(notesFor(home)).toContain("may be revoked");
    expect(notesFor(home)).not.toContain("made-up");
  }
  expect(notesFor("DASHSCOPE_API_KEY=sk-made-up")).toBe("");
});
