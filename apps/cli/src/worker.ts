export { default } from "@cotrade/study/worker";
