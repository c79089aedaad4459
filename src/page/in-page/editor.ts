function isField(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/** A text box's content. A rich one is read block by block, since `innerText` multiplies blank lines. */
export function readEditor(editor: Element): string {
  if (isField(editor)) return editor.value;
  const keepsNewlines = /^(pre|break-spaces)/.test(getComputedStyle(editor).whiteSpace);
  const lines: string[] = [];
  let line: string | undefined;
  const endLine = (evenIfEmpty: boolean): void => {
    if (line !== undefined || evenIfEmpty) lines.push(line ?? "");
    line = undefined;
  };
  const addText = (text: string): void => {
    if (!keepsNewlines && /^\s*\n\s*$/.test(text)) return;
    text.split("\n").forEach((part, index) => {
      if (index > 0) endLine(true);
      if (part) line = (line ?? "") + part;
    });
  };
  const visit = (node: Node): void => {
    if (node instanceof Text) addText(node.data);
    else if (node instanceof HTMLBRElement) endLine(true);
    else if (node instanceof HTMLImageElement) addText(node.alt);
    else if (node instanceof Element) {
      const isBlock = !getComputedStyle(node).display.startsWith("inline");
      if (isBlock) endLine(false);
      node.childNodes.forEach(visit);
      if (isBlock) endLine(false);
    }
  };
  editor.childNodes.forEach(visit);
  endLine(false);
  return lines.join("\n");
}

/**
 * Replaces a text box's content without key presses. Focusing and inserting happen in one task, so nothing can take
 * the focus in between; if a focus handler has moved it, nothing is inserted.
 */
export function insertText(editor: HTMLElement, text: string): void {
  editor.focus();
  if (isField(editor)) {
    // The prototype's setter, because frameworks replace the element's own to track changes.
    Reflect.set(Object.getPrototypeOf(editor), "value", text, editor);
    editor.dispatchEvent(
      new InputEvent("input", { bubbles: true, composed: true, inputType: "insertText", data: text }),
    );
    return;
  }
  getSelection()?.selectAllChildren(editor);
  if ((editor.getRootNode() as Document | ShadowRoot).activeElement !== editor) return;
  document.execCommand(text ? "insertText" : "delete", false, text);
}
