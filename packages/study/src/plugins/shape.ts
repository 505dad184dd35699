import { CotradeError } from "@cotrade/core-stats";
import { layoutSchema, marketSchema } from "@cotrade/io-lse";
import * as z from "zod";
import type { Plugin } from "./plugin.js";

const callable = z.custom((value) => typeof value === "function", "expected a function");
const description = z.string().min(1);
const slot = (part: z.ZodType): z.ZodType => z.record(z.string().min(1), part).optional();

const pluginSchema = z.strictObject({
  name: z.string().min(1),
  description: z.string().optional(),
  metrics: slot(z.object({ description, distance: callable, correlation: z.enum(["pearson", "spearman"]).optional() })),
  linkages: slot(z.object({ description, update: callable })),
  nulls: slot(z.object({ description, prepare: callable })),
  layouts: slot(layoutSchema),
  markets: slot(marketSchema),
});

/** Throws unless `candidate` has a plugin's shape. */
export function checkShape(candidate: unknown, origin: string): asserts candidate is Plugin {
  const parsed = pluginSchema.safeParse(candidate);
  if (parsed.success) return;
  const name = (candidate as { name?: unknown } | null | undefined)?.name;
  const plugin = typeof name === "string" ? `Plugin "${name}" (${origin})` : `The plugin from ${origin}`;
  const problems = parsed.error.issues.map(
    ({ path, message }) => `${path.join(".") || "its default export"}: ${message}`,
  );
  throw new CotradeError("COTRADE_PLUGIN", `${plugin} has the wrong shape. ${problems.join("; ")}.`);
}
