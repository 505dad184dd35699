import { literal } from "../sql.js";

export type DecimalMark = "." | ",";

export const DECIMAL_PLACES = 10;
/** A price or a quantity. */
export const FACTOR = `DECIMAL(38, ${DECIMAL_PLACES})`;
/** Their product, exactly. */
export const AMOUNT = `DECIMAL(38, ${2 * DECIMAL_PLACES})`;

const otherMark = (mark: DecimalMark): DecimalMark => (mark === "." ? "," : ".");
const SPACES = " \u00A0\u202F'’";

const CURRENCIES = "$€£¥₹";

/**
 * A number with this decimal mark. Its thousands may be grouped, also in the Indian way, and accountants' signs and
 * a currency symbol may surround it.
 */
function numberPattern(mark: DecimalMark): string {
  const indian = mark === "." ? String.raw`|[1-9]\d?(?:,\d\d)+,\d{3}` : "";
  const digits = String.raw`(?:[1-9]\d{0,2}(?:[${otherMark(mark)}${SPACES}]\d{3})+${indian}|\d+)(?:[${mark}]\d+)?`;
  const amount = `(?:[${CURRENCIES}] ?)?${digits}(?:[ \u00A0]?[${CURRENCIES}])?`;
  return String.raw`(?:[-+−]?${amount}|${amount}-|\(${amount}\))`;
}

/** Whether a number is written as a negative one, as a pattern for JavaScript and DuckDB alike. */
export const NEGATIVE = "^[-−(]|-$";

const WITH_POINT = new RegExp(`^${numberPattern(".")}$`);
const WITH_COMMA = new RegExp(`^${numberPattern(",")}$`);

/** The decimal mark that a text proves, or `either` where the two would give different numbers, as for `1,234`. */
export function markShownBy(text: string): DecimalMark | "either" | undefined {
  if (!/[.,]/.test(text)) return undefined;
  const [point, comma] = [WITH_POINT.test(text), WITH_COMMA.test(text)];
  return point && comma ? "either" : point ? "." : comma ? "," : undefined;
}

/**
 * SQL that reads text as an exact decimal, or gives null. While the mark is unknown, a number whose meaning would
 * depend on it is not read; `pointIsSafe` says that the file's kind makes a point a decimal point.
 */
export function numberSql(text: string, mark: DecimalMark | undefined, pointIsSafe: boolean): string {
  const cast = (plain: string): string => `try_cast(${plain} AS ${FACTOR})`;
  // Nobody groups the thousands of a number with an exponent.
  const pointless = `NOT contains(${text}, '.') OR contains(lower(${text}), 'e')`;
  const withoutPoint = `CASE WHEN ${pointless} THEN ${cast(mark === "," ? `replace(${text}, ',', '.')` : text)} END`;
  const direct = mark === "." || (mark === undefined && pointIsSafe) ? cast(text) : withoutPoint;
  // Any mark will do for a number that has neither.
  const unmarked = mark === undefined ? ` AND NOT regexp_matches(${text}, '${pointIsSafe ? "," : "[.,]"}')` : "";
  const trimmed = `trim(${text})`;
  const sign = `CASE WHEN regexp_matches(${trimmed}, ${literal(NEGATIVE)}) THEN '-' ELSE '' END`;
  const digits = `replace(regexp_replace(${text}, '[^0-9${mark ?? "."}]', '', 'g'), ',', '.')`;
  const isDressed = `regexp_full_match(${trimmed}, ${literal(numberPattern(mark ?? "."))})${unmarked}`;
  return `coalesce(${direct}, CASE WHEN ${isDressed} THEN ${cast(`${sign} || ${digits}`)} END)`;
}

/** SQL that reads a Parquet number as the decimal that it prints as, or nothing for a column of another type. */
export function typedNumberSql(column: string, type: string): string | undefined {
  const printed = `try_cast(${column}::VARCHAR AS ${FACTOR})`;
  if (type === "FLOAT") return printed;
  // Scaling a small double is exact to the last place kept, and much quicker than printing it.
  if (type === "DOUBLE") {
    return `CASE WHEN abs(${column}) < 1e5 THEN ${column}::DECIMAL(18, ${DECIMAL_PLACES})::${FACTOR} ELSE ${printed} END`;
  }
  return /INT(EGER)?$|^DECIMAL\(.*\)$/.test(type) ? `try_cast(${column} AS ${FACTOR})` : undefined;
}

/** SQL that tells whether reading `raw` as `parsed` dropped digits, other than floating-point noise. */
export function wasRoundedSql(raw: string, parsed: string, type: string): string {
  if (/INT(EGER)?$/.test(type)) return "false";
  const isText = type === "VARCHAR";
  const original = isText ? `try_cast(replace(${raw}, ',', '.') AS DOUBLE)` : `try_cast(${raw} AS DOUBLE)`;
  const differs = `abs(${original} - round(${original}, ${DECIMAL_PLACES})) > 1e-15 * abs(${original})`;
  // Short text can hide more places only behind an exponent, which makes it less than 1.
  const suspect = isText
    ? `strlen(${raw}) > ${DECIMAL_PLACES + 1} OR ${parsed} BETWEEN -1 AND 1`
    : String(type !== "FLOAT");
  return `CASE WHEN ${suspect} THEN coalesce(${differs}, false) ELSE false END`;
}
