import { type PreviewLine, previewOf } from "../actions/preview.ts";
import type { Layout } from "./layout.ts";

const INDENT = 9;

/** An action's preview, laid out for a terminal. */
export function preview(draft: Parameters<typeof previewOf>[0], layout: Layout, steps: "writes" | "all"): string {
  const { bold, dim, yellow } = layout.colours;
  const paints = { strong: bold, faint: dim, warning: yellow };
  const draw = ({ text, style }: PreviewLine): string[] =>
    style === "exact" ? layout.quote(text, INDENT) : layout.wrap(text, INDENT).map(style ? paints[style] : String);
  return layout.fields(
    previewOf(draft, steps).map(({ label, lines }) => [label, lines.flatMap(draw)]),
    INDENT,
  );
}
