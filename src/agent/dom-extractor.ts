import type { Frame, JSHandle } from "playwright";
import type { Tab } from "../browser/tab.ts";
import { AppError } from "../errors.ts";
import { readPackageFile } from "../package-file.ts";
import type { Capture } from "./in-page/index.ts";
import { findAll, isDialog, linkTree, type PageNode, type WalkOptions, type WalkResult } from "./snapshot.ts";

const MAX_ELEMENTS = 200_000;
const MAX_CHARACTERS = 10_000_000;

let pageScript: string | undefined;

export interface Extraction {
  title: string;
  language: string;
  root: PageNode;
  /** The capture that holds a node's element. */
  captureOf(node: PageNode): JSHandle<Capture>;
  /** Scrolls on by a screen, and says whether there was anywhere to go. With `around`, the list that holds it. */
  scroll(around?: PageNode, up?: boolean): Promise<boolean>;
  dispose(): Promise<void>;
}

async function walkFrame(frame: Frame, options: WalkOptions): Promise<WalkResult & { capture: JSHandle<Capture> }> {
  pageScript ??= readPackageFile("dist/page-script.js");
  const capture = await frame.evaluateHandle<Capture>(
    `(() => { ${pageScript}; return pageScript.capture(${JSON.stringify(options)}); })()`,
  );
  const result = JSON.parse(await capture.evaluate(({ json }) => json)) as WalkResult;
  if (result.tooLarge) {
    throw new AppError(
      "PAGE_TOO_LARGE",
      "The page is too large to read: it has over 200,000 elements or 10 million characters.",
      "Open it in your own browser.",
    );
  }
  return { ...result, capture };
}

/** Reads what is on show. Where a frame covers the page, that is the frame, and the page's dialogs above it. */
export async function extractPage(
  tab: Tab,
  wanted: Pick<WalkOptions, "attributes" | "boxes" | "behindDialogs">,
): Promise<Extraction> {
  const options = { ...wanted, maxElements: MAX_ELEMENTS, maxCharacters: MAX_CHARACTERS };
  const outer = await walkFrame(tab.page.mainFrame(), options);
  const cover =
    outer.activeFrame === undefined
      ? undefined
      : await outer.capture.evaluateHandle((capture, ref) => capture.element(ref), outer.activeFrame);
  const innerFrame = await cover?.contentFrame();
  const inner = innerFrame ? await walkFrame(innerFrame, options) : undefined;
  const above = inner ? findAll(outer.root, isDialog) : [];
  const outerNodes = new Set(above.flatMap((dialog) => findAll(dialog, () => true)));
  inner?.root.children.push(...above);
  return {
    title: inner?.title || outer.title,
    language: inner?.language || outer.language,
    root: linkTree((inner ?? outer).root),
    captureOf: (node) => (inner && !outerNodes.has(node) ? inner : outer).capture,
    scroll(around, up) {
      const ref = around?.ref ?? around?.spot;
      return (inner ?? outer).capture.evaluate(
        (capture, at) => capture.scroll(at),
        ref === undefined ? undefined : { ref, up },
      );
    },
    async dispose() {
      await Promise.allSettled([outer.capture.dispose(), inner?.capture.dispose(), cover?.dispose()]);
    },
  };
}
