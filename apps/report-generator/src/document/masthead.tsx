import type { ComponentChildren, VNode } from "preact";

/** The bar at the top of every page. */
export function Masthead({ synthetic, children }: { synthetic: boolean; children?: ComponentChildren }): VNode {
  return (
    <div class="masthead">
      <div>
        <span class="brand">cotrade</span>
        {synthetic && <span class="synthetic">Synthetic data</span>}
        {children}
      </div>
    </div>
  );
}
