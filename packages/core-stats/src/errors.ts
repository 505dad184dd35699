const CODES = ["COTRADE_INPUT", "COTRADE_USAGE", "COTRADE_PLUGIN", "COTRADE_ARGUMENT", "COTRADE_RUN"] as const;

/**
 * What is at fault: the data (`INPUT`), the settings (`USAGE`), a plugin, a function's
 * argument, or the machine during a run (`RUN`).
 */
export type ErrorCode = (typeof CODES)[number];

/** A fault that the user can mend. Its message says how, so it is shown without a stack trace. */
export class CotradeError extends Error {
  override readonly name = "CotradeError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Use this in place of `instanceof`: errors cross workers and separately installed packages. */
export function isCotradeError(error: unknown): error is CotradeError {
  return error instanceof Error && "code" in error && CODES.some((code) => code === error.code);
}

/** The error for a bad argument to a public function. */
export function argumentError(message: string): CotradeError {
  return new CotradeError("COTRADE_ARGUMENT", message);
}

/** The error for a bad setting. */
export function usageError(message: string): CotradeError {
  return new CotradeError("COTRADE_USAGE", message);
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Throws unless `value` is a whole number from `least` to `most`. */
export function checkInteger(name: string, value: number, least: number, most = Infinity): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw argumentError(`${name} must be a whole number ${range}, not ${value}.`);
}

/** Throws unless every value lies in [0, 1]. */
export function checkProbabilities(name: string, values: ArrayLike<number>): void {
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    if (!(value >= 0 && value <= 1)) throw argumentError(`${name}[${i}] is ${value}; it must lie from 0 to 1.`);
  }
}

/** Throws, listing the choices, unless `value` is one of them. */
export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value))
    throw argumentError(`There is no ${name} "${value}". Choose from: ${choices.join(", ")}.`);
}

/** The built-in of that name, or the object itself. */
export function resolveChoice<Item extends object>(
  kind: string,
  choice: string | Item,
  known: Record<string, Item>,
): Item {
  if (typeof choice !== "string") return choice;
  checkChoice(kind, choice, Object.keys(known));
  return known[choice]!;
}
