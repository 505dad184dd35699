import { library } from "../../configs/tsup.js";

export default library({ entry: { index: "src/index.ts", options: "src/options/index.ts" } });
