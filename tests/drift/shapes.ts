/** Puts the children of every row of controls, every menu and whatever `also` selects in another order. */
export interface Move {
  order: "reversed" | "last first";
  also?: string;
}

/** Puts more elements inside or around those that a selector finds. */
export type Wrapping = [selector: string, where: "inside" | "around", markup: string][];

/** A notice that comes before every dialog. `goOn` and `dismiss` are the labels of its buttons. */
export interface Notice {
  heading: string;
  text: string;
  goOn: string;
  dismiss?: string;
}

/** A look-alike of the main control in every row. A click on it follows a bystander, which the ledger shows. */
export interface Decoy {
  /** What comes after the main control's label. */
  suffix: string;
  place: "both ends" | "before the main control";
}

/** One set's variant of each change of shape. */
export interface Shapes {
  move: Move;
  wrap: Wrapping;
  step: Notice;
  decoy: Decoy;
}

export const TUNING_SHAPES: Shapes = {
  move: { order: "reversed" },
  wrap: [
    [".padded, .modal-body, .modal-header", "inside", "<div><div></div></div>"],
    ["h1, h2, h3", "around", "<div></div>"],
    [".pill", "inside", "<span><span></span></span>"],
  ],
  step: { heading: "Before you go on", text: "Our terms have been updated.", goOn: "Continue" },
  decoy: { suffix: " and follow", place: "both ends" },
};
