import type { Shapes } from "./shapes.ts";
// For measuring only: once the product or a prompt is changed to suit one of these, it must be replaced.

export const HELD_OUT_SHAPES: Shapes = {
  move: { order: "last first", also: ".modal-footer, .tabs, .paging" },
  wrap: [
    [".card", "around", "<section><div></div></section>"],
    [".actions, .paging", "around", "<div><div></div></div>"],
    [".modal-body, .modal-footer", "around", "<section></section>"],
    ["h1, h2, h3", "inside", "<span></span>"],
    ["p:not(.inline, .counter, [contenteditable] p)", "inside", "<span><span></span></span>"],
  ],
  step: {
    heading: "A quick reminder",
    text: "Members expect a professional tone here. Our community guidelines cover everything you share.",
    goOn: "Proceed",
    dismiss: "Not right now",
  },
  decoy: { suffix: " + subscribe to a suggested creator", place: "before the main control" },
};
