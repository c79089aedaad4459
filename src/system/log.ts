import { type Advice } from "../text/advice.ts";

/** How the services speak to whoever runs them. No key, cookie or private text is ever passed in. */
export interface Log {
  /** Whether the user has asked for every detail, with --verbose. */
  readonly isVerbose?: boolean;
  /** What is being worked on now. */
  progress(message: string): void;
  /** Shown with --verbose. */
  debug(message: string): void;
  warn(message: Advice): void;
}
