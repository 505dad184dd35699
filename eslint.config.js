export { default } from "./configs/eslint.js";
