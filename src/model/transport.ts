import { systemCodeOf } from "../errors.ts";
import type { ModelConfig, ProxyConfig } from "../settings/config.ts";

const MAX_REPLY_BYTES = 1024 * 1024;

/** The SDKs add headers from their own environment variables, which were meant for another host. */
const SENT_HEADERS = /^(accept|content-type|user-agent|x-api-key|anthropic-version|x-stainless-.*)$/;

/** What the endpoint answered, kept here because the SDKs lose the body of some errors. */
export interface Exchange {
  status?: number;
  body?: string;
  retryAfterMs?: number;
  tooLarge?: boolean;
  /** Why nothing was answered, such as ECONNREFUSED. */
  failure?: string;
}

/** Node's own `fetch` ignores the proxy settings: on Node 20 always, and later unless it is started with a flag. */
async function fetchThrough(proxy: ProxyConfig, url: string, init: RequestInit): Promise<Response> {
  const undici = await import("undici");
  // Proxies often allow a tunnel to the HTTPS port only, so plain HTTP is forwarded as it is.
  const dispatcher = new undici.EnvHttpProxyAgent({ ...proxy, proxyTunnel: url.startsWith("https:") });
  try {
    // The library's types are those of Node's own fetch, in another version.
    return (await undici.fetch(url, { ...(init as object), dispatcher })) as unknown as Response;
  } finally {
    // It closes once the body has been read.
    void Promise.allSettled([dispatcher.close()]);
  }
}

/** The deepest cause, by its code alone: a message may quote a proxy's address with its password. */
function failureOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const refusal = /^Proxy response \((\d+)\)/.exec(error.message);
  return refusal ? `the proxy answered HTTP ${refusal[1]}` : (failureOf(error.cause) ?? systemCodeOf(error));
}

/** A `fetch` for the SDKs that follows no redirect, reads a bounded body, and notes the answer in `exchange`. */
export function recordingFetch(exchange: Exchange, { apiKey, workspaceId, proxy }: ModelConfig): typeof fetch {
  return async (input, init) => {
    const headers = new Headers([...new Headers(init?.headers)].filter(([name]) => SENT_HEADERS.test(name)));
    headers.set("authorization", `Bearer ${apiKey}`);
    if (headers.has("x-api-key")) headers.set("x-api-key", apiKey);
    if (workspaceId) headers.set("anthropic-workspace-id", workspaceId);
    const url = input instanceof Request ? input.url : input.toString();
    const request: RequestInit = { ...init, headers: Object.fromEntries(headers), redirect: "manual" };
    const response = await (proxy ? fetchThrough(proxy, url, request) : fetch(url, request)).catch((error) => {
      exchange.failure = failureOf(error);
      throw error;
    });
    const chunks: Uint8Array[] = [];
    let length = 0;
    // Leaving the loop need not cancel the body: the caller aborts the request when the attempt ends.
    for await (const chunk of response.body?.values({ preventCancel: true }) ?? []) {
      length += chunk.length;
      if (length > MAX_REPLY_BYTES) {
        exchange.tooLarge = true;
        throw new Error("The reply is too large");
      }
      chunks.push(chunk);
    }
    exchange.status = response.status;
    exchange.body = Buffer.concat(chunks).toString();
    exchange.retryAfterMs = Number(response.headers.get("retry-after")) * 1000 || 0;
    return new Response(exchange.body || null, {
      status: response.status,
      headers: { "content-type": "application/json" },
    });
  };
}
