import { SECONDS_PER_DAY } from "@cotrade/core-stats";

/**
 * Inside the database a time is the count of microseconds on the market's clock since the start of 1900.
 * It is never negative, so integer division rounds down.
 */
export const ORIGIN_SECONDS = Date.UTC(1900, 0, 1) / 1000;
export const END_SECONDS = Date.UTC(2200, 0, 1) / 1000;
export const MICROS = 1_000_000;
export const MICROS_PER_DAY = SECONDS_PER_DAY * MICROS;

/** Minutes from midnight. A session may run past midnight. */
export interface Session {
  readonly start: number;
  readonly length: number;
}

export const WHOLE_DAY: Session = { start: 0, length: 1440 };

/** Reads `09:00-16:00` or `all`. */
export function parseSession(text: string): Session | undefined {
  if (text === "all") return WHOLE_DAY;
  const parts = /^([01]?\d|2[0-3]):([0-5]\d) ?[-–] ?([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)$/.exec(text);
  if (!parts) return undefined;
  const start = Number(parts[1]) * 60 + Number(parts[2]);
  const end = Number(parts[3]) * 60 + Number(parts[4]);
  return start === end ? undefined : { start, length: end > start ? end - start : end + 1440 - start };
}

/** Reads `15m`, `1h` or `1d` as minutes. */
export function parseBin(text: string): number | undefined {
  const parts = /^(\d+) ?(m|min|h|d)$/.exec(text);
  const minutes = parts ? Number(parts[1]) * (parts[2] === "d" ? 1440 : parts[2] === "h" ? 60 : 1) : 0;
  return minutes >= 1 && minutes <= 1440 ? minutes : undefined;
}

export function isTimezone(name: string): boolean {
  try {
    // Newer runtimes also accept bare offsets, which DuckDB does not.
    return /^[a-z]/i.test(new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

/** Numbers the bins of all days, counting from the start of each day's session. */
export interface BinGrid {
  /** SQL over the columns `time` and `timed`: the row's bin, or null outside the session. */
  readonly sql: string;
  /** SQL for the day on which a bin starts, counted from the origin. */
  daySql(bin: string): string;
  startOf(bin: number): number;
}

export function binGrid({ start, length }: Session, minutes: number): BinGrid {
  const perDay = Math.ceil(length / minutes);
  const minute = `((time // ${60 * MICROS})::INTEGER - ${start})`;
  const timed = `CASE WHEN ${minute} % 1440 < ${length} THEN ${minute} // 1440 * ${perDay} + ${minute} % 1440 // ${minutes} END`;
  // A row without a time of day has a bin only where that is the whole session.
  const untimed = perDay === 1 ? `(time // ${MICROS_PER_DAY})::INTEGER` : "NULL";
  return {
    sql: `CASE WHEN timed THEN ${timed} ELSE ${untimed} END`,
    daySql: (bin) => `(${bin} // ${perDay} + (${start} + ${bin} % ${perDay} * ${minutes}) // 1440)`,
    startOf: (bin) => ORIGIN_SECONDS + 60 * (Math.floor(bin / perDay) * 1440 + start + (bin % perDay) * minutes),
  };
}
