import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { SCRIPT, SCRIPT_HASH, STYLE } from "../generated/page.js";
import type { Payload } from "./payload.js";

// Only the page's own script may run, and nothing may be fetched.
const POLICY =
  `default-src 'none'; script-src 'sha256-${SCRIPT_HASH}'; style-src 'unsafe-inline'; ` +
  "img-src data: blob:; font-src data:; base-uri 'none'; form-action 'none'";

/** A whole HTML file. With a payload, the page's script replaces `content` once it has unpacked it. */
export function htmlDocument(title: string, content: ComponentChildren, payload?: Payload): string {
  const blocks = Object.entries<string>({ ...payload }).map(
    ([id, base64]) => `<script type="application/octet-stream" id="${id}">${base64}</script>\n`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${renderToString(<title>{title}</title>)}
<style>${STYLE}</style>
</head>
<body>
<div id="app">${renderToString(<>{content}</>)}</div>
${payload ? `${blocks.join("")}<script>${SCRIPT}</script>` : ""}
</body>
</html>
`;
}
