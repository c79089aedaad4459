import { emitKeypressEvents, type Key } from "node:readline";

/** Single key presses. While it is open the terminal is raw, so that a key between two questions is not echoed or lost. */
export class Keyboard {
  private readonly signal: AbortSignal;
  private readonly pressed: string[] = [];
  private wake: (() => void) | undefined;

  constructor(signal: AbortSignal) {
    this.signal = signal;
    signal.addEventListener("abort", () => this.wake?.(), { once: true });
    emitKeypressEvents(process.stdin);
  }

  private readonly onKey = (_text: unknown, { name = "", ctrl, meta }: Key): void => {
    this.pressed.push(ctrl ? `ctrl-${name}` : meta && name !== "escape" ? `alt-${name}` : name);
    this.wake?.();
  };

  private readonly onEnd = (): void => this.onKey(undefined, { name: "d", ctrl: true });

  open(): void {
    process.stdin.setRawMode(true).on("keypress", this.onKey).on("end", this.onEnd).resume();
  }

  close(): void {
    process.stdin.off("keypress", this.onKey).off("end", this.onEnd).setRawMode(false).pause();
  }

  /** The next key's name, such as `c`, `escape` or `ctrl-c`. A signal to stop counts as `ctrl-c`. */
  async next(): Promise<string> {
    if (this.pressed.length === 0 && !this.signal.aborted) await new Promise<void>((wake) => (this.wake = wake));
    return this.signal.aborted ? "ctrl-c" : (this.pressed.shift() ?? "");
  }
}
