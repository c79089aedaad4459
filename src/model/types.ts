export interface ModelRequest {
  system: string;
  messages: { role: "user" | "assistant"; content: string }[];
}

export interface ModelReply {
  text: string;
  /** False when the model was cut off or refused. Such a text is never used, however whole it looks. */
  finished: boolean;
  /** It was cut off before any text, as happens when thinking uses up the whole reply. */
  onlyThought?: boolean;
  inputTokens: number;
  outputTokens: number;
}

export interface Usage {
  modelCalls: number;
  inputTokens: number;
  outputTokens: number;
}

export interface Model {
  /** Retries what can clear, and otherwise throws `MODEL_UNAVAILABLE`. */
  complete(request: ModelRequest): Promise<ModelReply>;
}

/** The parts of a request on which endpoints differ. */
export interface Dialect {
  /** Whether to tell the model not to think. */
  stopsThinking: boolean;
  /** What OpenAI's protocol calls the limit on a reply. */
  limitField: "max_tokens" | "max_completion_tokens";
}

/** How one attempt reaches the endpoint. */
export interface Connection extends Dialect {
  fetch: typeof fetch;
  signal: AbortSignal;
}

/** Room for a plan, and for the thinking of models that cannot turn it off. */
export const MAX_OUTPUT_TOKENS = 4096;
