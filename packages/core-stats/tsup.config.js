import { library } from "../../configs/tsup.js";

// The incomplete beta function is most of the package's size. In a file of its own, bundlers can leave it out.
export default library({ entry: ["src/index.ts", "src/student.ts"] });
