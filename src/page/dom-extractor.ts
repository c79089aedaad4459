import type { Frame, JSHandle } from "playwright";
import type { Tab } from "../browser/tab.ts";
import { AppError } from "../errors.ts";
import { readPackageFile } from "../system/package-file.ts";
import type { Capture } from "./in-page/index.ts";
import { findAll, isDialog, linkTree, nodesIn, type PageNode, type WalkOptions, type WalkResult } from "./snapshot.ts";

const MAX_ELEMENTS = 200_000;
const MAX_CHARACTERS = 10_000_000;

let pageScript: string | undefined;

export interface Extraction {
  title: string;
  language: string;
  root: PageNode;
  /** All that was read, to compare with another extraction. */
  json: string;
  /** Resolves as soon as the page may differ from this, or with false after `ms`. */
  changesWithin(ms: number): Promise<boolean>;
  showsBusy(): Promise<boolean>;
  /** The capture that holds a node's element. */
  captureOf(node: PageNode): JSHandle<Capture>;
  /** Scrolls on by a screen, and says whether there was anywhere to go. With `around`, the list that holds it. */
  scroll(around?: PageNode, up?: boolean): Promise<boolean>;
  dispose(): Promise<void>;
}

async function walkFrame(
  frame: Frame,
  options: WalkOptions,
): Promise<WalkResult & { capture: JSHandle<Capture>; json: string }> {
  pageScript ??= readPackageFile("dist/page-script.js");
  const capture = await frame.evaluateHandle<Capture>(
    `(() => { ${pageScript}; return pageScript.capture(${JSON.stringify(options)}); })()`,
  );
  const json = await capture.evaluate((captured) => captured.json);
  const result = JSON.parse(json) as WalkResult;
  if (result.tooLarge) {
    throw new AppError(
      "PAGE_TOO_LARGE",
      "The page is too large to read: it has over 200,000 elements or 10 million characters.",
      "Open it in your own browser.",
    );
  }
  return { ...result, capture, json };
}

/** A frame from another host is never read, and so never acted in. It may go to one while it is being walked. */
async function walkOwnFrame(
  frame: Frame,
  options: WalkOptions,
): Promise<Awaited<ReturnType<typeof walkFrame>> | undefined> {
  const isOwn = (): boolean =>
    /^(about:|$)/.test(frame.url()) || new URL(frame.url()).origin === new URL(frame.page().url()).origin;
  if (!isOwn()) return undefined;
  const walked = await walkFrame(frame, options);
  if (isOwn()) return walked;
  await walked.capture.dispose();
  return undefined;
}

/** Reads what is on show. Where a frame covers the page, that is the frame, and the page's dialogs above it. */
export async function extractPage(
  tab: Tab,
  wanted: Pick<WalkOptions, "attributes" | "boxes" | "behindDialogs" | "buttonLabels" | "picturesIn">,
): Promise<Extraction> {
  const options = { ...wanted, maxElements: MAX_ELEMENTS, maxCharacters: MAX_CHARACTERS };
  const outer = await walkFrame(tab.page.mainFrame(), options);
  const cover =
    outer.activeFrame === undefined
      ? undefined
      : await outer.capture.evaluateHandle((capture, ref) => capture.element(ref), outer.activeFrame);
  const innerFrame = await cover?.contentFrame();
  const inner = innerFrame ? await walkOwnFrame(innerFrame, options) : undefined;
  const above = inner ? findAll(outer.root, isDialog) : [];
  const outerNodes = new Set(above.flatMap((dialog) => nodesIn(dialog)));
  inner?.root.children.push(...above);
  const captures = inner ? [outer.capture, inner.capture] : [outer.capture];
  return {
    title: inner?.title || outer.title,
    language: inner?.language || outer.language,
    root: linkTree((inner ?? outer).root),
    json: outer.json + (inner?.json ?? ""),
    // A page that cannot be asked has been left or closed, which the next look finds out.
    changesWithin: (ms) =>
      Promise.race(
        captures.map((it) => it.evaluate(({ changes }, time) => changes.within(time), ms).catch(() => true)),
      ),
    showsBusy: () => (inner ?? outer).capture.evaluate((capture) => capture.showsBusy()),
    captureOf: (node) => (inner && !outerNodes.has(node) ? inner : outer).capture,
    scroll(around, up) {
      const ref = around?.ref ?? around?.spot;
      return (inner ?? outer).capture.evaluate(
        (capture, at) => capture.scroll(at),
        ref === undefined ? undefined : { ref, up },
      );
    },
    async dispose() {
      await Promise.allSettled(captures.map((it) => it.evaluate(({ changes }) => changes.stop())));
      await Promise.allSettled([...captures, ...(cover ? [cover] : [])].map((handle) => handle.dispose()));
    },
  };
}
