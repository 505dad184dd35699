// Compiles the kernel and embeds it in a module, so that no file has to be found or fetched at run time.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

let binary;
const flags = [
  "-O3",
  "--enable",
  "simd",
  "--runtime",
  "stub",
  "--noAssert",
  "--importMemory",
  "--outFile",
  "kernel.wasm",
];
// These warn of vectors passed to the host and of 64-bit memory. The kernel has neither.
const quiet = ["--disableWarning", "112", "--disableWarning", "201"];
const { error } = await asc.main(["assembly/index.ts", ...flags, ...quiet, ...process.argv.slice(2)], {
  stderr: process.stderr,
  writeFile: (_name, contents) => (binary = contents),
});
if (error) throw error;

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/kernel.ts",
  `export const KERNEL_BASE64: string = "${Buffer.from(binary).toString("base64")}";\n`,
);
