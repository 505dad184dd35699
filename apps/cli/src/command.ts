/** What the command line gave a command. */
export interface Invocation {
  readonly files: readonly string[];
  /** Only the flags that were given, under their settings' keys. The command checks them. */
  readonly flags: Readonly<Record<string, unknown>>;
  /** Fires on Ctrl-C. */
  readonly signal: AbortSignal;
}

export const DEFAULT_OUT = "cotrade-out";
