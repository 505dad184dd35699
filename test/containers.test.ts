// The reader's own tests run on its source. These hold that its libraries also work once they are bundled.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, it } from "vitest";
import { parseCsv, root, scratch } from "./run.js";

const fromReader = createRequire(join(root, "packages/io-lse/package.json"));
const { zipSync } = fromReader("fflate");
const { default: writeWorkbook } = fromReader("write-excel-file/node");
const { cotrade, path, read, snapshot, write } = scratch();

beforeAll(async () => {
  cotrade("simulate --out market --members 6 --months 1");
  cotrade("analyze market --out plain");
  const text = read("market/trades.csv");
  write("trades.gz", gzipSync(text));
  write("trades.zip", zipSync({ "inner/trades.csv": Buffer.from(text) }));
  write("trades.json", JSON.stringify(parseCsv(text)));
  await writeWorkbook(
    text
      .trimEnd()
      .split("\n")
      .map((line) => line.split(",")),
  ).toFile(path("trades.xlsx"));
});

describe("the command", () => {
  it.each(["trades.gz", "trades.zip", "trades.json", "trades.xlsx", "mark*/*.csv"])(
    "reads %s as it reads the CSV",
    (input) => {
      cotrade(`analyze ${input} --out other`);
      expect(snapshot("other/tables")).toEqual(snapshot("plain/tables"));
    },
  );
});

const formats = join(root, "../shared/data/formats");

describe.skipIf(!existsSync(formats))("inspect, on real exchange files,", () => {
  it.each([
    ["b3_NEG_OPCOES_20151126.zip", 18_302, 55, 770],
    ["nepse_floorsheet.xlsx", 500, 77, 68],
    ["nepse_floorsheet_2026-02-16.parquet", 5000, 92, 268],
  ])("counts %s", (name, rows, members, instruments) => {
    expect(JSON.parse(cotrade(["inspect", join(formats, name), "--json"]))).toMatchObject({
      rows,
      members,
      instruments,
    });
  });
});
