import * as z from "zod";

export const count = z.int().nonnegative();
// Checked in one pass: a schema for each of a million numbers would slow every load.
export const numbers = z.custom<number[]>(
  (value) => Array.isArray(value) && value.every((item) => typeof item === "number"),
  "expected a list of numbers",
);
export const histogramSchema = z.object({ from: z.number(), to: z.number(), counts: numbers });
export const sampleKey = { instrument: z.string(), venue: z.string(), period: z.string() };
