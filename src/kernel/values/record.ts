// A value is the address of its record, in cache lines. Records never move.
import * as host from "../host";
import {
  ABOVE,
  BELOW,
  FLAGS,
  IS_ALL_SMALL,
  IS_NUMBER,
  IS_NUS,
  LEFT_AT,
  LEFT_END,
  LEFT_KEY,
  RIGHT_AT,
  RIGHT_END,
} from "../layout";
import { Arena, create } from "../support/memory";

export type Value = i32;

/** The record of the one form that is being simplified. */
export const DRAFT: Value = 1;
/** Recursions go no deeper than this. What lies below is postponed, and done first. */
export const MAX_DEPTH = 400;

let records!: Arena;
let tags = 0;
export let valueCount = 0;

export function setUpRecords(): void {
  records = create<Arena>();
}

export function recordOf(g: Value): usize {
  return usize(g) << 6;
}

export function field(g: Value, place: i32): i32 {
  return load<i32>(recordOf(g) + 4 * place);
}

export function setField(g: Value, place: i32, word: i32): void {
  store<i32>(recordOf(g) + 4 * place, word);
}

export function below(g: Value): u64 {
  return load<u64>(recordOf(g) + 4 * BELOW);
}

export function above(g: Value): u64 {
  return load<u64>(recordOf(g) + 4 * ABOVE);
}

export function firstOption(g: Value, isLeft: bool): usize {
  return usize(field(g, isLeft ? LEFT_AT : RIGHT_AT));
}

export function optionsEnd(g: Value, isLeft: bool): usize {
  return usize(field(g, isLeft ? LEFT_END : RIGHT_END));
}

export function isNumber(g: Value): bool {
  return (field(g, FLAGS) & IS_NUMBER) !== 0;
}

export function isNus(g: Value): bool {
  return (field(g, FLAGS) & IS_NUS) !== 0;
}

export function isAllSmall(g: Value): bool {
  return (field(g, FLAGS) & IS_ALL_SMALL) !== 0;
}

export function isExpanded(g: Value): bool {
  return field(g, LEFT_AT) !== 0;
}

/** Makes sure that a value's options are listed. */
export function expand(g: Value): void {
  if (!isExpanded(g)) host.expandNus(g);
}

/** Negative, zero or positive, for two values that are numbers. */
export function compareNumbers(x: Value, y: Value): i32 {
  const order = field(x, LEFT_KEY) - field(y, LEFT_KEY);
  return order !== 0 || x === y ? order : host.compareNumbers(x, y);
}

export function newRecord(): Value {
  valueCount++;
  return i32(records.claim(64) >> 6);
}

export function newTag(): i32 {
  if (tags === (1 << 30) - 1) host.exhausted();
  return ++tags;
}
