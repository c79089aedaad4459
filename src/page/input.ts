import { reasonOf } from "../errors.ts";
import { type Control, isSpot, type Spot } from "./snapshot.ts";
import { answered, type Viewer } from "./viewer.ts";

const REAL_CLICK_MS = 1500;

/** All input to a page. It is held for a read that the gate has passed, for a list's own controls, and under a permit. */
export class PageInput {
  private readonly viewer: Viewer;

  constructor(viewer: Viewer) {
    this.viewer = viewer;
  }

  /** Replaces a box's content, without key presses. */
  async insert(box: Control, text: string): Promise<void> {
    await this.before(box);
    const capture = this.viewer.current.captureOf(box);
    await answered(capture.evaluate((page, wanted) => page.insert(wanted.ref, wanted.text), { ref: box.ref, text }));
  }

  async settle(box: Control): Promise<void> {
    await answered(this.viewer.current.captureOf(box).evaluate((page, ref) => page.settle(ref), box.ref));
  }

  async select(list: Control, index: number): Promise<void> {
    await this.before(list);
    const capture = this.viewer.current.captureOf(list);
    await answered(capture.evaluate((page, wanted) => page.select(wanted.ref, wanted.index), { ref: list.ref, index }));
  }

  /** A tick box lies under its label, so the click is given to it directly. */
  async toggle(box: Control): Promise<void> {
    await this.before(box);
    await answered(this.viewer.current.captureOf(box).evaluate((page, ref) => page.element(ref).click(), box.ref));
  }

  /** `field` is an input for a file, or a button that opens the browser's file chooser. */
  async upload(field: Spot | Control, file: { name: string; mimeType: string; buffer: Buffer }): Promise<void> {
    await this.before(field);
    if (isSpot(field)) {
      const capture = this.viewer.current.captureOf(field);
      const element = await answered(capture.evaluateHandle((page, at) => page.element(at), field.spot));
      return answered(element.setInputFiles(file));
    }
    const opening = this.viewer.tab.page.waitForEvent("filechooser", { timeout: this.viewer.timeoutMs });
    // If no chooser opens, the field goes on without the file, which its read-back tells.
    const [chooser] = await Promise.all([opening.catch(() => undefined), this.input("click", field)]);
    if (chooser) await answered(chooser.setFiles(file));
  }

  /**
   * Real input, under a guard in the page that lets it through only to `target` as it was seen, and only while `form`
   * is as it was seen. Says whether it arrived.
   */
  async input(
    kind: "click" | "enter",
    target: Control | Spot,
    form?: { editor?: Control; witnesses?: Control[]; fields?: Control[] },
  ): Promise<boolean> {
    await this.before(target);
    const capture = this.viewer.current.captureOf(target);
    const ref = target.ref ?? (target as Spot).spot;
    const editor = form?.editor;
    const expected = {
      ref,
      unchanged: [
        ...(target.ref === undefined ? [] : [{ ref, name: target.name ?? "" }]),
        ...(form?.witnesses ?? []).map((seen) => ({ ref: seen.ref, name: seen.name, href: seen.attrs?.href })),
      ],
      fields: form?.fields?.map((field) => field.ref) ?? [],
      editor: editor && { ref: editor.ref, value: editor.value ?? "" },
    };
    const guard = await answered(
      capture.evaluateHandle((page, it) => page.guard(it.kind, it.expected), { kind, expected }),
    );
    const { mouse, keyboard } = this.viewer.tab.page;
    const point = kind === "click" ? await answered(guard.evaluate((armed) => armed.aim())) : undefined;
    // Playwright's own click scrolls and waits, but first loads a large script into the page.
    const click = async (): Promise<void> => {
      if (point) return mouse.click(point.x, point.y);
      const element = await capture.evaluateHandle((page, at) => page.element(at), ref);
      await element.click({ timeout: REAL_CLICK_MS, noWaitAfter: true });
    };
    const real = kind === "click" ? click() : keyboard.press("Enter");
    // Whether the input arrived is the guard's to say: Playwright also fails on a click that did.
    await Promise.allSettled([answered(real)]);
    try {
      const fate = await answered(guard.evaluate((armed) => armed.finish()));
      // A menu may open, and rename its button, as soon as the pointer is down.
      return fate === "delivered" || (fate === "cut" && !form);
    } catch (error) {
      if (!this.viewer.tab.isGone && /context|navigat/i.test(reasonOf(error))) return true;
      throw this.viewer.tab.explain(error);
    }
  }

  private async before(target: Control | Spot): Promise<void> {
    await this.viewer.words?.beforeInput(target);
    this.viewer.tab.lock.inputAt = performance.now();
  }
}
