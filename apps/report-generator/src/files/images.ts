import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { encode } from "fast-png";
import { DOMParser } from "linkedom";
import { drawSheet, PNG_SCALE } from "../figures/draw.js";
import type { Figure, Pixels } from "../figures/figure.js";
import { SVG_NAMESPACE } from "../figures/svg.js";
import { FONTS, RESVG_WASM } from "../generated/rasterizer.js";

const bytesOf = (base64: string): Buffer => Buffer.from(base64, "base64");
const fontBuffers = FONTS.map(bytesOf);
let rasterizer: Promise<void> | undefined;

function dataUrl(pixels: Pixels): string {
  return `data:image/png;base64,${Buffer.from(encode(pixels)).toString("base64")}`;
}

/** A figure as an SVG file. */
export function toSvg(figure: Figure, synthetic: boolean): string {
  // In an HTML document, linkedom would not escape attributes as XML needs.
  const blank = new DOMParser().parseFromString(`<svg xmlns="${SVG_NAMESPACE}"/>`, "image/svg+xml");
  const sheet = drawSheet(figure, synthetic, { document: blank as unknown as Document, encode: dataUrl });
  sheet.setAttribute("xmlns", SVG_NAMESPACE);
  return sheet.outerHTML;
}

/** An SVG file as a PNG file. */
export async function toPng(svg: string): Promise<Uint8Array> {
  await (rasterizer ??= initWasm(bytesOf(RESVG_WASM)));
  const renderer = new Resvg(svg, { fitTo: { mode: "zoom", value: PNG_SCALE }, font: { fontBuffers } });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
