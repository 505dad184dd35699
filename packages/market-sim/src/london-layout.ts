// The order-book files of the London Stock Exchange in their 2007 layout. None has a header.
import type { LocalSeconds } from "@cotrade/core-stats";
import type { Market } from "./market.js";
import { restingOrders } from "./resting-orders.js";
import { clock, hundredths, isoDate } from "./text.js";
import { tradesOf } from "./trades.js";

const DELETED_ONE_IN = 500;
// Large enough to turn both members' signs for a reader that fails to delete it.
const DELETED_SIZE = 5_000_000;

interface Report {
  readonly serial: number;
  readonly instrument: string;
  /** The date and the time, as two fields. */
  readonly when: string;
  readonly buyer: string;
  readonly seller: string;
  readonly price: string;
  readonly size: number;
  readonly deleted: boolean;
}

const londonDate = (time: LocalSeconds): string => isoDate(time).split("-").reverse().join("");
const codeOf = (prefix: string, serial: number): string => prefix + String(serial).padStart(9, "0");

/** The lines that `linesOf` makes of every on-book trade, and of mistaken reports among them. */
function* reportLines(market: Market, linesOf: (report: Report) => string): Generator<string> {
  let serial = 0;
  for (const { sample, start, offsets, buyers, sellers, prices, quantities } of tradesOf(market, "on-book")) {
    const { instrument } = sample.venue;
    const date = londonDate(start);
    let text = "";
    offsets.forEach((offset, k) => {
      const when = `${date},${clock(start + offset)}`;
      const buyer = sample.codes[buyers[k]!]!;
      const seller = sample.codes[sellers[k]!]!;
      const price = hundredths(prices[k]!);
      const trade = { serial: ++serial, instrument, when, buyer, seller, price, size: quantities[k]!, deleted: false };
      text += linesOf(trade);
      if (serial % DELETED_ONE_IN !== 1) return;
      text += linesOf({ ...trade, serial: ++serial, buyer: seller, seller: buyer, size: DELETED_SIZE, deleted: true });
    });
    yield text;
  }
}

/** Trade reports. A mistaken one is followed by its deletion. */
export function tradeReportLines(market: Market): Iterable<string> {
  return reportLines(market, ({ serial, instrument, when, price, size, deleted }) => {
    const line = (sequence: number, action: string): string =>
      `${sequence},${instrument},SET1,GB,GBX,${codeOf("T", serial)},${price}000000,${size},${when},${action},AT,N,Y,N,${when}\n`;
    return line(2 * serial, "E") + (deleted ? line(2 * serial + 1, "D") : "");
  });
}

/** Order histories: in turn a row for the buy order, for the sell order, and for both. */
export function orderHistoryLines(market: Market): Iterable<string> {
  return reportLines(market, ({ serial, instrument, when, size }) => {
    const line = (side: string, other: string, sequence: number): string =>
      `${codeOf(side, serial)},M,${codeOf(other, serial)},${size},${codeOf("T", serial)},${instrument},GB,GBX,SET1,0,${side},LO,${sequence},${when}\n`;
    return (
      (serial % 3 === 1 ? "" : line("B", "S", 2 * serial)) + (serial % 3 === 0 ? "" : line("S", "B", 2 * serial + 1))
    );
  });
}

/** Order details, the only file that names members: both orders of each trade, then the resting orders. */
export function* orderDetailLines(market: Market): Generator<string> {
  let sequence = 0;
  const line = (
    id: string,
    member: string,
    side: string,
    { instrument, price, size, when }: Pick<Report, "instrument" | "price" | "size" | "when">,
  ): string =>
    `${id},SET1,FE10,${instrument},GB,GBX,${member},${side},O,LO,${price}000000,${size},N,A,${when},${++sequence}\n`;
  yield* reportLines(
    market,
    (trade) =>
      line(codeOf("B", trade.serial), trade.buyer, "B", trade) +
      line(codeOf("S", trade.serial), trade.seller, "S", trade),
  );
  for (const { time, instrument, id, code } of restingOrders(market)) {
    yield line(id, code, "B", { instrument, price: "1.00", size: 100, when: `${londonDate(time)},${clock(time)}` });
  }
}
