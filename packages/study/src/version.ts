import manifest from "../package.json" with { type: "json" };

/** Of cotrade. All its packages share it. */
export const VERSION = manifest.version;
