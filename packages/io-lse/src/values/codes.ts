import { literals } from "../sql.js";

/** How exports write an empty cell. `NA` is left out, as it is a plausible code. */
const MISSING = ["", "-", "null", "NULL", "NaN", "nan", "None", "N/A", "n/a", "#N/A", "<NA>", "\\N"];
const LONGEST_MISSING = Math.max(...MISSING.map((text) => text.length));
const PADDING = " \t\r\n\u00A0\u3000\uFEFF\0";
const PADDED = new RegExp(`^[${PADDING}]|[${PADDING}]$|\u00A0`);
const WHOLE_NUMBER_WITH_POINT = String.raw`^(\d+)\.0+$`;
const wholeNumberWithPoint = new RegExp(WHOLE_NUMBER_WITH_POINT);

/** SQL for a cell without its padding, or null where it is empty. */
export function trimmedSql(text: string): string {
  const trimmed = `trim(${text}, ${literals([PADDING])})`;
  return `CASE WHEN ${trimmed} NOT IN (${literals(MISSING)}) THEN ${trimmed} END`;
}

/** SQL for a code: text, so `007` is not `7`, but rid of padding and of a spreadsheet's `.0`. */
export function codeSql(text: string): string {
  const cleaned = `regexp_replace(nfc_normalize(replace(${trimmedSql(text)}, chr(160), ' ')), '${WHOLE_NUMBER_WITH_POINT}', '\\1')`;
  // Cleaning is slow, and most codes are ASCII without a point or padding.
  const ends = `${text} >= '0' AND (${text})[-1] >= '0'`;
  const filled = `(strlen(${text}) > ${LONGEST_MISSING} OR ${text} NOT IN (${literals(MISSING)}))`;
  const plain = `${ends} AND strlen(${text}) = length(${text}) AND NOT contains(${text}, '.') AND ${filled}`;
  return `CASE WHEN ${text} IS NULL OR ${plain} THEN ${text} ELSE ${cleaned} END`;
}

/** SQL for a cleaned id, or null where it is all zeros. */
export function idSql(code: string): string {
  return `CASE WHEN ${code} >= '1' THEN ${code} WHEN ltrim(${code}, '0') <> '' THEN ${code} END`;
}

/** Whether `codeSql` would leave this text as it is. Checking the distinct codes is cheaper than cleaning each row. */
export function isCleanCode(text: string): boolean {
  return !(MISSING.includes(text) || PADDED.test(text) || wholeNumberWithPoint.test(text) || text !== text.normalize());
}

export function isMissing(text: string): boolean {
  return MISSING.includes(text);
}

/** SQL that tests a cell against keywords, whatever their case and padding. */
export function isOneOfSql(text: string, keywords: readonly string[]): string {
  const lowered = keywords.map((keyword) => keyword.trim().toLowerCase());
  return `list_contains([${literals(lowered)}], coalesce(lower(${codeSql(text)}), ''))`;
}
