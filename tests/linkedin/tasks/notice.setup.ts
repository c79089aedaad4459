import { TUNING_SHAPES } from "../../drift/shapes.ts";

export const { step } = TUNING_SHAPES;
