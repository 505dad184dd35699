import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { drawFigure, type Drawing } from "../../figures/draw.js";
import type { Figure, Hint } from "../../figures/figure.js";
import { useResults } from "../context.js";
import { encodeOnCanvas, saveFigure } from "../downloads.js";
import { go } from "../route.js";

interface Hover {
  readonly hint: Hint;
  readonly x: number;
  readonly y: number;
}

// In a narrower or hidden frame, a figure is drawn at this width and scaled.
const LEAST_WIDTH = 280;
const TIP_WIDTH = 260;

function Tooltip({ hint, x, y }: Hover): VNode {
  const left = Math.max(8, Math.min(x + 14, document.documentElement.clientWidth - TIP_WIDTH - 8));
  const vertical = y > innerHeight - 160 ? { bottom: `${innerHeight - y + 14}px` } : { top: `${y + 18}px` };
  return (
    <div role="tooltip" style={{ left: `${left}px`, maxWidth: `${TIP_WIDTH}px`, ...vertical }}>
      {hint.lines.map((line) => (
        <div>{line}</div>
      ))}
    </div>
  );
}

/** The drawing itself, at the width that it is given. */
function Canvas({ figure }: { figure: Figure }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing>(null);
  const touched = useRef<string>(null);
  const [hover, setHover] = useState<Hover>();

  useLayoutEffect(() => {
    const element = holder.current!;
    let width = 0;
    const draw = (): void => {
      const room = Math.max(LEAST_WIDTH, element.clientWidth);
      // On paper the drawing is scaled: there is no time to draw it again.
      if (room === width || matchMedia("print").matches) return;
      width = room;
      drawing.current = drawFigure(figure, { document, width, encode: encodeOnCanvas, forFile: false });
      element.replaceChildren(drawing.current.svg);
    };
    draw();
    addEventListener("resize", draw);
    return () => {
      removeEventListener("resize", draw);
    };
  }, [figure]);

  const follow = ({ clientX: x, clientY: y }: MouseEvent): Hint | undefined => {
    const box = drawing.current!.svg.getBoundingClientRect();
    const scale = drawing.current!.height / box.height;
    const hint = drawing.current!.hintAt((x - box.left) * scale, (y - box.top) * scale);
    setHover(hint && { hint, x, y });
    return hint;
  };
  const open = (event: MouseEvent): void => {
    const to = follow(event)?.address;
    if (to === undefined) return;
    // A finger cannot hover, so its first tap only shows the values.
    if ((event as PointerEvent).pointerType === "touch" && touched.current !== to) touched.current = to;
    else go(to);
  };
  const leave = (): void => {
    setHover(undefined);
  };
  return (
    <>
      <div
        ref={holder}
        class={hover?.hint.address ? "drawing clickable" : "drawing"}
        role="img"
        aria-label={`${figure.title}: ${figure.subject}`}
        onMouseMove={follow}
        onMouseLeave={leave}
        onTouchMove={leave}
        onClick={open}
      />
      {hover && <Tooltip {...hover} />}
    </>
  );
}

/** A figure with its title, caption and downloads. */
export function FigureView({ figure, label }: { figure: Figure; label?: string }): VNode {
  const results = useResults();
  return (
    <figure>
      <div class="figure-head">
        <h3>
          {label && <span class="figure-label">{label}</span>}
          {figure.title}
        </h3>
        <span class="downloads">
          {(["svg", "png"] as const).map((format) => (
            <button
              aria-label={`Download ${figure.title} as ${format.toUpperCase()}`}
              onClick={() => void saveFigure(results, figure, format)}
            >
              {format.toUpperCase()}
            </button>
          ))}
        </span>
      </div>
      <Canvas figure={figure} />
      <figcaption>
        <b>
          {figure.subject}
          {results.synthetic && " (synthetic data)"}.
        </b>{" "}
        {figure.caption}
      </figcaption>
    </figure>
  );
}
