import { MISSING, ZERO } from "../layout";
import { PART, positionAt, Rules, tagAt } from "../rules/rules";
import { copy, popTo, raiseTo, read, stackTop, write } from "../support/stack";
import { countPosition, tick } from "../support/steps";
import { add, negate } from "../values/arithmetic";
import { fromOptions } from "../values/canonical";
import { Value } from "../values/record";

/** A position's value, from the values of all its options. */
export function playedValue(rules: Rules, position: u64): Value {
  const value = rules.values.get(position);
  return value === MISSING ? evaluate(rules, position) : value;
}

export function evaluate(rules: Rules, position: u64): Value {
  const first = stackTop();
  const middle = rules.moves(position, true, first);
  const end = rules.moves(position, false, middle);
  const shared = usize(4 * rules.sharedMoves(position));
  // Each move gives its place to its option's value.
  for (let at = first; at < end; at += 4) {
    if (at === middle) at = copy(first, first + shared, middle);
    if (at === end) break;
    tick();
    const partsEnd = rules.play(position, read(at), end);
    raiseTo(partsEnd);
    let option = ZERO;
    for (let part = end; part < partsEnd; part += PART) {
      const value = playedValue(rules, positionAt(part));
      option = add(option, tagAt(part) ? negate(value) : value);
    }
    write(at, option);
  }
  popTo(end);
  const value = fromOptions(first, middle);
  rules.values.set(position, value);
  countPosition();
  return value;
}
