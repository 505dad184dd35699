import { readFile } from "node:fs/promises";

/** The `files` that an earlier run listed in its JSON, as far as they look like ours. Only those may be removed. */
export async function earlierFiles(path: string, ours: RegExp): Promise<string[]> {
  try {
    const { files } = JSON.parse(await readFile(path, "utf8")) as { files: string[] };
    return files.filter((name) => ours.test(name));
  } catch {
    return [];
  }
}
