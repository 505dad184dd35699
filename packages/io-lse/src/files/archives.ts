import { createReadStream, createWriteStream, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { crc32, createGunzip } from "node:zlib";
import { inputError } from "../errors.js";
import type { Workspace } from "../workspace.js";

const MB = 1e6;
const MOST_UNPACKED_BYTES = 64_000 * MB;
/** Real trade files shrink 5 to 40 times. Small archives may have any ratio. */
const LARGEST_RATIO = 200;
const SMALL_ARCHIVE_BYTES = 100 * MB;
const MOST_ENTRIES = 100_000;
/** A workbook is parsed in memory. */
const MOST_WORKBOOK_BYTES = 300 * MB;
const MOST_SHEET_CELLS = 50_000_000;
const CHUNK_BYTES = 1 << 20;

/** Counts the bytes unpacked from one file, nested archives included, and throws past the limit. */
export type Allowance = (bytes: number) => void;

export function allowanceFor(path: string, name: string): Allowance {
  const limit = Math.min(MOST_UNPACKED_BYTES, Math.max(SMALL_ARCHIVE_BYTES, LARGEST_RATIO * statSync(path).size));
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total <= limit) return;
    throw inputError(
      `${name} unpacks to more than ${Math.round(limit / MB)} MB, the limit for an archive of its size. If it is sound, unpack it yourself and pass the contents.`,
    );
  };
}

/** Unpacks a gzip file and returns the path of its contents. Unlike DuckDB, zlib checks that they are whole. */
export async function gunzip(path: string, spend: Allowance, workspace: Workspace): Promise<string> {
  const target = workspace.scratchPath();
  await pipeline(
    createReadStream(path, { highWaterMark: CHUNK_BYTES }),
    createGunzip({ chunkSize: CHUNK_BYTES }),
    async function* (chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        spend(chunk.length);
        yield chunk;
      }
    },
    createWriteStream(target),
    { signal: workspace.signal },
  );
  return target;
}

export interface ZipEntry {
  readonly name: string;
  readonly path: string;
}

async function extract(stream: Readable, checksum: number, workspace: Workspace): Promise<string> {
  const target = workspace.scratchPath();
  await pipeline(
    stream,
    async function* (chunks: AsyncIterable<Buffer>) {
      let sum = 0;
      for await (const chunk of chunks) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
      if (sum !== checksum) throw new Error("a checksum is wrong");
    },
    createWriteStream(target),
    { signal: workspace.signal },
  );
  return target;
}

/** Sheets are held as full grids, so one cell far from the rest would exhaust the memory. */
async function checkSpan(part: Readable, name: string, { signal }: Workspace): Promise<void> {
  let [rows, columns, rest] = [0, 0, ""];
  for await (const chunk of part) {
    signal.throwIfAborted();
    const text = rest + (chunk as Buffer).toString("latin1");
    for (const [, letters = "", row] of text.matchAll(/ r=["']([A-Z]*)(\d+)/g)) {
      let column = 0;
      for (let at = 0; at < letters.length; at++) column = 26 * column + letters.charCodeAt(at) - 64;
      columns = Math.max(columns, column);
      rows = Math.max(rows, Number(row));
    }
    rest = text.slice(-32);
    if (rows * columns <= MOST_SHEET_CELLS) continue;
    throw inputError(
      `${name} has a sheet that spans more than ${MOST_SHEET_CELLS / 1e6} million cells. Delete stray cells far from the table, or save it as CSV.`,
    );
  }
}

/** Unpacks the `wanted` entries of a zip file, under names of our own. A workbook is only checked for its size. */
export async function unzip(
  file: ZipEntry,
  wanted: (name: string) => boolean,
  spend: Allowance,
  workspace: Workspace,
): Promise<ZipEntry[] | "workbook"> {
  // It is CommonJS, and a bundler gives such a module only a default export.
  const { default: yauzl } = await import("yauzl");
  const zip = await yauzl.openPromise(file.path, { autoClose: false });
  try {
    if (zip.entryCount > MOST_ENTRIES) throw inputError(`${file.name} holds more than ${MOST_ENTRIES} files.`);
    const entries = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    // yauzl holds each entry to its declared size.
    const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    const isWorkbook = entries.some(({ fileName }) => fileName === "xl/workbook.xml");
    if (isWorkbook && size > MOST_WORKBOOK_BYTES) {
      throw inputError(
        `${file.name} unpacks to more than ${MOST_WORKBOOK_BYTES / MB} MB, the limit for a workbook. Save it as CSV.`,
      );
    }
    spend(size);
    if (isWorkbook) {
      for (const entry of entries) await checkSpan(await zip.openReadStreamPromise(entry), file.name, workspace);
      return "workbook";
    }
    if (entries.some(({ fileName }) => fileName === "mimetype")) {
      throw inputError(`${file.name} is an OpenDocument file. Save it as xlsx or CSV.`);
    }
    const unpacked: ZipEntry[] = [];
    for (const entry of entries.filter(({ fileName }) => !fileName.endsWith("/") && wanted(fileName))) {
      if (entry.isEncrypted()) throw inputError(`${file.name} has a password. Unpack it and pass the contents.`);
      const path = await extract(await zip.openReadStreamPromise(entry), entry.crc32, workspace);
      unpacked.push({ name: entry.fileName, path });
    }
    return unpacked;
  } finally {
    zip.close();
  }
}
