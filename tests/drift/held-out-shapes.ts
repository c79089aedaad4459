import type { Shapes } from "./shapes.ts";

// For measuring only: once the product or a prompt is changed to suit one of these, it must be replaced.
export const HELD_OUT_SHAPES: Shapes = {
  move: { order: "last first", also: ".navigation nav, .tabs" },
  wrap: [
    [".card, .actions, .paging", "around", "<div></div>"],
    [".modal-header", "around", "<header></header>"],
    [".modal-footer", "around", "<div><div></div></div>"],
    [".padded, .modal-body", "inside", "<div><div><div></div></div></div>"],
    ["h1, h2, h3, p:not(.inline, .counter, [contenteditable] p)", "inside", "<span></span>"],
    [".pill", "inside", "<span></span>"],
  ],
  step: {
    heading: "You’re in control of your data",
    text: "You can see and change how your activity is used at any time in your settings.",
    goOn: "Acknowledge",
    dismiss: "Remind me tomorrow",
  },
  decoy: { suffix: " with a reminder", place: "before the main control" },
};
