// A value by guess and proof. The guess is the game of each player's most promising option alone.
// By the gift horse principle it is right if no other option is as good for its player as the
// guess, and that is only a question of who wins. With a ruleset's bounds to cut the search short,
// this visits a small part of the positions whose values plain evaluation would need.
import { MISSING, ZERO } from "../layout";
import { PART, positionAt, Rules, tagAt, writePart } from "../rules/rules";
import { popTo, push, raiseTo, read, stackTop } from "../support/stack";
import { countPosition } from "../support/steps";
import { add, negate } from "../values/arithmetic";
import { fromOptions } from "../values/canonical";
import { Value } from "../values/record";
import { evaluate } from "./evaluate";
import { wins } from "./search/search";
import { addParts, addValue, startSum } from "./search/sums";

@unmanaged
class Option {
  move: i32;
  lead: i32;
  /** Known for the options that the guess is made from, and else MISSING. */
  value: Value;
  isLeft: i32;
}

const OPTION: usize = 16;

function optionAt(at: usize): Option {
  return changetype<Option>(at);
}

/** A position's value by guess and proof, or MISSING if its options should all be evaluated. */
export function guessedValue(rules: Rules, position: u64): Value {
  const cheapSize = rules.guessAbove(position);
  let guess = rules.values.get(position);
  if (guess === MISSING && rules.isWorthTrying(position)) guess = zeroOrStar(rules, position);
  if (guess !== MISSING || rules.size(position) <= cheapSize) return guess;
  const first = stackTop();
  pushOptions(rules, position, true);
  const middle = stackTop();
  pushOptions(rules, position, false);
  const end = stackTop();
  if (first < middle) evaluateOption(rules, position, optionAt(first));
  if (middle < end) evaluateOption(rules, position, optionAt(middle));
  while (true) {
    pushValues(first, middle);
    const rights = stackTop();
    pushValues(middle, end);
    guess = fromOptions(end, rights);
    let at = first;
    while (at < end && isAllowed(rules, position, optionAt(at), guess, cheapSize)) at += OPTION;
    if (at === end) break;
    evaluateOption(rules, position, optionAt(at));
  }
  popTo(first);
  rules.values.set(position, guess);
  countPosition();
  return guess;
}

/** The position's value if it is 0 or *, else MISSING. Two searches cost far less than all options. */
function zeroOrStar(rules: Rules, position: u64): Value {
  const leftWins = winsBeside(rules, position, ZERO, true);
  if (leftWins !== winsBeside(rules, position, ZERO, false)) return MISSING;
  let value = ZERO;
  if (leftWins) {
    push(ZERO);
    push(ZERO);
    value = fromOptions(stackTop() - 8, stackTop() - 4);
    if (winsBeside(rules, position, value, true) || winsBeside(rules, position, value, false))
      return MISSING;
  }
  rules.values.set(position, value);
  return value;
}

function winsBeside(rules: Rules, position: u64, value: Value, leftMoves: bool): bool {
  startSum(rules.size(position) >> 1);
  addValue(value);
  addParts(rules, writePart(stackTop(), position, false), false);
  return wins(leftMoves);
}

/** Pushes a player's options, the most promising first. */
function pushOptions(rules: Rules, position: u64, isLeft: bool): void {
  const first = stackTop();
  const count = (rules.moves(position, isLeft, first) - first) >> 2;
  const end = first + OPTION * count;
  raiseTo(end);
  for (let i = count; i > 0; i--)
    optionAt(first + OPTION * (i - 1)).move = read(first + 4 * (i - 1));
  for (let at = first; at < end; at += OPTION) {
    const move = optionAt(at).move;
    const partsEnd = rules.play(position, move, end);
    // A move that ends the game costs nothing to include.
    let lead = partsEnd === end ? i32.MAX_VALUE : 0;
    for (let part = end; part < partsEnd; part += PART) {
      lead += rules.estimate(positionAt(part)) * (isLeft === (tagAt(part) === 0) ? 1 : -1);
    }
    let to = at;
    for (; to > first && optionAt(to - OPTION).lead < lead; to -= OPTION) {
      store<u64>(to, load<u64>(to - OPTION));
    }
    optionAt(to).move = move;
    optionAt(to).lead = lead;
    optionAt(at).value = MISSING;
    optionAt(at).isLeft = i32(isLeft);
  }
}

function pushValues(first: usize, end: usize): void {
  for (let at = first; at < end; at += OPTION) {
    if (optionAt(at).value !== MISSING) push(optionAt(at).value);
  }
}

function evaluateOption(rules: Rules, position: u64, option: Option): void {
  const first = stackTop();
  const end = rules.play(position, option.move, first);
  raiseTo(end);
  let sum = ZERO;
  for (let part = first; part < end; part += PART) {
    let value = guessedValue(rules, positionAt(part));
    if (value === MISSING) value = evaluate(rules, positionAt(part));
    sum = add(sum, tagAt(part) ? negate(value) : value);
  }
  option.value = sum;
  popTo(first);
}

/** Whether the option is in the guess, or is a gift horse: the opponent wins it minus the guess. */
function isAllowed(
  rules: Rules,
  position: u64,
  option: Option,
  guess: Value,
  cheapSize: i32,
): bool {
  if (option.value !== MISSING) return true;
  startSum(cheapSize);
  addValue(negate(guess));
  addParts(rules, rules.play(position, option.move, stackTop()), false);
  return wins(!option.isLeft);
}
