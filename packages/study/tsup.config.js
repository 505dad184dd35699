import { library } from "../../configs/tsup.js";

export default library({
  entry: { index: "src/index.ts", settings: "src/settings/index.ts", worker: "src/workers/worker.ts" },
});
