import type { ModelConfig } from "../settings/config.ts";
import { type Advice, flag, say } from "../text/advice.ts";
import type { Exchange } from "./transport.ts";

export interface Fault {
  reason: string;
  hint: Advice;
  /** Whether the same request may succeed a moment later. */
  clears: boolean;
}

const lasting = (reason: string, hint: Advice): Fault => ({ reason, hint, clears: false });
const passing = (reason: string, hint: Advice): Fault => ({ reason, hint, clears: true });

/** Why a request failed. No pattern here may backtrack, because the body can be a megabyte long. */
export function faultOf(exchange: Exchange, timedOut: boolean, { provider, proxy }: ModelConfig): Fault {
  const { status, body = "", tooLarge, failure } = exchange;
  const prefix = provider === "dashscope" ? "DASHSCOPE" : "LLM";
  const checkProxy = "Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.";
  const checkAddress = `Check ${prefix}_BASE_URL and ${prefix}_MODEL.`;
  if (tooLarge) return lasting("its reply is too large (over 1 MB)", checkAddress);
  if (timedOut) return passing("it did not answer in time", "Try again later, or raise LLM_TIMEOUT_MS.");
  if (status === undefined) {
    return passing(
      `it cannot be reached${failure ? ` (${failure})` : ""}`,
      `Check the connection and ${prefix}_BASE_URL. ${proxy ? checkProxy : "Behind a proxy, set HTTPS_PROXY."}`,
    );
  }
  if (status === 407) return lasting("the proxy wants a name and password (HTTP 407)", checkProxy);
  if (status < 300) return lasting("its answer is not a model's reply", checkAddress);
  // Dashscope's limit on tokens a minute borrows OpenAI's words for an unpaid bill.
  const isThrottle = /#token-limit|aliyun\.com|alibabacloud\.com/.test(body);
  const namesBill = /insufficient_quota/i.test(body) && /billing/i.test(body);
  if (status === 402 || /arrearage|credit balance/i.test(body) || (namesBill && !isThrottle)) {
    return lasting("the account is unpaid or out of credit", "Settle the bill with the provider.");
  }
  if (status !== 429 && /(usage|spend|spending) limit/i.test(body)) {
    return lasting(
      "the account's spend limit is reached",
      "Raise the limit with the provider, or wait until it renews.",
    );
  }
  if (/anthropic-workspace-id/i.test(body)) {
    return lasting("the key needs a workspace", "Set LLM_WORKSPACE_ID, or use a key that belongs to a workspace.");
  }
  if (/(hour|week|month|free) allocated quota exceeded/i.test(body)) {
    return lasting("the plan's quota is spent", "Wait until the quota renews, or use a pay-as-you-go key.");
  }
  if (/data_?inspection_?failed/i.test(body)) {
    return lasting(
      "its content filter refused the request",
      say`Use ${flag("--planner", "recipe")}, or another provider.`,
    );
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
