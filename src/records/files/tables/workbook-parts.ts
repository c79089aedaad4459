import { posix } from "node:path";
import { Parser } from "saxen";
import { decodeText, MEGABYTE } from "../../../system/text-file.ts";
import { notImported } from "./row.ts";
import { type Archive, unpack } from "./zip.ts";

// An .xlsx file is a ZIP of XML parts, which name each other through relationships.

/** As much as can be read, and still be refused for its last cell, within two seconds. */
const MAX_UNPACKED_MEGABYTES = 16;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

export const HOW_TO_SHRINK = 'Copy the rows that you need into a new workbook, or save the sheet as "CSV UTF-8".';

type Attributes = Record<string, string | undefined>;

/** Names are without their prefix. Attributes are raw: `unescaped` gives their text. */
export interface XmlHandlers {
  open?: (name: string, attributes: () => Attributes) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

export interface Relationship {
  /** Such as `worksheet` or `hyperlink`. */
  type: string;
  /** A part's path, or a link. */
  target: string;
}

/** The parser's own decoder cuts characters above U+FFFF, such as emoji, in half. */
export function unescaped(xml = ""): string {
  if (!xml.includes("&")) return xml;
  return xml.replace(/&(?:#(\d{1,7}|x[\da-fA-F]{1,6})|(amp|lt|gt|quot|apos));/g, (_, code?: string, name = "") =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? ""),
  );
}

/** The relationship's id among `attributes`, whatever its prefix. */
export function relationshipIn(attributes: Attributes): string {
  return Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1] ?? "";
}

export class WorkbookParts {
  readonly label: string;
  private readonly entries: Archive;
  private unpacked = 0;

  constructor(entries: Archive, label: string) {
    this.entries = entries;
    this.label = label;
  }

  /** A part's size as the archive states it. Nothing if there is no such part. */
  sizeOf(path: string): number | undefined {
    return this.entries.get(path.toLowerCase())?.uncompressedSize;
  }

  async read(path: string, { open, text, close }: XmlHandlers): Promise<void> {
    const xml = decodeText(await this.unpack(path), this.label, { hint: "Save it again as .xlsx or CSV." });
    const local = (name: string): string => name.slice(name.indexOf(":") + 1);
    const parser = new Parser();
    if (open) parser.on("openTag", (name, attributes) => open(local(name), attributes));
    if (close) parser.on("closeTag", (name) => close(local(name)));
    if (text) parser.on("text", (raw) => text(unescaped(raw))).on("cdata", text);
    parser.parse(xml);
  }

  /** The relationships of the part at `path`, by their ids. The package's own path is empty. */
  async relationshipsOf(path: string): Promise<Map<string, Relationship>> {
    const [folder, found] = [posix.dirname(path), new Map<string, Relationship>()];
    const list = posix.join(folder, "_rels", `${posix.basename(path)}.rels`);
    if (this.sizeOf(list) === undefined) return found;
    await this.read(list, {
      open(name, attributes) {
        if (name !== "Relationship") return;
        const { Id = "", Type = "", Target, TargetMode } = attributes();
        const target =
          TargetMode === "External" ? unescaped(Target) : posix.resolve("/", folder, unescaped(Target)).slice(1);
        found.set(Id, { type: posix.basename(Type), target });
      },
    });
    return found;
  }

  private async unpack(path: string): Promise<Buffer> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error(`it lacks ${path}`);
    const tooLarge = `${this.label} is too large: the limit is ${MAX_UNPACKED_MEGABYTES} MB unpacked`;
    const left = MAX_UNPACKED_MEGABYTES * MEGABYTE - this.unpacked;
    const bytes = await unpack(entry, left, notImported(tooLarge, HOW_TO_SHRINK));
    this.unpacked += bytes.length;
    return bytes;
  }
}
