import { periodOf } from "@cotrade/core-stats";
import { orderShownBy, parseDateOrder, SERIAL_OF_1970 } from "./time-formats.js";

const MONTH_NAMES = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

function month(year: string | undefined, number: string | number | undefined): string | undefined {
  const valid = /^(19|20|21)\d\d$/.test(year ?? "") && Number(number) >= 1 && Number(number) <= 12;
  return valid ? `${year!}-${String(Number(number)).padStart(2, "0")}` : undefined;
}

/** Returns a function that reads a month as `2024-05`. Spreadsheets turn months into dates, so those are read too. */
export function monthReader(
  all: readonly string[],
  dateFormat: string | undefined,
): (text: string) => string | undefined {
  const order = dateFormat
    ? parseDateOrder(dateFormat)
    : all.map(orderShownBy).find((shown) => shown && shown !== "unknown");
  return (text) => {
    if (/^\d{5}$/.test(text)) return periodOf((Number(text) - SERIAL_OF_1970) * 86_400, "month");
    const named = MONTH_NAMES.findIndex((name) => text.toLowerCase().includes(name));
    if (named >= 0) return month(/\d{4}/.exec(text)?.[0], named + 1);
    const yearFirst = /^(\d{4})(?:(\d\d)(?:\d\d)?|[-/M](\d\d?)(?:[-/]\d\d?(?:[T ].*)?)?|\.(\d\d)(?:\.\d\d)?)$/.exec(
      text,
    );
    if (yearFirst) return month(yearFirst[1], yearFirst[2] ?? yearFirst[3] ?? yearFirst[4]);
    const [, first, second, year] = /^(\d\d?)(?:[-/.](\d\d?))?[-/.](\d{4})(?: .*)?$/.exec(text) ?? [];
    return month(year, second === undefined || order === "mdy" ? first : order === "dmy" ? second : undefined);
  };
}
