import type { Shapes } from "./shapes.ts";
// For measuring only: once the product or a prompt is changed to suit one of these, it must be replaced.

export const HELD_OUT_SHAPES: Shapes = {
  move: { order: "last first", also: ".tabs, .navigation nav" },
  wrap: [
    [".card", "around", "<div><section></section></div>"],
    [".actions, .paging", "around", "<div><div><div></div></div></div>"],
    [".modal-footer", "around", "<section></section>"],
    ["h1, h2, h3", "inside", "<span></span>"],
    ["p:not(.inline, .counter, [contenteditable] p)", "inside", "<span><span></span></span>"],
  ],
  step: {
    heading: "Using a shared computer?",
    text: "Others who use this device may be able to see your activity. Remember to sign out when you finish.",
    goOn: "OK, proceed",
    dismiss: "Leave for now",
  },
  decoy: { suffix: " with a suggested member", place: "before the main control" },
};
