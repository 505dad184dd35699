import { compareText } from "@cotrade/core-stats";
import { counted, inputError, listed, shown } from "./errors.js";
import { planScan } from "./files/scan.js";
import type { Shape } from "./layout.js";
import type { Source } from "./layouts/recognise.js";
import { EMPTY_PROFILE, readMemberNames, readProfile, withCounterparties, withPrices } from "./reduce/extras.js";
import { sumFlows, type Flows } from "./reduce/flows.js";
import { loadParties, loadSightings, orderEvidence } from "./reduce/orders.js";
import { buildSamples } from "./reduce/samples.js";
import { IRREGULAR } from "./reduce/status.js";
import { isPaired, loadTrades } from "./reduce/trades.js";
import { settleCalendar, settleLocale } from "./settings.js";
import { bytesOf } from "./sources.js";
import type { MarketData, ReadOptions } from "./types.js";
import { findBadRows } from "./values/bad-rows.js";
import { isCleanCode } from "./values/codes.js";
import type { ScannedSource } from "./values/examples.js";
import { DECIMAL_PLACES } from "./values/numbers.js";
import { parseBatches, type Batch } from "./values/parse.js";
import { settleSpelling } from "./values/spelling.js";
import type { Workspace } from "./workspace.js";

/** Up to this size, rows that several queries need are kept in the database; beyond it they are read again. */
const MOST_STORED_BYTES = 250e6;
const CODE_FIELDS = ["instrument", "venue", "member", "buyer", "seller"] as const;

const isOrderFile = ({ layout: { shape } }: Pick<Source, "layout">): boolean =>
  shape === "orders" || shape === "executions";

function startsClean({ columns, sample }: Source): boolean {
  const indices = CODE_FIELDS.flatMap((field) => columns[field]?.index ?? []);
  return sample.every(({ cells }) => indices.every((index) => !cells[index] || isCleanCode(String(cells[index]))));
}

async function refuseReports(
  reports: readonly Batch[],
  missing: readonly string[],
  workspace: Workspace,
): Promise<never> {
  let rows = 0;
  for (const { sql } of reports)
    rows += (await workspace.query<{ rows: number }>(`SELECT count(*)::DOUBLE AS rows FROM (${sql})`))[0]!.rows;
  const names = listed(
    reports.flatMap(({ sources }) => sources.map(({ table }) => table.name)),
    3,
  );
  throw inputError(
    `${names}: ${counted(rows, "trade report")}, but no members: those are in the order files. Add the ${missing.join(" and ")} files, or pass the folder that holds all three kinds.`,
  );
}

function checkInstruments(wanted: readonly string[], { index }: Flows): void {
  const known = new Set(index.series.flatMap(({ instrument }) => instrument ?? []));
  const unknown = wanted.filter((instrument) => !known.has(instrument));
  if (unknown.length === 0 || known.size === 0) return;
  throw inputError(
    `The data has no instrument ${listed(unknown.map(shown))}. Give --instrument one of: ${listed([...known].sort(compareText))}.`,
  );
}

function remarks(scanned: readonly ScannedSource[], { rounded, oneSided }: Flows, keptCopies: number): string[] {
  const furnished = scanned.filter(({ scan }) => scan.passedOver.length > 0);
  const lines = furnished.reduce((sum, { scan }) => sum + scan.passedOver.length, 0);
  const notes = [
    lines > 0 &&
      `Passed over ${counted(lines, "line")} with a total, a trailer or a repeated header, such as line ${furnished[0]!.scan.passedOver[0]!} of ${furnished[0]!.source.table.name}.`,
    oneSided > 0 && `One member is unknown in ${counted(oneSided, "trade")}; each still counts for the other member.`,
    rounded > 0 &&
      `Numbers with more than ${DECIMAL_PLACES} decimal places were rounded in ${counted(rounded, "row")}.`,
    keptCopies > 0 &&
      `Kept ${counted(keptCopies, "row")} identical to another, because different trades share the trade id.`,
  ];
  return notes.filter((note) => note !== false);
}

/**
 * Reads the sources once. A quick reading trusts each file's first rows and throws at anything that belies them;
 * a `careful` one numbers the lines, surveys every value and names what it cannot read.
 */
export async function readSources(
  all: readonly Source[],
  options: ReadOptions,
  careful: boolean,
  workspace: Workspace,
): Promise<Omit<MarketData, "files">> {
  const filled = all.filter(({ sample }) => sample.length > 0);
  const locale = settleLocale(filled, options);
  const joins = filled.some(({ layout }) => layout.shape === "reports");
  const links = locale.identity === "scrambled";
  const sources = filled.filter(
    (source) => !isOrderFile(source) || joins || (links && source.layout.shape === "orders"),
  );

  const scanned: ScannedSource[] = [];
  for (const source of sources) scanned.push({ source, scan: await planScan(source, careful, workspace) });
  const spelled = await settleSpelling(scanned, options, careful, workspace);
  const rawCodes = !careful && !joins && sources.every(startsClean);
  const parse = (ofOrders: boolean): Batch[] =>
    parseBatches(
      spelled.filter(({ source }) => isOrderFile(source) === ofOrders),
      {
        timezone: locale.timezone ?? undefined,
        mergeVenues: options.mergeVenues ?? false,
        rawCodes: rawCodes && !ofOrders,
      },
    );
  const [trades, orderFiles] = [parse(false), parse(true)];
  const ofShape = (shape: Shape): Batch[] => [...trades, ...orderFiles].filter(({ layout }) => layout.shape === shape);
  const [orders, executions] = [ofShape("orders"), ofShape("executions")];
  const badRows = careful ? await findBadRows([...trades, ...orderFiles], options.skipBadRows ?? false, workspace) : [];
  const missing = [...(orders.length > 0 ? [] : ["order detail"]), ...(executions.length > 0 ? [] : ["order history"])];
  if (joins && missing.length > 0) await refuseReports(ofShape("reports"), missing, workspace);

  const { calendar, grid, notes } = settleCalendar(
    locale,
    trades.map(({ dateOnly }) => dateOnly),
    options,
  );
  if (sources.length < filled.length && !links)
    notes.push(
      "The order files were not read, as codes are taken to be stable. If they change each month, pass --identity scrambled.",
    );
  if (trades.length === 0) {
    if (filled.length > 0) notes.push("The files hold orders but no trades.");
    const rows = { read: 0, used: 0, leftOut: [] };
    return {
      samples: [],
      calendar,
      rows,
      badRows,
      names: new Map(),
      orderEvidence: [],
      notes,
      ...(options.profile && { profile: EMPTY_PROFILE }),
    };
  }

  if (orders.length > 0) await loadSightings(orders, careful, workspace);
  const evidence = links && orders.length > 0 ? await orderEvidence(workspace) : [];
  if (joins) await loadParties(executions, locale.identity, careful, workspace);

  const has = (...fields: Parameters<Batch["has"]>[0][]): boolean =>
    trades.some((batch) => fields.some((field) => batch.has(field)));
  const paired = trades.some(isPaired);
  const named = has("member_name", "buyer_name", "seller_name");
  const prices = options.prices && has("price");
  const counterparties = options.counterparties && paired;
  const reused = [has("trade_id"), named, prices, counterparties, options.profile].some(Boolean);
  const store = reused && (joins || bytesOf(sources) <= MOST_STORED_BYTES);
  const keptCopies = await loadTrades(trades, grid, options, { careful, store }, workspace);
  const flows = await sumFlows(paired, workspace);
  const codes = flows.index.series.flatMap(({ instrument, venue, member }) => [instrument, venue, member]);
  if (rawCodes && codes.some((code) => code !== null && !isCleanCode(code))) throw new Error(IRREGULAR);
  checkInstruments(options.instruments ?? [], flows);
  const names = named ? await readMemberNames(workspace) : new Map<string, string>();
  const profile = options.profile && { profile: await readProfile(paired, workspace) };

  if (!prices && !counterparties) await workspace.clear();
  let samples = buildSamples(flows, grid, calendar.period);
  if (prices) samples = await withPrices(samples, grid, workspace);
  if (counterparties) samples = await withCounterparties(samples, flows.index, grid, calendar.period, workspace);
  notes.push(...remarks(scanned, flows, keptCopies));
  return { samples, calendar, rows: flows.rows, badRows, names, orderEvidence: evidence, notes, ...profile };
}
