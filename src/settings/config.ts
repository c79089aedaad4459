import { join, resolve } from "node:path";
import * as z from "zod";
import { AppError, reasonOf } from "../errors.ts";
import { expandHome } from "../system/text-file.ts";
import { type EnvLine, readEnvFile, wrongEncoding } from "./env-file.ts";
import { slipsInEnvironment, slipsInFile } from "./slips.ts";

type Values = Record<string, string>;

const whole = (fallback: number, min: number, max: number): z.ZodType<number> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error }).default(fallback);
};
const minutes = (fallback: number, max: number): z.ZodType<number> => {
  const error = `must be a number of minutes above 0 and at most ${max}`;
  return z.coerce.number({ error }).positive({ error }).max(max, { error }).default(fallback);
};
const oneOf = <const T extends string>(...names: [T, ...T[]]): z.ZodType<T> =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(names, { error: `must be one of ${names.join(", ")}` }));
const flag = z.stringbool({ error: "must be true or false" });
const address = z.url({ protocol: /^https?$/, error: "must be an http or https address" });
const key = z.string().regex(/^[\x21-\x7e]+$/, { error: "must hold no spaces and only ASCII characters" });

const settingsSchema = z.object({
  LLM_PROVIDER: oneOf("dashscope", "anthropic", "openai").default("dashscope"),
  DASHSCOPE_API_KEY: key.optional(),
  DASHSCOPE_MODEL: z.string().default("qwen3.5-plus"),
  DASHSCOPE_BASE_URL: address.default("https://dashscope.aliyuncs.com/apps/anthropic"),
  LLM_API_KEY: key.optional(),
  LLM_MODEL: z.string().optional(),
  LLM_BASE_URL: address.optional(),
  LLM_WORKSPACE_ID: key.optional(),
  LLM_TIMEOUT_MS: whole(60_000, 100, 3_600_000),
  LINKEDIN_PROFILE_DIR: z.string().optional(),
  LINKEDIN_BASE_URL: address.optional(),
  BROWSER_HEADLESS: flag.optional(),
  BROWSER_CHANNEL: oneOf("chrome", "msedge", "edge", "chromium").optional(),
  BROWSER_PATH: z.string().optional(),
  BROWSER_WAIT_MS: whole(20_000, 0, 600_000),
  BROWSER_IDLE_CLOSE_MS: whole(300_000, 0, 86_400_000),
  PAGE_TIMEOUT_MS: whole(10_000, 500, 120_000),
  LOADING_TIMEOUT_MS: whole(30_000, 500, 600_000),
  EVIDENCE_TIMEOUT_MS: whole(30_000, 500, 30_000),
  LOGIN_TIMEOUT_MS: whole(300_000, 1000, 3_600_000),
  MIN_NAVIGATION_INTERVAL_MS: whole(3000, 0, 600_000),
  EXECUTIONS_PER_HOUR_LIMIT: whole(10, 0, 100_000),
  EXECUTIONS_PER_DAY_LIMIT: whole(30, 0, 100_000),
  INVITATIONS_PER_WEEK_LIMIT: whole(60, 0, 100_000),
  SAVES_PER_HOUR_LIMIT: whole(30, 0, 100_000),
  PAGE_LOADS_PER_DAY_LIMIT: whole(400, 0, 100_000),
  PROFILES_PER_DAY_LIMIT: whole(80, 0, 100_000),
  CONFIRMATION_TTL_MINUTES: minutes(10, 1440),
  PENDING_TTL_MINUTES: minutes(60, 43_200),
  DEFAULT_MAX_RESULTS: whole(10, 1, 25),
  LOG_LEVEL: oneOf("debug", "info", "warn", "error", "silent").default("info"),
  DEBUG_SNAPSHOTS: flag.default(false),
});

export type Settings = z.infer<typeof settingsSchema>;
export const SETTING_NAMES = ["LINKEDIN_AGENT_HOME", ...Object.keys(settingsSchema.shape)];

/** Other programs read these too, in either letter case. Another project's file must not choose the proxy. */
const PROXY_NAMES = ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]);
const OWN_NAMES = [...SETTING_NAMES, ...PROXY_NAMES];

export function isModelSetting(name: string): boolean {
  return /^(DASHSCOPE|LLM)_/.test(name);
}

export interface ProxyConfig {
  httpsProxy: string;
  httpProxy: string;
  noProxy: string;
}

export interface ModelConfig {
  provider: Settings["LLM_PROVIDER"];
  baseUrl: string;
  apiKey: string;
  model: string;
  timeoutMs: number;
  /** For an Anthropic key that belongs to no workspace. */
  workspaceId?: string;
  proxy?: ProxyConfig;
}

export interface Config {
  settings: Settings;
  /** The home, or its `practice` folder while a practice site stands in for the real one. */
  stateDir: string;
  profileDir: string;
  practiceOrigin: string | undefined;
  model: ModelConfig | undefined;
  /** Settings that were set and left unused, each with its reason. */
  notes: string[];
  /** The notes that show a mistake. */
  slips: string[];
  settingsFile: string;
}

/** With `null` for `cwd`, no `./.env` is read. */
export function loadConfig(environment: NodeJS.ProcessEnv = process.env, cwd: string | null = process.cwd()): Config {
  const fromEnvironment = knownValues(environment, OWN_NAMES);
  const home = homeFolderOf(environment);
  const settingsFile = join(home, ".env");
  const notes: string[] = [];
  const slips = slipsInEnvironment(environment, SETTING_NAMES);
  const fromHome = fileValues(settingsFile, false, slips);
  if (fromHome.LINKEDIN_AGENT_HOME && expandPath(fromHome.LINKEDIN_AGENT_HOME) !== home)
    slips.push(`LINKEDIN_AGENT_HOME in ${settingsFile} is not used: it can only be set in the environment.`);
  const fromFolder =
    cwd === null || resolve(cwd) === home
      ? {}
      : modelValues(fileValues(join(cwd, ".env"), true, slips), fromEnvironment, fromHome, notes);
  const parsed = settingsSchema.safeParse({ ...fromHome, ...fromFolder, ...fromEnvironment });
  if (!parsed.success) {
    throw invalid(parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`).join(" "));
  }
  const settings = parsed.data;
  const practiceOrigin = practiceOriginOf(settings.LINKEDIN_BASE_URL);
  if (!practiceOrigin && settings.MIN_NAVIGATION_INTERVAL_MS < 1000) {
    throw invalid("MIN_NAVIGATION_INTERVAL_MS must be at least 1000 on the real site.");
  }
  const stateDir = practiceOrigin ? join(home, "practice") : home;
  const ownProfile = practiceOrigin ? undefined : settings.LINKEDIN_PROFILE_DIR;
  const profileDir = ownProfile ? expandPath(ownProfile) : join(stateDir, "browser-profile");
  const endpoint = modelConfigOf(settings);
  if (!endpoint && (fromEnvironment.LLM_API_KEY ?? fromHome.LLM_API_KEY))
    notes.push("LLM_API_KEY is not used, because LLM_PROVIDER is neither anthropic nor openai.");
  if (!endpoint && settings.LLM_PROVIDER !== "dashscope" && settings.LLM_BASE_URL)
    notes.push("LLM_BASE_URL is not used, because LLM_API_KEY is not set. If its server needs no key, set it to none.");
  if (endpoint?.apiKey.startsWith("sk-sp-"))
    notes.push(
      "The model's key (sk-sp-…) belongs to Dashscope's Coding Plan or Token Plan. Their terms forbid use by a script such as this, and the key may be revoked for it. Use a pay-as-you-go key.",
    );
  const model = endpoint && { ...endpoint, proxy: proxyFor(endpoint.baseUrl, [fromEnvironment, fromHome]) };
  return { settings, stateDir, profileDir, practiceOrigin, model, notes: [...slips, ...notes], slips, settingsFile };
}

function homeFolderOf(environment: NodeJS.ProcessEnv): string {
  return expandPath(environment.LINKEDIN_AGENT_HOME?.trim() || "~/.linkedin-agent");
}

/** The next step wherever a model is wanted and there is none. */
export function howToAddModel(): string {
  return `In ${join(homeFolderOf(process.env), ".env")}, set DASHSCOPE_API_KEY; or LLM_PROVIDER (anthropic or openai), LLM_API_KEY and LLM_MODEL; or, for Ollama or llama.cpp, LLM_PROVIDER=openai, LLM_BASE_URL and LLM_MODEL.`;
}

function invalid(message: string): AppError {
  return new AppError("INVALID_CONFIG", message, "Correct it in the environment or in .env; see .env.example.");
}

function expandPath(path: string): string {
  return resolve(expandHome(path));
}

function knownValues(source: NodeJS.ProcessEnv, names: string[]): Values {
  return Object.fromEntries(names.map((name) => [name, source[name]?.trim()]).filter(([, value]) => value));
}

function fileValues(path: string, isShared: boolean, slips: string[]): Values {
  let lines: EnvLine[];
  try {
    lines = readEnvFile(path);
  } catch (error) {
    throw invalid(reasonOf(error));
  }
  slips.push(...slipsInFile(lines, path, SETTING_NAMES, isShared));
  const given = lines.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  const values = knownValues(Object.fromEntries(given), isShared ? SETTING_NAMES : OWN_NAMES);
  if (Object.values(values).some((value) => value.includes("\ufffd"))) throw invalid(wrongEncoding(path));
  return values;
}

/** `./.env` may come with any folder that one changes into, so it must not be able to send a key from elsewhere away. */
function modelValues(file: Values, environment: Values, home: Values, notes: string[]): Values {
  const values = Object.fromEntries(Object.entries(file).filter(([name]) => isModelSetting(name)));
  const ignored = Object.keys(file).filter((name) => !(name in values) && !(name in environment));
  if (ignored.length > 0)
    notes.push(`./.env is read for model settings only, so this is not used: ${ignored.join(", ")}.`);
  const keyOf = { DASHSCOPE_BASE_URL: "DASHSCOPE_API_KEY", LLM_BASE_URL: "LLM_API_KEY" };
  for (const [name, keyName] of Object.entries(keyOf)) {
    const usedKey = environment[keyName] ?? values[keyName];
    if (name in values && (usedKey === undefined || usedKey !== values[keyName])) {
      delete values[name];
      // Without its address, the provider's own host would be called in place of the one that was meant.
      if (name === "LLM_BASE_URL" && !environment[name]) delete values.LLM_PROVIDER;
      notes.push(`${name} in ./.env is not used, because ${keyName} does not come from the same file.`);
    }
  }
  const keySource = environment.LLM_API_KEY ? environment : values.LLM_API_KEY ? values : home;
  const ownProvider = keySource.LLM_API_KEY && keySource.LLM_PROVIDER?.toLowerCase();
  if (
    ownProvider &&
    /^(openai|anthropic)$/i.test(values.LLM_PROVIDER ?? "") &&
    values.LLM_PROVIDER?.toLowerCase() !== ownProvider
  ) {
    delete values.LLM_PROVIDER;
    notes.push("LLM_PROVIDER in ./.env is not used, because LLM_API_KEY belongs to another provider.");
  }
  return values;
}

function isLoopback(address: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/.test(new URL(address).hostname);
}

function practiceOriginOf(address: string | undefined): string | undefined {
  if (address === undefined || /^https:\/\/www\.linkedin\.com\/?$/.test(address)) return undefined;
  if (!isLoopback(address))
    throw invalid("LINKEDIN_BASE_URL must be a loopback address, such as http://127.0.0.1:4000.");
  return new URL(address).origin;
}

function modelConfigOf(settings: Settings): ModelConfig | undefined {
  const { LLM_PROVIDER: provider, LLM_TIMEOUT_MS: timeoutMs, LLM_BASE_URL: ownUrl, LLM_MODEL: model } = settings;
  if (provider === "dashscope") {
    const { DASHSCOPE_API_KEY: apiKey, DASHSCOPE_BASE_URL: baseUrl, DASHSCOPE_MODEL } = settings;
    return apiKey ? { provider, apiKey, baseUrl, model: DASHSCOPE_MODEL, timeoutMs } : undefined;
  }
  // Local servers ignore the key, but without one the SDKs would send another from the environment.
  const apiKey = settings.LLM_API_KEY ?? (ownUrl && isLoopback(ownUrl) ? "none" : undefined);
  if (!apiKey) return undefined;
  if (!model) throw invalid(`LLM_MODEL must name a model when LLM_PROVIDER is ${provider}.`);
  const baseUrl = ownUrl ?? (provider === "anthropic" ? "https://api.anthropic.com" : "https://api.openai.com/v1");
  return { provider, apiKey, baseUrl, model, timeoutMs, workspaceId: settings.LLM_WORKSPACE_ID };
}

function proxyFor(baseUrl: string, sources: Values[]): ProxyConfig | undefined {
  const valueOf = (name: string): string =>
    sources.map((source) => source[name.toLowerCase()] ?? source[name]).find(Boolean) ?? "";
  // As in curl, a proxy may be given without its scheme.
  const proxyOf = (name: string): string => valueOf(name).replace(/^(?!\w+:\/\/|$)/, "http://");
  const proxy = { httpsProxy: proxyOf("HTTPS_PROXY"), httpProxy: proxyOf("HTTP_PROXY"), noProxy: valueOf("NO_PROXY") };
  if (new URL(baseUrl).protocol === "https:") return proxy.httpsProxy || proxy.httpProxy ? proxy : undefined;
  // A proxy cannot reach a model on this computer, and would read the request.
  return proxy.httpProxy && !isLoopback(baseUrl) ? proxy : undefined;
}
