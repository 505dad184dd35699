import { flagOf, SETTING_KEYS, type SettingKey } from "./table.js";

// These change where and how fast results are made, not what they are.
const INCIDENTAL: readonly SettingKey[] = ["out", "json", "workers", "memoryLimit"];

function quote(word: string): string {
  return /^[\w./:=,@%+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function wordsOf(key: SettingKey, value: unknown): string[] {
  const flag = `--${flagOf(key)}`;
  if (typeof value === "boolean") return [value ? flag : `--no-${flagOf(key)}`];
  if (typeof value === "string" || typeof value === "number") return [flag, String(value)];
  // A plugin given as an object has no spelling on the command line.
  if (Array.isArray(value)) return value.flatMap((item) => (typeof item === "object" ? [] : wordsOf(key, item)));
  return Object.entries(value ?? {}).flatMap((pair) => [flag, pair.join("=")]);
}

/** The shell command that gives these settings. */
export function commandLine(
  command: string,
  files: readonly string[],
  given: Partial<Record<SettingKey, unknown>>,
): string {
  const flags = SETTING_KEYS.filter((key) => !INCIDENTAL.includes(key)).flatMap((key) => wordsOf(key, given[key]));
  return ["cotrade", command, ...files, ...flags].map(quote).join(" ");
}
