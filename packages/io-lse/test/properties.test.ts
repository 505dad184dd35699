import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { isCotradeError, randomStream } from "@cotrade/core-stats";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { readMarket } from "../src/index.js";
import { fileOf, flowsOf, folderOf, parquetOf, read } from "./helpers.js";

const random = randomStream(1, "market");
const pick = (items) => items[Math.floor(random() * items.length)];
const MEMBERS = ["007", "7", "12E3", "Zoë", 'a "b", c'];

/** A synthetic market on London's clock, across the change to summer time. Few amounts, so that many nets are 0. */
const trades = Array.from({ length: 240 }, () => {
  const day = pick([24, 27]);
  const local = Date.UTC(2000, 2, day, pick([8, 9, 12, 15, 16]), pick([0, 30, 59]), pick([0, 59]));
  return {
    local: new Date(local),
    offset: day === 27 ? 1 : 0,
    instrument: pick(["X", "Y"]),
    buyer: pick(MEMBERS),
    seller: pick(MEMBERS),
    cents: pick([110004, 220008]),
    tenths: pick([5, 10, 15]),
  };
});

/** The right flows, in whole numbers. */
const expected = (() => {
  const nets = new Map();
  for (const { local, instrument, buyer, seller, cents, tenths } of trades) {
    if (local.getUTCHours() < 9 || local.getUTCHours() > 15) continue;
    for (const [member, sign] of [
      [buyer, 1],
      [seller, -1],
    ]) {
      const key = `${instrument} all ${local.toISOString().slice(0, 13).replace("T", " ")}:00 ${member}`;
      nets.set(key, (nets.get(key) ?? 0) + sign * cents * tenths);
    }
  }
  return [...nets].map(([key, net]) => `${key} ${"-0+"[Math.sign(net) + 1]}`).sort();
})();

const iso = ({ local }) => local.toISOString().slice(0, 19);
const clock = (trade) => iso(trade).slice(11);
const day = ({ local }) => local.getUTCDate();
const instant = ({ local, offset }) => local.getTime() - offset * 3_600_000;
const twelveHours = (trade) =>
  `${trade.local.getUTCHours() % 12 || 12}${clock(trade).slice(2)} ${trade.local.getUTCHours() < 12 ? "AM" : "pm"}`;

const TIMES = [
  (trade) => ({ time: iso(trade) }),
  (trade) => ({ Timestamp: `${iso(trade).replace("T", " ")}${trade.tenths === 5 ? "" : ".999999999"}` }),
  (trade) => ({ time: new Date(instant(trade)).toISOString() }),
  (trade) => ({ time: `${iso(trade)}+0${trade.offset}:00` }),
  (trade) => ({ time: `${new Date(instant(trade) - 12_600_000).toISOString().slice(0, 19)} -0330` }),
  (trade) => ({ time: String(instant(trade) / 1000) }),
  (trade) => ({ time: String(instant(trade)) }),
  (trade) => ({ time: `${instant(trade)}000000` }),
  (trade) => ({ time: iso(trade).replace(/\D/g, "") }),
  (trade) => ({ time: `200003${day(trade)}-${clock(trade)}.000` }),
  (trade) => ({ time: (trade.local.getTime() / 86_400_000 + 25_569).toFixed(8) }),
  (trade) => ({ "Date/Time": `${day(trade)}/03/2000 ${clock(trade)}` }),
  (trade) => ({ date: `3/${day(trade)}/2000 ${twelveHours(trade)}` }),
  (trade) => ({ time: `March ${day(trade)}, 2000 ${twelveHours(trade)}` }),
  (trade) => ({ Date: `${day(trade)}-MAR-00`, Time: clock(trade) }),
  (trade) => ({ Date: `${day(trade)}.03.2000`, Time: clock(trade).slice(0, 5) }),
  (trade) => ({ trade_date: `200003${day(trade)}`, trade_time: String(Number(clock(trade).replaceAll(":", ""))) }),
];

const NUMBERS = [
  String,
  (value) => value.toFixed(8),
  (value) => value.toExponential(),
  (value) => String(value).replace(".", ","),
  ...["en-US", "de-DE", "fr-FR", "de-CH"].map((locale) => (value) => value.toLocaleString(locale)),
];

const SHAPES = [
  ({ buyer, seller }, price, quantity) => [{ "Buyer Broker": buyer, SELLER_ID: seller, Rate: price, Qty: quantity }],
  ...[
    ["buy", "sell"],
    ["B", "S"],
    ["Buy", "SELL"],
  ].map(([buy, sell]) => ({ buyer, seller }, price, quantity) => [
    { member: buyer, side: buy, price, quantity },
    { member: seller, side: sell, price, quantity },
  ]),
  ({ buyer, seller }, price, quantity) => [
    { participant: buyer, price, size: quantity },
    { participant: seller, price, size: `-${quantity}` },
  ],
];

function delimited(rows, { delimiter = ",", end = "\n", pad = "", before = "", after = "", quoteAll = false }) {
  const cell = (text) =>
    quoteAll || text.includes('"') || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : pad + text + pad;
  const body = [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.map(cell).join(delimiter));
  return `${before}${body.join("\n")}${after}`.replaceAll("\n", end);
}

const CONTAINERS = [
  delimited,
  delimited,
  delimited,
  (rows, dialect) => gzipSync(delimited(rows, dialect)),
  (rows, dialect) => zipSync({ "a.csv": strToU8(delimited(rows, dialect)) }, { mtime: "2024-01-01" }),
  (rows) => JSON.stringify(rows),
  (rows) => rows.map((row) => JSON.stringify(row)).join("\n"),
  (rows) => writeWorkbook([Object.keys(rows[0]), ...rows.map(Object.values)]).toBuffer(),
  async (rows) =>
    readFileSync(
      await parquetOf(
        `FROM read_csv('${fileOf(delimited(rows, {}))}', all_varchar = true, delim = ',', quote = '"', escape = '"')`,
      ),
    ),
];

const spelling = fc.record({
  time: fc.constantFrom(...TIMES),
  number: fc.constantFrom(...NUMBERS),
  shape: fc.constantFrom(...SHAPES),
  container: fc.constantFrom(...CONTAINERS),
  dialect: fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    end: fc.constantFrom("\n", "\r\n", "\r"),
    pad: fc.constantFrom("", "", " "),
    before: fc.constantFrom("", "", "\uFEFF", "Synthetic trades, March\n\n"),
    after: fc.constantFrom("", "\n", "\n\n\n", "\nEnd of report\n"),
    quoteAll: fc.boolean(),
  }),
});

async function write(some, { time, number, shape, container, dialect }) {
  const rows = some.flatMap((trade) =>
    shape(trade, number(trade.cents / 100), number(trade.tenths / 10)).map((row) => ({
      ...time(trade),
      Symbol: trade.instrument,
      ...row,
    })),
  );
  return Buffer.from(await container(rows, dialect));
}

const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);

describe("one market", () => {
  it("gives the same flows in any spelling, container, order of rows and number of threads", async () => {
    expect(expected.filter((flow) => flow.endsWith("0")).length).toBeGreaterThan(0);
    const shuffled = fc.shuffledSubarray(trades, { minLength: trades.length });
    await fc.assert(
      fc.asyncProperty(spelling, spelling, shuffled, fc.constantFrom(1, 2), async (first, second, rows, threads) => {
        const folder = folderOf({
          "a.csv": await write(rows.slice(0, 150), first),
          "b.csv": await write(rows.slice(150), second),
        });
        expect(flowsOf(await readMarket([folder], { market: "lse", threads })).sort()).toEqual(expected);
      }),
      { seed: 1, numRuns: 50 * RUNS, endOnFailure: true },
    );
  });
});

describe("a damaged file", () => {
  const insertions = ['"', "\n", "\r", ",", ";", "\0", "\xFF", "-", "e99", "99999999999999999999", "{", " "];
  const damage = fc.record({
    place: fc.nat(),
    remove: fc.constantFrom(0, 1, 7, 1e6),
    insert: fc.constantFrom("", ...insertions),
  });

  it("gives a result that accounts for its rows, or a clear error", async () => {
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(
        spelling,
        fc.array(damage, { minLength: 1, maxLength: 3 }),
        fc.boolean(),
        async (form, damages, skipBadRows) => {
          let bytes = await write(trades.slice(0, 80), form);
          for (const { place, remove, insert } of damages) {
            const at = place % (bytes.length + 1);
            bytes = Buffer.concat([bytes.subarray(0, at), Buffer.from(insert, "latin1"), bytes.subarray(at + remove)]);
          }
          const result = await read(bytes, { market: "lse", skipBadRows }).catch((error) => error);
          outcomes.add(result instanceof Error);
          if (result instanceof Error) {
            expect(isCotradeError(result) && result.code, result.stack).toBe("COTRADE_INPUT");
            expect(result.message).toMatch(/data\.csv/);
            expect(result.message).not.toMatch(
              /Binder|Parser Error|Conversion|Out of Range|INTERNAL|irregular|CSV Error|undefined/,
            );
          } else {
            expect(result.rows.leftOut.find(({ reason }) => reason === "unreadable")?.rows ?? 0).toBe(
              result.badRows.length,
            );
          }
        },
      ),
      { seed: 2, numRuns: 80 * RUNS, endOnFailure: true },
    );
    expect(outcomes.size).toBe(2);
  });
});
