import type { VNode } from "preact";
import type { Explanation } from "../explanations.js";

/** What a test shows, and what it does not. */
export function Explained({ title, shows, limits }: Explanation): VNode {
  return (
    <div class="explained">
      <h3>{title}</h3>
      <p>{shows}</p>
      <p>{limits}</p>
    </div>
  );
}
