import { library } from "../../configs/tsup.js";

export default library({ entry: { index: "src/index.ts", network: "src/network/index.ts" } });
