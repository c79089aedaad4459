/** After these, styles may show or hide something with no change to the document. */
const EVENTS = "input change click keydown focusin pointerover scroll toggle load transitionend animationend".split(
  " ",
);
const BUSY = "[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value])";
/** No event tells of a value that a script sets, or of a new shadow root, so these are compared. */
const COMPARE_MS = 200;

export interface Changes {
  /** Resolves as soon as the page differs from its snapshot, or with false after `ms`. */
  within(ms: number): Promise<boolean>;
  stop(): void;
}

function survey(): { roots: (Document | ShadowRoot)[]; state: string } {
  const roots: (Document | ShadowRoot)[] = [document];
  const values: unknown[] = [];
  for (const root of roots) {
    for (const element of root.querySelectorAll<HTMLInputElement>("*")) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      if (/^(input|textarea|select)$/.test(element.localName)) values.push(element.value, element.checked);
    }
  }
  return { roots, state: JSON.stringify([document.readyState, roots.length, values]) };
}

/** Watches the document and its shadow roots from now until their first change. */
export function watchChanges(): Changes {
  const { roots, state } = survey();
  const changed = new AbortController();
  const { signal } = changed;
  const stop = (): void => changed.abort();
  const observer = new MutationObserver(stop);
  signal.addEventListener("abort", () => observer.disconnect());
  for (const root of roots) {
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    for (const name of EVENTS) root.addEventListener(name, stop, { capture: true, passive: true, signal });
  }
  const hasChanged = (): boolean => signal.aborted || survey().state !== state;
  return {
    stop,
    async within(ms) {
      const deadline = performance.now() + ms;
      while (!hasChanged()) {
        const left = deadline - performance.now();
        if (left <= 0) return false;
        await new Promise<void>((resolve) => {
          const wake = (): void => {
            signal.removeEventListener("abort", wake);
            resolve();
          };
          signal.addEventListener("abort", wake);
          setTimeout(wake, Math.min(left, COMPARE_MS));
        });
      }
      return true;
    },
  };
}

/** Whether the page's main part shows, on the screen, a sign that it is loading. */
export function showsBusy(): boolean {
  const signs = survey().roots.flatMap((root) => [...root.querySelectorAll(BUSY)]);
  return signs.some((sign) => {
    const { top, bottom, width } = sign.getBoundingClientRect();
    const isShown = width > 0 && bottom >= 0 && top <= innerHeight && getComputedStyle(sign).visibility === "visible";
    return isShown && !sign.closest("aside, nav, header, [role=complementary]");
  });
}
