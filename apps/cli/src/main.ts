import { parseArguments } from "./arguments.js";
import { inert, showStatus } from "./terminal.js";

const EXIT_CODES: Readonly<Record<string, number>> = { COTRADE_USAGE: 2, SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

// A second signal finds no listener, and ends the process at once.
const interruption = new AbortController();
for (const code of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.once(code, () => {
    interruption.abort(Object.assign(new Error("Stopped. Earlier output is unchanged."), { code }));
  });
}
// As in `cotrade ... | head`: the reader has what it wants.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await (
    await parseArguments(process.argv.slice(2))
  )?.(interruption.signal);
} catch (thrown) {
  const error = (interruption.signal.reason ?? thrown) as NodeJS.ErrnoException;
  showStatus("");
  process.stderr.write(
    `cotrade: ${inert((process.env.COTRADE_DEBUG ? error.stack : error.message) ?? String(error))}\n`,
  );
  process.exitCode = EXIT_CODES[error.code ?? ""] ?? 1;
}
