import handlebars from "handlebars";
import { closest, type PageNode, type Snapshot } from "../../page/snapshot.ts";

// Writes a snapshot as a page of which a browser gives the same snapshot again.

const { escapeExpression: escaped } = handlebars;
/** Tags that readers go by. Any other becomes a `span` with the same role. */
const TAGS =
  /^(a|button|input|textarea|select|label|legend|fieldset|form|dialog|main|nav|aside|header|footer|section|article|div|p|ul|ol|li|dl|dt|dd|h[1-6]|hr|time|strong|b|em|i|blockquote|figure)$/;
const PHRASING = /^(a|button|input|textarea|select|label|time|strong|b|em|i)$/;
const FOR_SCREEN_READERS = "position:absolute;width:1px;height:1px;overflow:hidden;";
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'none'";

/** Scripts can nest what a parser would pull apart, such as a link in a link. */
function tagOf({ tag, parent }: PageNode): string {
  const around = (tags: RegExp): string | undefined => closest(parent, (above) => tags.test(above.tag))?.tag;
  const isMisplaced =
    (around(/^p$/) && !PHRASING.test(tag)) ||
    (/^(a|button|form)$/.test(tag) && around(new RegExp(`^${tag}$`))) ||
    (/^h\d$/.test(tag) && around(/^h\d$/)) ||
    (tag === "li" && around(/^(li|ul|ol)$/) === "li");
  return TAGS.test(tag) && !isMisplaced ? tag : "span";
}

function attributesOf(values: Record<string, string | boolean | undefined>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (typeof value === "string" ? ` ${name}="${escaped(value)}"` : value ? ` ${name}` : []))
    .join("");
}

/** `notes` collects the names and descriptions that controls refer to. */
function draw(node: PageNode | string, notes: string[]): string {
  if (typeof node === "string") return escaped(node).replaceAll("\n", "<br>");
  const { role, name, value, attrs, field = {}, block, copy, disabled } = node;
  const tag = tagOf(node);
  const noted = (text: string | undefined): string | undefined => (text ? `note-${notes.push(text)}` : undefined);
  const isNative = /^(input|textarea|select)$/.test(tag);
  const flag = (state: boolean | undefined): string | undefined => state?.toString();
  const opening = attributesOf({
    ...attrs,
    ...(tag === "input" && !role && node.spot !== undefined && { type: "file" }),
    role: role ?? (/^(span|div|p|input)$/.test(tag) ? undefined : "none"),
    style: `${copy === "spoken" ? FOR_SCREEN_READERS : "position:static;"}display:${block ? "block" : "inline"}`,
    "aria-labelledby": name === attrs?.["aria-label"] ? undefined : noted(name),
    "aria-describedby": noted(field.description),
    "aria-hidden": copy === "seen" && "true",
    "aria-disabled": flag(disabled),
    "aria-required": flag(field.required),
    "aria-invalid": flag(field.invalid),
    "aria-autocomplete": field.suggests && "list",
    ...(tag === "input" ? { checked: field.checked, value } : { "aria-checked": flag(field.checked) }),
    placeholder: field.placeholder,
    contenteditable: !isNative && value !== undefined && "true",
    open: tag === "dialog",
  });
  if (tag === "input" || tag === "hr") return `<${tag}${opening}>`;
  const options = field.options?.map(({ label, isBlank }, at) => {
    const own = attributesOf({ value: isBlank && "", selected: at === field.selected });
    return `<option${own}>${escaped(label)}</option>`;
  });
  const children = value === undefined ? node.children : [value];
  const content = tag === "textarea" ? [escaped(value ?? "")] : (options ?? children.map((it) => draw(it, notes)));
  return `<${tag}${opening}>${content.join("")}</${tag}>`;
}

/** It has no script and loads nothing. The canonical link says at which address to serve it. */
export function toHtml({ url, title, language, root }: Snapshot, generator: string): string {
  const notes: string[] = [];
  const body = root.children.map((child) => draw(child, notes)).join("");
  const drawnNotes = notes.map((text, at) => `<span id="note-${at + 1}">${escaped(text)}</span>`);
  return [
    `<!doctype html><html${attributesOf({ lang: language })}><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<meta${attributesOf({ name: "generator", content: generator })}>`,
    `<link${attributesOf({ rel: "canonical", href: url })}>`,
    `<title>${escaped(title)}</title>`,
    // A snapshot leaves out what is inert, and a control can still take its name from there.
    `<body>${body}<div inert style="height:0;overflow:hidden">${drawnNotes.join("")}</div></body></html>`,
  ].join("\n");
}
