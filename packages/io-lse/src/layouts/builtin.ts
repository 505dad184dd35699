import type { Layout } from "../layout.js";
import { headers, plainLayouts, TRADE_COLUMNS } from "./plain.js";

const LONDON = { market: "lse", dateFormat: "DDMMYYYY", decimalMark: "." } as const;
const LONDON_TIME = { date: String.raw`\d{7,8}`, time: String.raw`\d\d?:\d\d:\d\d(\.\d+)?` };
const BRAZIL = { shape: "trades", market: "b3", cancelled: ["2"], dailyTradeIds: true, numericMembers: true } as const;

export const builtinLayouts: Readonly<Record<string, Layout>> = {
  ...plainLayouts,
  nepse: {
    description: "Nepal Stock Exchange floor sheets, from its API or its web pages",
    shape: "trades",
    market: "nepse",
    columns: {
      ...TRADE_COLUMNS,
      trade_id: headers(`contract id, contract no, contract number, contract, transaction no, transact no,
        transaction number, transaction`),
    },
    patterns: { trade_id: String.raw`20\d\d[01]\d[0-3]\d{6,9}(\.0)?` },
    dateInTradeId: true,
  },
  b3: {
    description: "B3 intraday trades (negócios à vista), with a header",
    ...BRAZIL,
    columns: {
      date: headers("DataNegocio, DataReferencia"),
      time: "HoraFechamento",
      instrument: "CodigoInstrumento",
      buyer: "CodigoParticipanteComprador",
      seller: "CodigoParticipanteVendedor",
      price: "PrecoNegocio",
      quantity: "QuantidadeNegociada",
      trade_id: ["CodigoIdentificadorNegocio"],
      status: ["AcaoAtualizacao"],
    },
    decimalMark: ",",
  },
  "b3-neg": {
    description: "B3's older NEG files, without a header",
    ...BRAZIL,
    width: 18,
    columns: { date: 1, instrument: 2, trade_id: 3, price: 4, quantity: 5, time: 6, status: 7, buyer: 17, seller: 18 },
    patterns: { date: String.raw`\d{4}-\d\d-\d\d`, time: String.raw`\d\d:\d\d:\d\d(\.\d+)?`, status: "[12]" },
    decimalMark: ".",
  },
  "lse-trade-report": {
    description: "London order book (2007): trade reports, whose members are in the two order files",
    shape: "reports",
    ...LONDON,
    width: 17,
    columns: { instrument: 2, trade_id: 6, price: 7, quantity: 8, date: 9, time: 10, status: 11 },
    patterns: { ...LONDON_TIME, status: "[A-Z]" },
    filter: { 11: ["E", "D"] },
    cancelled: ["D"],
    venue: "on-book",
  },
  "lse-order-history": {
    description: "London order book (2007): order history, which ties trades to orders",
    shape: "executions",
    ...LONDON,
    width: 15,
    columns: { order_id: 1, matching_order_id: 3, trade_id: 5, instrument: 6, side: 11, date: 14, time: 15 },
    patterns: { ...LONDON_TIME, side: "[BS]" },
    filter: { 2: ["P", "M"] },
  },
  "lse-order-detail": {
    description: "London order book (2007): order details, which name each order's member",
    shape: "orders",
    ...LONDON,
    width: 17,
    columns: { order_id: 1, instrument: 4, member: 7, side: 8, date: 15, time: 16 },
    patterns: { ...LONDON_TIME, side: "[BS]" },
  },
};
