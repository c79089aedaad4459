export const MAX_REPLY_BYTES = 1024 * 1024;

/** The SDKs add headers from their own environment variables, which were meant for another host. */
const SENT_HEADERS = /^(accept|content-type|user-agent|x-api-key|anthropic-version|x-stainless-.*)$/;

/** What the endpoint answered, kept here because the SDKs lose the body of some errors. */
export interface Exchange {
  status?: number;
  body?: string;
  retryAfterMs?: number;
  tooLarge?: boolean;
}

/** A `fetch` for the SDKs that follows no redirect, reads a bounded body, and notes the answer in `exchange`. */
export function recordingFetch(exchange: Exchange, apiKey: string): typeof fetch {
  return async (input, init) => {
    const headers = new Headers([...new Headers(init?.headers)].filter(([name]) => SENT_HEADERS.test(name)));
    headers.set("authorization", `Bearer ${apiKey}`);
    if (headers.has("x-api-key")) headers.set("x-api-key", apiKey);
    const response = await fetch(input, { ...init, headers, redirect: "manual" });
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
