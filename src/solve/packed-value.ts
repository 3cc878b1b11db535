import type { PackedPosition } from "../rulesets/packed/position.ts";
import { negate } from "../values/arithmetic.ts";
import { kernel } from "../values/kernel.ts";
import type { Value } from "../values/store.ts";
import { exclusively } from "./search/exclusively.ts";

/** The value of a packed position, from the values of all its options. */
export function playedPackedValue({ rules, a, b, negated }: PackedPosition): Value {
  const value = kernel.value(rules, a, b, false);
  return negated ? negate(value) : value;
}

/** The same, by guess and proof where its rules ask for that. */
export function packedValue(position: PackedPosition): Value {
  exclusively(() => kernel.value(position.rules, position.a, position.b, true));
  return playedPackedValue(position);
}
