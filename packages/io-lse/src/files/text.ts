import { isUtf8 } from "node:buffer";
import { closeSync, createReadStream, createWriteStream, fstatSync, openSync, readSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { inputError } from "../errors.js";
import type { Workspace } from "../workspace.js";
import { findDelimiter, LINE_END, parseLines } from "./delimited.js";
import { HEAD_ROWS, type Table, type TextRow } from "./table.js";

const HEAD_BYTES = 1 << 16;
const TAIL_BYTES = 1 << 11;
const LONGEST_LINE = 1 << 20;
const CHUNK_BYTES = 1 << 16;

/** Up to `length` bytes from a file's start or, if negative, its end. */
export function readEnd(path: string, length: number): Buffer {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    const bytes = Buffer.allocUnsafe(Math.min(size, Math.abs(length)));
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, length < 0 ? size - bytes.length : 0));
  } finally {
    closeSync(file);
  }
}

function encodingError(name: string, line: number): Error {
  return inputError(
    `${name}, line ${line}: the text is not UTF-8. Name its encoding with --encoding, such as windows-1252 or utf-16le.`,
  );
}

/** Splits whole lines of bytes, without the empty text after the last line's end. */
function decodeLines(bytes: Buffer, name: string, firstLine: number): string[] {
  const text = bytes.toString();
  const lines = text.split(text.includes("\r") ? LINE_END : "\n");
  if (!isUtf8(bytes)) throw encodingError(name, firstLine + lines.findIndex((line) => line.includes("\uFFFD")));
  if (firstLine === 1) lines[0] = lines[0]!.replace(/^\uFEFF/, "");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** The length of the whole lines in `bytes`. A final CR may be half of a line end, so it does not count. */
function wholeLines(bytes: Buffer): number {
  return bytes.lastIndexOf("\n") + 1 || bytes.subarray(0, -1).lastIndexOf("\r") + 1;
}

/** The length of the lines that make the head, where `bytes` has that many. */
function headLength(bytes: Buffer): number | undefined {
  let end = bytes.findIndex((byte) => byte > 32);
  for (let line = 0; line < HEAD_ROWS && end >= 0; line++) end = bytes.indexOf(10, end + 1);
  return end < 0 ? undefined : end + 1;
}

async function* readRows(path: string, name: string, delimiter: string): AsyncGenerator<TextRow[]> {
  let rest = Buffer.alloc(0);
  let lines: string[] = [];
  let line = 1;
  const take = (length: number, last: boolean): TextRow[] => {
    lines = lines.concat(decodeLines(rest.subarray(0, length), name, line + lines.length));
    rest = rest.subarray(length);
    const { rows, used } = parseLines(lines, line, delimiter, last);
    lines = lines.slice(used);
    line += used;
    return rows;
  };
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    rest = Buffer.concat([rest, chunk as Buffer]);
    yield take(wholeLines(rest), false);
    if (rest.length > LONGEST_LINE) {
      throw inputError(`${name}, line ${line + lines.length}: the line is longer than 1 MB. Is the file damaged?`);
    }
  }
  yield take(rest.length, true);
}

/** Opens delimited UTF-8 text. */
export function openText(path: string, name: string, incidental: boolean): Table {
  const start = readEnd(path, HEAD_BYTES);
  const whole = start.length < HEAD_BYTES;
  const lines = decodeLines(
    start.subarray(0, headLength(start) ?? (whole ? start.length : wholeLines(start))),
    name,
    1,
  );
  if (lines[0]?.includes("\0")) throw encodingError(name, 1);
  if (!whole && lines.length === 0) throw inputError(`${name} is no table: its first line is longer than 64 kB.`);
  const first = Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ""),
  );
  const headLines = lines.slice(first, first + HEAD_ROWS);
  const delimiter = findDelimiter(headLines);
  const head = parseLines(headLines, first + 1, delimiter, true).rows;
  const lastLine = (whole ? start.subarray(-TAIL_BYTES) : readEnd(path, -TAIL_BYTES))
    .toString()
    .trimEnd()
    .split(LINE_END)
    .slice(-1);
  const [lastRow] = parseLines(lastLine, 0, delimiter, true).rows;
  const rows = (): AsyncGenerator<TextRow[]> => readRows(path, name, delimiter);
  return { name, head, incidental, body: { kind: "text", path, delimiter, lastRow, rows } };
}

/** Writes a copy of a text file in UTF-8, and returns its path. */
export async function transcode(path: string, name: string, encoding: string, workspace: Workspace): Promise<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const decode = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch (error) {
      throw inputError(`${name} is not ${encoding} text. Name its encoding with --encoding.`, error);
    }
  };
  const copy = workspace.scratchPath();
  await pipeline(
    createReadStream(path),
    async function* (chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) yield decode(chunk);
      yield decode();
    },
    createWriteStream(copy),
    { signal: workspace.signal },
  );
  return copy;
}
