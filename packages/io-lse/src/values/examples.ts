import { groupBy } from "@cotrade/core-stats";
import type { Scan } from "../files/scan.js";
import { cellText, type TextRow } from "../files/table.js";
import { isRegular, NUMBER_FIELDS } from "../files/tidy.js";
import type { Field } from "../layout.js";
import type { Source } from "../layouts/recognise.js";
import { literal } from "../sql.js";
import type { Workspace } from "../workspace.js";
import { isMissing } from "./codes.js";

export interface Example {
  readonly field: Field;
  readonly text: string;
  /** Unknown for a file that is read in place. */
  readonly line: number | null;
  /** How many values it stands for. */
  readonly weight: number;
}

export interface ScannedSource {
  readonly source: Source;
  readonly scan: Scan;
}

const SPELLED: readonly Field[] = ["time", "date", ...NUMBER_FIELDS];
const MOST_SHAPES = 200;

/** The dates and numbers in a table's first rows. */
export function headExamples(source: Source): Example[] {
  const rows = source.sample.filter((row) => isRegular(row, source));
  return SPELLED.flatMap((field) => {
    const column = source.columns[field];
    const example = ({ cells, line }: TextRow): Example => {
      const cell = cells[column!.index];
      const isNumber = typeof cell === "number" && field !== "time" && field !== "date";
      return { field, text: isNumber ? cell.toExponential() : cellText(cell), line, weight: 1 };
    };
    return column ? rows.map(example).filter(({ text }) => !isMissing(text)) : [];
  });
}

/** Text with its digits blurred, except for what tells one spelling from another. */
function shapeSql(field: Field): string {
  const blurred = "translate(text, '012345678', '999999999')";
  if (field !== "time" && field !== "date") return `${blurred} || starts_with(text, '0')`;
  const pastTwelve = literal(String.raw`^(?:(1[3-9]|[23]\d)\D|\d\d?\D(1[3-9]|[23]\d)\D)`);
  const midnight = `contains(text, '00:00:00') OR coalesce(try_cast(text AS BIGINT) % 86400 = 0, false)`;
  return `${blurred} || regexp_matches(text, ${pastTwelve}) || (${midnight})`;
}

/** For each table, the least and the greatest value of each shape that its dates and numbers take, anywhere in it. */
export async function surveyExamples(
  tables: readonly ScannedSource[],
  workspace: Workspace,
): Promise<Map<ScannedSource, Example[]>> {
  const examples = new Map(tables.map((table) => [table, [] as Example[]]));
  for (const alike of groupBy(tables, ({ scan }) => scan.key).values()) {
    const { source, scan } = alike[0]!;
    for (const field of SPELLED.filter((name) => name in source.columns)) {
      const found = await workspace.query<{ file: number; texts: string[]; lines: (number | null)[]; weight: number }>(
        `SELECT file, [min(text), max(text)] AS texts, [arg_min(line, text), arg_max(line, text)] AS lines,
           count(*)::DOUBLE AS weight
         FROM (SELECT file, line::DOUBLE AS line, trim(raw_${field}::VARCHAR) AS text
               FROM (${scan.sql(alike.map((table) => table.scan.path))}))
         WHERE text IS NOT NULL
         GROUP BY file, ${shapeSql(field)}
         QUALIFY row_number() OVER (PARTITION BY file ORDER BY count(*) DESC, min(text)) <= ${MOST_SHAPES}
         ORDER BY count(*) DESC, min(text)`,
      );
      for (const { file, texts, lines, weight } of found) {
        const shown = texts.map((text, index) => ({ field, text, line: lines[index] ?? null, weight }));
        examples.get(alike[file]!)!.push(...shown.filter(({ text }) => !isMissing(text)));
      }
    }
  }
  return examples;
}
