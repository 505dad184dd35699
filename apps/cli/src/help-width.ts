/** Stands in for `string-width` in the bundle. The help is ASCII, and that library's Unicode tables take 30 ms to load. */
export default function helpWidth(text: string): number {
  return text.length;
}
