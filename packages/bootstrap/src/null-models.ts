import type { NullModel } from "@cotrade/core-stats";
import { prepareRotate, prepareShuffle } from "./rearrange.js";
import { prepareShift } from "./shift.js";

/** The built-in null models. Each treats every member on its own. */
export const nullModels: Readonly<Record<"rotate" | "shuffle" | "shift", NullModel>> = {
  rotate: {
    description: "Shifts each member's buys and sells circularly; keeps its memory and when it is active",
    prepare: prepareRotate,
  },
  shuffle: { description: "Permutes each member's row, as in the paper; loses its memory", prepare: prepareShuffle },
  shift: { description: "Shifts each member's whole row circularly; keeps its memory", prepare: prepareShift },
};
