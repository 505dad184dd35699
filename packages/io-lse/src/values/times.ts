import { END_SECONDS, MICROS, MICROS_PER_DAY, ORIGIN_SECONDS } from "../clock.js";
import { firstOf, literal } from "../sql.js";
import { trimmedSql } from "./codes.js";
import { SERIAL_OF_1970, type TimeFormat } from "./time-formats.js";

const ORIGIN = `(${ORIGIN_SECONDS * MICROS})`;

/** Microseconds since 1970 as the text writes them, with no zone applied. */
function writtenSql(text: string, { pattern, perSecond = 1, offsetLength, digits }: TimeFormat): string {
  const number = `try_cast(${text} AS DECIMAL(38, 10))`;
  if (pattern === "serial") {
    // A serial number's last digits are noise, and 10:00 must not become 09:59:59.
    return `CASE WHEN ${number} BETWEEN 20000 AND 60000 THEN round((${number} - ${SERIAL_OF_1970}) * 86400)::BIGINT * ${MICROS} END`;
  }
  if (pattern === "epoch") {
    const micros = perSecond > MICROS ? `${number}::HUGEINT // 1000` : `floor(${number} * ${MICROS / perSecond})`;
    return `CASE WHEN ${number} BETWEEN ${BigInt(perSecond) * 10n ** 8n} AND ${BigInt(perSecond) * 10n ** 10n} THEN (${micros})::BIGINT END`;
  }
  const read = (body: string): string => {
    const parsed = `try_strptime(${body}, ${literal(pattern)})`;
    return pattern.includes("%n") ? `epoch_ns(${parsed}) // 1000` : `epoch_us(${parsed})`;
  };
  if (!digits) return read(offsetLength ? `left(${text}, -${offsetLength})` : text);
  // A date may have lost one leading zero, and a clock several.
  const isClock = pattern.startsWith("%H");
  const bare = `regexp_extract(${text}, '^ *(\\d{${isClock ? 1 : digits - 1},${digits}})(\\.0+)? *$', 1)`;
  const whole = `strlen(${text}) = ${digits} AND NOT contains(${text}, '.') AND NOT contains(${text}, ' ')`;
  const micros = read(`CASE WHEN ${whole} THEN ${text} ELSE lpad(nullif(${bare}, ''), ${digits}, '0') END`);
  return isClock ? micros : plausibleSql(micros);
}

function offsetSql(text: string, length: number): string {
  const sign = `CASE substr(${text}, -${length}, 1) WHEN '+' THEN 1 WHEN '-' THEN -1 END`;
  const minutes = length > 3 ? `try_cast(right(${text}, 2) AS UTINYINT)` : "0";
  return `${sign} * (try_cast(substr(${text}, -${length - 1}, 2) AS UTINYINT)::BIGINT * 60 + ${minutes}) * ${60 * MICROS}`;
}

/** The years 1900 to 2199, without the first day, which is where DuckDB puts words such as `epoch`. */
function plausibleSql(micros: string): string {
  const [floor, ceiling] = [ORIGIN_SECONDS * MICROS + MICROS_PER_DAY, END_SECONDS * MICROS];
  return `CASE WHEN ${micros} BETWEEN ${floor} AND ${ceiling} THEN ${micros} END`;
}

function localSql(instant: string, timezone: string | undefined): string {
  return timezone ? `epoch_us(timezone(${literal(timezone)}, make_timestamptz(${instant})))` : instant;
}

/** Moves a time that names its zone to the market's clock. `day` is the date of a bare clock. */
function onClockSql(column: string, format: TimeFormat, timezone: string | undefined, day?: string): string {
  const text = format.offsetLength ? `rtrim(${column}::VARCHAR)` : `${column}::VARCHAR`;
  const written = writtenSql(text, format) + (day ? ` - ${ORIGIN} + ${day}` : "");
  if (!format.offsetLength) return format.utc ? localSql(written, timezone) : written;
  const offset = offsetSql(text, format.offsetLength);
  return timezone
    ? localSql(`${written} - ${offset}`, timezone)
    : `CASE WHEN ${offset} IS NOT NULL THEN ${written} END`;
}

/** A column of dates or times, and the formats seen in it. */
export interface TimeColumn {
  readonly column: string;
  readonly type: string;
  readonly formats: readonly TimeFormat[];
}

export const isTemporal = (type: string): boolean => /^(DATE|TIMESTAMP)/.test(type);

/** Microseconds since 1970 on the market's clock, from the values that have a date and pass the `wanted` test. */
function datedSql(
  { column, type, formats }: TimeColumn,
  timezone: string | undefined,
  wanted: (format: TimeFormat) => boolean,
): string[] {
  if (isTemporal(type)) {
    const micros = type === "TIMESTAMP_NS" ? `epoch_ns(${column}) // 1000` : `epoch_us(${column})`;
    const usable = wanted({ pattern: type, hasDate: true, hasClock: type !== "DATE" });
    return usable ? [type.endsWith("ZONE") ? localSql(micros, timezone) : micros] : [];
  }
  const usable = formats.filter((format) => format.hasDate && wanted(format));
  return usable.map((format) => onClockSql(column, format, timezone));
}

/**
 * SQL for a row's time: `exact` where it has a time of day, else `day`; both in microseconds since 1970.
 * In a table taken for `dateOnly`, any other time than midnight is unreadable, so that a wrong guess comes to light.
 */
export function timeSql(
  time: TimeColumn | undefined,
  date: TimeColumn | undefined,
  dateOnly: boolean,
  timezone: string | undefined,
): { exact: string; day: string } {
  const zone = dateOnly ? undefined : timezone;
  const main = (time ?? date)!;
  const exact = datedSql(main, zone, (format) => format.hasClock);
  const day = datedSql(main, zone, (format) => !format.hasClock);
  if (time && date) {
    const written = firstOf(
      datedSql(date, undefined, () => true),
      "BIGINT",
    );
    const midnight = `((${written} - ${ORIGIN}) // ${MICROS_PER_DAY} * ${MICROS_PER_DAY} + ${ORIGIN})`;
    const clocks = time.formats.filter((format) => !format.hasDate);
    exact.push(...clocks.map((format) => onClockSql(time.column, format, zone, midnight)));
    day.push(`CASE WHEN ${trimmedSql(`${time.column}::VARCHAR`)} IS NULL THEN ${midnight} END`);
  }
  if (!dateOnly) return { exact: firstOf(exact, "BIGINT"), day: firstOf(day, "BIGINT") };
  const atMidnight = exact.map((micros) => `CASE WHEN (${micros}) % ${MICROS_PER_DAY} = 0 THEN ${micros} END`);
  return { exact: "NULL::BIGINT", day: firstOf([...day, ...atMidnight], "BIGINT") };
}

/** From microseconds since 1970 to the database's count, or null for a year that no trade has. */
export function sinceOriginSql(micros: string): string {
  return `${plausibleSql(micros)} - ${ORIGIN}`;
}
