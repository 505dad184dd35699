import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The Chromium on PATH, if there is one. */
export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** Starts it without a window, and without any traffic of its own. */
export function launchChromium() {
  if (!chromiumPath) throw new Error("No chromium was found on PATH. Install it and try again.");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({
    executablePath: chromiumPath,
    args: [...args, "--disable-sync", "--no-first-run", "--disable-lcd-text"],
  });
}
