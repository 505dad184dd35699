/** `12,345`. By hand, since the first use of Intl costs tens of milliseconds. */
export function whole(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A fixed number of decimals, with a true minus sign and no negative zero. */
export function decimal(value: number, digits = 2): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}

/** `0.259 ± 0.004`, with one more decimal where the error would round to 0. */
export function withError(value: number, error: number, digits = 3): string {
  const shown = error < 0.5 * 10 ** -digits ? digits + 1 : digits;
  return `${decimal(value, shown)} ± ${decimal(error, shown)}`;
}

/** A share as `10.5%`. */
export function percent(share: number, digits = 1): string {
  return `${decimal(100 * share, digits)}%`;
}

/** A p- or q-value, short but never rounded to 0. */
export function probability(p: number): string {
  if (p === 0) return "<1e-300";
  return p >= 0.00095 ? p.toFixed(3) : p.toExponential(0);
}

/** An expected count, with decimals only where they matter. */
export function expectation(value: number): string {
  return value >= 20 ? whole(value) : String(Number(value.toFixed(value < 1 ? 2 : 1)));
}

/** `1 sample`, `2 samples`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${whole(count)} ${count === 1 ? one : many}`;
}

/** `a, b and c`; past `most` items, `a, b and 5 more`. */
export function listed(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${whole(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)!}`;
}

/** Text cut to `most` characters. */
export function shortened(text: string, most: number): string {
  const characters = Array.from(text);
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

/** Replaces the characters that XML forbids and that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}

/** Text with a capital first letter and a full stop. */
export function asSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
