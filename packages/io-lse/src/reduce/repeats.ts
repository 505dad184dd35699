import { MICROS_PER_DAY } from "../clock.js";
import { textHashSql } from "../sql.js";
import type { Workspace } from "../workspace.js";
import { STATUS } from "./status.js";

/** An id belongs to one instrument, and the two fills of a trade share theirs. */
const ID = "instrument, trade_id, id_day, id_side";
const TERMS = "venue, member, other, net";

export interface MarkedRows {
  /** The query for the rows of `parsed`, with their new status. */
  readonly sql: string;
  /** Identical rows that were kept because different trades share their id. */
  readonly kept: number;
}

export const UNMARKED: MarkedRows = { sql: "FROM parsed", kept: 0 };

/** Marks the duplicates in `parsed`, and the trades that another row cancels. */
export async function markRepeats(workspace: Workspace): Promise<MarkedRows> {
  // Only ids that occur twice need a closer look. Their hashes find them in little memory, without parsing the rest
  // of a row; the id's last digits make it rarer for two ids to share a hash.
  const anyKey = `CASE WHEN trade_id IS NOT NULL THEN hash(${ID}, right(trade_id, 7)) END`;
  const key = `CASE WHEN status IN (${STATUS.used}, ${STATUS.cancelled}) THEN ${anyKey} END`;
  await workspace.query(
    `CREATE TABLE repeated AS SELECT key FROM (SELECT ${anyKey} AS key FROM parsed) GROUP BY key HAVING count(key) > 1`,
  );
  const [any] = await workspace.query<object>("FROM repeated LIMIT 1");
  if (!any) return UNMARKED;

  const live = `CASE WHEN status = ${STATUS.used} THEN hash(time, timed, ${textHashSql("venue", "member", "other")}, net, price, quantity) END`;
  const cancelledWith = (columns: string): string =>
    `bool_or(status = ${STATUS.cancelled}) OVER (PARTITION BY ${ID}, ${columns})`;
  await workspace.query(
    `CREATE TABLE marked AS
     SELECT *, min(live) OVER id <> max(live) OVER id AS shared,
       row_number() OVER (PARTITION BY ${ID}, live ORDER BY member_name, other_name) > 1 AS again,
       ${cancelledWith(TERMS)} OR NOT shared AND ${cancelledWith(`time // ${MICROS_PER_DAY}`)} AS revoked
     FROM (SELECT *, ${live} AS live FROM parsed SEMI JOIN repeated ON key = ${key})
     WINDOW id AS (PARTITION BY ${ID})`,
  );
  const [tally] = await workspace.query<{ kept: number }>(
    `SELECT count(*)::DOUBLE AS kept FROM marked WHERE status = ${STATUS.used} AND again AND shared AND NOT revoked`,
  );
  const status = `CASE WHEN revoked THEN ${STATUS.cancelled} WHEN status = ${STATUS.used} AND again AND NOT shared THEN ${STATUS.duplicate} ELSE status END`;
  const sql = `SELECT parsed.* FROM parsed ANTI JOIN repeated ON key = ${key}
    UNION ALL SELECT * EXCLUDE (live, shared, again, revoked) REPLACE (${status} AS status) FROM marked`;
  return { sql, kept: tally!.kept };
}
