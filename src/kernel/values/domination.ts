import { copy, read, write } from "../support/stack";
import { spend } from "../support/steps";
import { glance, playedLeq, UNSURE, YES } from "./order";
import { Value } from "./record";

/** Whether g is no better than h for the player, as far as the two records tell. */
function glanceFor(isLeft: bool, g: Value, h: Value): i32 {
  return glance(isLeft ? g : h, isLeft ? h : g);
}

function isWorse(isLeft: bool, g: Value, h: Value, plays: bool): bool {
  const answer = glanceFor(isLeft, g, h);
  if (answer !== UNSURE) return answer === YES;
  doubted = true;
  return plays && playedLeq(isLeft ? g : h, isLeft ? h : g);
}

let doubted = false;

function sift(first: usize, end: usize, isLeft: bool, plays: bool): usize {
  let kept = first;
  for (let at = first; at < end; at += 4) {
    const option = read(at);
    let out = first;
    let other = first;
    for (; other < kept && !isWorse(isLeft, option, read(other), plays); other += 4) {
      if (!isWorse(isLeft, read(other), option, plays)) out = write(out, read(other));
    }
    if (other === kept) kept = write(out, option);
    else if (out < other) kept = copy(other, kept, out);
    if (kept - first > 64) spend(i32(kept - first) >> 6);
  }
  return kept;
}

/** Keeps the undominated options of one player's list, once each, and returns its new end. */
export function undominated(first: usize, end: usize, isLeft: bool): usize {
  // Glances go first, so that no line is played out for an option that a later one plainly beats.
  doubted = false;
  const plausible = sift(first, end, isLeft, false);
  return doubted ? sift(first, plausible, isLeft, true) : plausible;
}
