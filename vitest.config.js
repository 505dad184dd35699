export { default } from "./configs/vitest.js";
