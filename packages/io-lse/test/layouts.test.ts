import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { builtinLayouts, builtinMarkets, layoutSchema, marketSchema, readMarket } from "../src/index.js";
import { AT, binsOf, fileOf, flowsOf, folderOf, leftOut, lines, read, refusal, signsOf, TRADES } from "./helpers.js";

describe("layouts", () => {
  it("that are built in pass the checks that a plugin's must", () => {
    for (const layout of Object.values(builtinLayouts)) expect(layoutSchema.parse(layout)).toEqual(layout);
    for (const market of Object.values(builtinMarkets)) expect(marketSchema.parse(market)).toEqual(market);
  });

  it("are recognised whatever the case, spacing, punctuation and unit", async () => {
    const data = await read(
      lines("TRADE_DATE,Exec. Time,Broker-ID,Buy/Sell,Price (GBX),Qty", "4 Mar 2024,1:30 PM,A,S,1,1"),
    );
    expect(flowsOf(data)).toEqual(["all all 2024-03-04 13:00 A -"]);
  });

  it("name a missing field and the headers seen, and take it from `columns`", async () => {
    const text = lines("time,buyer,Gegenpartei,price,quantity", `${AT},A,B,1,1`);
    await refusal(read(text), /no column for seller.*"Gegenpartei".*--column seller=/);
    expect(signsOf(await read(text, { columns: { seller: "gegenpartei" } }))).toBe("A+ B-");
    await refusal(read(text, { columns: { seller: "Gegenpartei", venue: "Platz" } }), /venue=Platz/);
  });

  it("can weigh trades by quantity alone", async () => {
    const text = lines(TRADES, `${AT},A,B,1,2`, `${AT},B,A,5,1`);
    expect(signsOf(await read(text, { columns: { value: "quantity" } }))).toBe("A+ B-");
  });

  it("of a user beat the built-in ones, and can filter, map sides and venues and state spellings", async () => {
    const desk = {
      description: "A blotter",
      shape: "fills",
      columns: { date: "date", time: "time", member: "member", side: "side", venue: "kind", value: "value" },
      filter: { kind: ["T", "O"] },
      sides: { buy: ["K"], sell: ["V"] },
      venues: { T: "on-book", O: "off-book" },
      dateFormat: "DD.MM.YYYY",
      decimalMark: ",",
    };
    const text = lines(
      "date;time;member;side;kind;value",
      "03.04.2024;93000;A;K;T;1,234",
      "03.04.2024;100000;A;V;O;1",
      ";;;;Q;",
      "03.04.2024;1;A;K;Q;1;1",
    );
    const data = await read(text, { layouts: { ...builtinLayouts, desk } });
    expect(flowsOf(data)).toEqual(["all off-book 2024-04-03 10:00 A -", "all on-book 2024-04-03 09:00 A +"]);
    expect([data.files[0].layout, leftOut(data)]).toEqual(["desk", { "excluded by the layout's filter": 2 }]);
  });

  it("read a Nepali sheet's date from its contract number, and imply the market", async () => {
    const data = await read(
      lines("Contract No.,Stock Symbol,Buyer,Seller,Quantity,Rate (Rs)", '2024030405000001,X,1,2,10,"1,200.50"'),
    );
    expect([binsOf(data), data.calendar.market]).toEqual([["2024-03-04 00:00"], "nepse"]);
    expect((await read(lines(`transaction,${TRADES}`, `1,${AT},A,B,1,1`))).calendar.market).toBeNull();
  });

  it("read both Brazilian kinds together, where ids start again each day", async () => {
    const old = (day) =>
      `2015-11-${day};X     ;0000000010; 0001.320000;000900;13:29:05.765;1;${"0;".repeat(9)}00000114;00000735`;
    const recent = (action, day) => `X;${action};14,890;50;090000017;10;2015-11-${day};114;39`;
    const header =
      "CodigoInstrumento;AcaoAtualizacao;PrecoNegocio;QuantidadeNegociada;HoraFechamento;CodigoIdentificadorNegocio;DataNegocio;CodigoParticipanteComprador;CodigoParticipanteVendedor";
    const data = await readMarket([
      folderOf({
        "a.txt": lines("RH NEG", old(23), old(23), "RT NEG"),
        "b.txt": lines(header, recent(0, 24), recent(0, 25), recent(2, 25)),
      }),
    ]);
    expect([signsOf(data), leftOut(data)]).toEqual(["114+ 114+ 39- 735-", { cancelled: 2, duplicate: 1 }]);
    expect(binsOf(data)).toEqual(["2015-11-23 13:00", "2015-11-24 09:00"]);
  });
});

describe("London's order-book files", () => {
  const detail = (order, member, side, date) =>
    `${order},SET1,FE10,GB1,GB,GBX,${member},${side},O,LO,10.00000000,5,N,A,${date},08:00:00.120,1`;
  const history = (order, side, matching, trade, date) =>
    `${order},M,${matching},5,${trade},GB1,GB,GBX,SET1,0,${side},LO,1,${date},10:00:00`;
  const report = (trade, date, action = "E") =>
    `1,GB1,SET1,GB,GBX,${trade},10.00000000,5,${date},10:00:00,${action},AT,N,Y,N,${date},10:00:00`;
  const [march, april] = ["01032007", "02042007"];
  const files = {
    "d1.csv": lines(detail("o1", "A", "B", march), detail("o2", "B", "S", march), detail("o3", "", "S", march)),
    "d2.csv": lines(detail("o1", "Q", "B", april)),
    "h.csv": lines(
      history("o1", "B", "o2", "t1", march),
      history("o2", "S", "o1", "t1", march),
      history("o3", "S", "o1", "t2", march),
      history("o1", "B", "o2", "t3", march),
      history("o2", "S", "o1", "t5", april),
      `o2,D,,0,,GB1,GB,GBX,SET1,0,S,LO,1,${april},11:00:00`,
    ),
    "r.csv": lines(
      report("t1", march),
      report("t2", march),
      report("t3", march),
      report("t3", march, "D"),
      report("t4", march),
      report("t5", april),
      report("t6", march, "A"),
    ),
  };

  it("are joined into on-book trades, without deleted reports or guessed members", async () => {
    const data = await readMarket([folderOf(files)]);
    expect(data.calendar).toMatchObject({ market: "lse", identity: "scrambled" });
    // B's March code says nothing about April.
    expect(flowsOf(data)).toEqual([
      "GB1 on-book 2007-03-01 10:00 A +",
      "GB1 on-book 2007-03-01 10:00 B -",
      "GB1 on-book 2007-04-02 10:00 Q +",
    ]);
    expect(leftOut(data)).toEqual({ cancelled: 2, "no member known": 1, "excluded by the layout's filter": 1 });
    expect(data.orderEvidence).toEqual([
      {
        instrument: "GB1",
        fromMonth: "2007-03",
        fromCode: "A",
        toMonth: "2007-04",
        toCode: "Q",
        orders: 1,
        exampleOrder: "o1",
      },
    ]);
  });

  it("give an earlier month's member where codes are stable", async () => {
    expect(signsOf(await readMarket([folderOf(files)], { identity: "stable" }))).toBe("A+ B- B- Q+");
  });

  it("give the samples of the same trades in a plain layout, with off-book trades apart", async () => {
    const header = `instrument,venue,${TRADES}`;
    const offBook = "GB1,off-book,2007-03-01 12:00:00,A,C,1,1";
    const london = await readMarket([folderOf({ ...files, "off.csv": lines(header, offBook) })]);
    const onBook = ["03-01 10:00:00,A,B", "03-01 10:00:00,A,", "04-02 10:00:00,Q,"].map(
      (trade) => `GB1,on-book,2007-${trade},10,5`,
    );
    expect(london.samples).toEqual((await read(lines(header, offBook, onBook), { market: "lse" })).samples);
  });

  it("are refused without the order files", () => refusal(read(files["r.csv"]), /7 trade reports, but no members/));

  it("may be split between the inputs and `orders`", async () => {
    const folder = folderOf(files);
    const orders = ["d1.csv", "d2.csv", "h.csv"].map((name) => join(folder, name));
    expect(signsOf(await readMarket([join(folder, "r.csv")], { orders }))).toBe("A+ B- Q+");
    expect((await readMarket([folder], { orders })).files).toHaveLength(4);
  });
});

describe("order evidence", () => {
  const trades = lines(TRADES, `${AT},A,B,1,1`);
  const orders = (...rows) =>
    lines(
      "date,order_id,member,side",
      rows.map((row) => `2024-${row}`),
    );
  const linksOf = async (text, identity = "scrambled") =>
    (await readMarket([fileOf(trades)], { orders: [fileOf(text)], identity })).orderEvidence.map((link) =>
      Object.values(link).join(" "),
    );

  it("joins consecutive sightings, and counts the orders of each pair of codes", async () => {
    const text = orders("01-31,a,A,B", "02-01,a,B,B", "04-01,a,B,B", "01-30,b,A,S", "01-31,b,A,S", "02-09,b,B,S");
    expect(await linksOf(text)).toEqual(["all 2024-01 A 2024-02 B 2 a", "all 2024-02 B 2024-04 B 1 a"]);
    expect(await linksOf(text, "stable")).toEqual([]);
  });

  it("comes from no id that is reused, zero or merely close to another", async () => {
    const reused = [
      "01-02,a,A,B",
      "01-31,a,C,B",
      "02-01,a,B,B",
      "01-31,b,A,B",
      "02-01,b,B,S",
      "01-31,0,A,B",
      "02-01,0,B,B",
    ];
    expect(await linksOf(orders(...reused, "01-31,624508118940752502,A,B", "02-01,624508118940752503,B,B"))).toEqual(
      [],
    );
  });

  it("comes from an orders file among the inputs too", async () => {
    const folder = folderOf({ "a.csv": trades, "b.csv": orders("01-31,a,A,B", "02-01,a,B,B") });
    const data = await readMarket([folder], { identity: "scrambled", layout: "trades" });
    expect([data.orderEvidence.length, data.rows.read]).toEqual([1, 1]);
  });

  it("holds for the only instrument traded, where the orders name none", async () => {
    const folder = folderOf({
      "a.csv": lines(`symbol,${TRADES}`, `X,${AT},A,B,1,1`),
      "b.csv": orders("01-31,a,A,B", "02-01,a,B,B"),
    });
    expect((await readMarket([folder], { identity: "scrambled" })).orderEvidence).toMatchObject([{ instrument: "X" }]);
  });

  it("does not take orders with prices for fills, where the user names them as orders", async () => {
    const folder = folderOf({
      "a.csv": trades,
      "b.csv": lines("time,order_id,member,side,price,quantity", `${AT},1,C,B,1,1`),
    });
    expect(signsOf(await readMarket([folder], { identity: "scrambled", orders: [join(folder, "b.csv")] }))).toBe(
      "A+ B-",
    );
  });
});
