export const INK = "#1f2633";
export const MUTED = "#5d6572";
export const FAINT = "#b4b8bf";
export const RULE = "#e6e4de";
export const RED = "#b93a2f";
export const BLUE = "#24649c";
export const TEAL = "#17766b";
export const OCHRE = "#d9962b";
export const PLUM = "#5b4390";

export const GROUP_COLORS = { with: PLUM, against: OCHRE, none: FAINT };

/** Colours at even steps from the lowest value to the highest. */
export type Ramp = readonly string[];

/** From -1 to 1. It darkens early, since most correlations between members lie within 0.5 of zero. */
export const CORRELATION_RAMP: Ramp = [
  "#0b2a52",
  "#164a80",
  "#2f76b0",
  "#93bcdb",
  "#fbfaf8",
  "#efa78e",
  "#cc4c39",
  "#9c2322",
  "#5e0d18",
];
export const SIGN_RAMP: Ramp = ["#f0cb94", "#fbfaf8", "#3c8c82"];
export const AMOUNT_RAMP: Ramp = ["#ffffff", "#bfe0d8", "#63b0a2", TEAL, "#0b3f3c"];

const channel = (color: string, index: number): number => parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16);

/** Red, green and blue at `share` of the way along a ramp. */
export function channelsAt(ramp: Ramp, share: number): number[] {
  const position = Math.max(0, Math.min(1, share)) * (ramp.length - 1);
  const [from, to] = [ramp[Math.floor(position)]!, ramp[Math.ceil(position)]!];
  return [0, 1, 2].map((k) => Math.round(channel(from, k) + (position % 1) * (channel(to, k) - channel(from, k))));
}

/** The CSS colour at `share` of the way along a ramp. */
export function colorAt(ramp: Ramp, share: number): string {
  return `rgb(${channelsAt(ramp, share).join(",")})`;
}
