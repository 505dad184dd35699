import { CotradeError } from "@cotrade/core-stats";

/** The error for data that cannot be read. */
export function inputError(message: string, cause?: unknown): CotradeError {
  return new CotradeError("COTRADE_INPUT", message, { cause });
}

/** A user's value inside a message: quoted, short and free of control characters. */
export function shown(value: string): string {
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 57)}...` : value);
}

/** `a, b, c and 4 more`. */
export function listed(items: readonly string[], most = 20): string {
  const rest = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + rest;
}

/** `1 row`, `1,234 rows`. */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}
