import type { Exchange } from "./transport.ts";

export interface Fault {
  reason: string;
  hint: string;
  /** Whether the same request may succeed a moment later. */
  clears: boolean;
}

const lasting = (reason: string, hint: string): Fault => ({ reason, hint, clears: false });
const passing = (reason: string, hint: string): Fault => ({ reason, hint, clears: true });

/** Why a request failed. The endpoint's own words are not repeated: they can quote the key. */
export function faultOf({ status, body = "", tooLarge }: Exchange, timedOut: boolean, prefix: string): Fault {
  const checkAddress = `Check ${prefix}_BASE_URL and ${prefix}_MODEL.`;
  if (tooLarge) return lasting("its reply is too large (over 1 MB)", checkAddress);
  if (timedOut) return passing("it did not answer in time", "Try again later, or raise LLM_TIMEOUT_MS.");
  if (status === undefined) return passing("it cannot be reached", `Check the connection and ${prefix}_BASE_URL.`);
  if (status < 300) return lasting("its answer is not a model's reply", checkAddress);
  if (
    status === 402 ||
    /arrearage|credit balance|insufficient_quota.*billing|billing.*insufficient_quota/is.test(body)
  ) {
    return lasting("the account is unpaid or out of credit", "Settle the bill with the provider.");
  }
  if (/(hour|week|month|free) allocated quota exceeded/i.test(body)) {
    return lasting("the plan's quota is spent", "Wait until the quota renews, or use a pay-as-you-go key.");
  }
  if (/data_?inspection_?failed/i.test(body)) {
    return lasting("its content filter refused the request", "Use --planner recipe, or another provider.");
  }
  if (status === 401 || status === 403) {
    return lasting(
      `it refused the key (HTTP ${status})`,
      `Check ${prefix}_API_KEY, and that it belongs to the region and plan of ${prefix}_BASE_URL.`,
    );
  }
  if (/only available for coding agents/i.test(body)) {
    return lasting("the Coding Plan serves coding tools only", "Use a pay-as-you-go key with the default address.");
  }
  if (/context.{0,20}(size|length|window)/i.test(body)) {
    return lasting(
      "the request is larger than the model's context",
      "Give the model a context of 8,192 tokens or more.",
    );
  }
  if (status === 429) return passing("it is limiting requests (HTTP 429)", "Try again in a minute.");
  if (status === 408 || status >= 500) return passing(`it answered HTTP ${status}`, "Try again later.");
  return lasting(`it answered HTTP ${status}`, checkAddress);
}
