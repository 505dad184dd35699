import type { Progress, RunOptions } from "@cotrade/study";
import type { Invocation } from "./command.js";
import { showStatus } from "./terminal.js";

const STAGES: Readonly<Record<Progress["stage"], string>> = {
  reading: "Reading trades",
  samples: "Testing samples",
  periods: "Following members across periods",
};

/** The flags as options for the study, with Ctrl-C and a progress bar. */
export function runOptionsOf({ flags, signal }: Invocation): RunOptions {
  const onProgress = ({ stage, share }: Progress): void => {
    showStatus(STAGES[stage], stage === "reading" ? undefined : share);
  };
  return { ...flags, signal, onProgress };
}
