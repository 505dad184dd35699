import { spawn, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect } from "vitest";

export const root = join(import.meta.dirname, "..");
export const launcher = join(root, "apps/cli/bin/cotrade.js");

/** A folder outside the checkout, removed after the file's tests. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "cotrade-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (...names) => join(folder, ...names);
  const words = (line) => (Array.isArray(line) ? line : line.split(" "));
  const attempt = (line, env = {}) =>
    spawnSync(process.execPath, [launcher, ...words(line)], {
      cwd: folder,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      env: { ...process.env, ...env },
    });
  const read = (name) => readFileSync(path(name), "utf8");
  return {
    folder,
    path,
    read,
    attempt,
    start: (line, env = {}) =>
      spawn(process.execPath, [launcher, ...words(line)], { cwd: folder, env: { ...process.env, ...env } }),
    /** Runs the command, which must succeed, and returns what it printed. */
    cotrade(line, env = {}) {
      const { status, stdout, stderr } = attempt(line, env);
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
      return stdout;
    },
    write(name, text) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), text);
    },
    table: (out, name) => parseCsv(read(join(out, "tables", `${name}.csv`))),
    results: (out) => JSON.parse(read(join(out, "results.json"))),
    /** Every file under a folder, by name. */
    snapshot(name) {
      const names = existsSync(path(name)) ? readdirSync(path(name), { recursive: true, encoding: "utf8" }).sort() : [];
      return Object.fromEntries(
        names.map((file) => [file, statSync(path(name, file)).isFile() ? read(join(name, file)) : null]),
      );
    },
  };
}

export function parseCsv(text) {
  const cellsOf = (line) =>
    [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map(([, cell]) =>
      cell.replace(/^"(.*)"$/, "$1").replaceAll('""', '"'),
    );
  const [header, ...rows] = text.trimEnd().split("\n").map(cellsOf);
  return rows.map((cells) => Object.fromEntries(header.map((name, k) => [name, cells[k]])));
}

/** One line on stderr, no stack trace, nothing on stdout. */
export function expectRefusal({ status, stdout, stderr }, exitCode, ...phrases) {
  expect(stderr).toMatch(/^cotrade: [^\n]+\n$/);
  for (const phrase of phrases) expect(stderr).toContain(phrase);
  expect({ status, stdout }).toEqual({ status: exitCode, stdout: "" });
}
