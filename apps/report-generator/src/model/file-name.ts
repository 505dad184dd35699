/** A name without its extension that is safe on any system: lower-case letters, digits and hyphens. */
export function fileStem(parts: readonly string[]): string {
  const safe = (part: string): string =>
    part
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .slice(0, 40)
      .replace(/^-|-$/g, "");
  return parts.map(safe).filter(Boolean).join("-");
}
