// So that the package is enough by itself.
export { correlationMatrix } from "@cotrade/core-stats";
export { clipEigenvalues } from "./clipping.js";
export { factorGroups, type FactorGroup } from "./factor-groups.js";
export { leadingSpectrum, type LeadingSpectrum } from "./leading-spectrum.js";
export { marchenkoPastur, type MarchenkoPastur } from "./marchenko-pastur.js";
export { pooledDensity, type PooledDensity, type SampleSpectrum } from "./pooled-density.js";
export { spectrum, type Spectrum } from "./spectrum.js";
export { tracyWidomPValue, tracyWidomTail } from "./tracy-widom.js";
