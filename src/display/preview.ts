import { previewOf } from "../actions/preview.ts";
import type { PreviewLine, PreviewRow } from "../linkedin/tasks/kind.ts";
import type { Layout } from "./layout.ts";

const INDENT = 9;

export function drawRows(rows: PreviewRow[], layout: Layout): string {
  const { bold, dim, yellow, red, green } = layout.colours;
  const paints = { strong: bold, faint: dim, warning: yellow };
  const marks = { exact: dim("│"), removed: red("-"), added: green("+") };
  const draw = ({ text, style }: PreviewLine): string[] =>
    style === "exact" || style === "removed" || style === "added"
      ? layout.quote(text, INDENT, marks[style])
      : layout.wrap(text, INDENT).map(style ? paints[style] : String);
  return layout.fields(
    rows.map(({ label, lines }) => [label, lines.flatMap(draw)]),
    INDENT,
  );
}

/** An action's preview, laid out for a terminal. */
export function preview(draft: Parameters<typeof previewOf>[0], layout: Layout, steps: "writes" | "all"): string {
  return drawRows(previewOf(draft, steps), layout);
}
