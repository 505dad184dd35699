import { analyzeWith, setUp } from "@cotrade/study";
import { DEFAULT_OUT, type Invocation } from "../command.js";
import { checkWritable } from "../output/replace.js";
import { runOptionsOf } from "../progress.js";
import { deliver } from "../summary.js";

export async function run(invocation: Invocation): Promise<void> {
  const setup = await setUp(runOptionsOf(invocation));
  checkWritable(setup.settings.out ?? DEFAULT_OUT);
  await deliver(await analyzeWith(invocation.files, setup), setup);
}
