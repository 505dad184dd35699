import betainc from "@stdlib/math-base-special-betainc";

/** P(|T| >= |t|) for Student's T. */
export function studentTwoSided(t: number, degreesOfFreedom: number): number {
  return betainc(degreesOfFreedom / (degreesOfFreedom + t * t), degreesOfFreedom / 2, 0.5);
}
