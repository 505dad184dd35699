import type { Results, Sample } from "@cotrade/study";

const nameTables = new WeakMap<Results, Map<string, string>>();

/** What a member is called: its identity, or failing that its code. */
export function memberId(sample: Sample, index: number): string {
  return sample.identities[index] ?? sample.members[index]!;
}

/** The key of a member that can be followed across periods. */
export function identityKey(identity: string): string {
  return `:${identity}`;
}

/** Equal only for the same member: a scrambled code that nothing links holds in its own period alone. */
export function memberKey(sample: Sample, index: number): string {
  const identity = sample.identities[index] ?? null;
  return identity === null ? `${sample.period}:${sample.members[index]!}` : identityKey(identity);
}

/** A member's name, where the run has one. */
export function nameOf(results: Results, id: string): string | undefined {
  let names = nameTables.get(results);
  if (!names) nameTables.set(results, (names = new Map(results.names.map(({ member, name }) => [member, name]))));
  return names.get(id);
}

/** `58 (Example Securities)`, or the bare code. */
export function memberLabel(results: Results, id: string): string {
  const name = nameOf(results, id);
  return name === undefined ? id : `${id} (${name})`;
}

/** The label of one of a sample's members. Where codes are scrambled it gives that period's code too. */
export function labelIn(results: Results, sample: Sample, index: number): string {
  const id = memberId(sample, index);
  const code = sample.members[index]!;
  return id === code ? memberLabel(results, id) : `${memberLabel(results, id)}, code ${code}`;
}
