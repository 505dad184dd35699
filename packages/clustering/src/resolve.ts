import { argumentError } from "@cotrade/core-stats";

/** The built-in of that name, or the object itself. */
export function resolve<Item extends object>(kind: string, choice: string | Item, known: Record<string, Item>): Item {
  if (typeof choice !== "string") return choice;
  if (Object.hasOwn(known, choice)) return known[choice]!;
  throw argumentError(`There is no ${kind} "${choice}". Choose from: ${Object.keys(known).join(", ")}.`);
}
