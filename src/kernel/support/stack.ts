// Lists of words for the calls in progress. A list is the address of its first word and its end.
import * as host from "../host";
import { STACK_END, STACK_SLACK, STACK_TOP } from "../layout";

export function stackTop(): usize {
  return load<usize>(STACK_TOP);
}

export function popTo(top: usize): void {
  store<usize>(STACK_TOP, top);
}

/** Keeps what was written up to `top`. */
export function raiseTo(top: usize): void {
  if (top > usize(STACK_END - 4 * STACK_SLACK)) host.exhausted();
  popTo(top);
}

export function push(word: i32): void {
  const top = stackTop();
  store<i32>(top, word);
  raiseTo(top + 4);
}

export function read(at: usize): i32 {
  return load<i32>(at);
}

/** Writes a word and returns the address after it. */
export function write(at: usize, word: i32): usize {
  store<i32>(at, word);
  return at + 4;
}

/** Copies a list to a lower or a separate place, and returns the copy's end. */
export function copy(first: usize, end: usize, to: usize): usize {
  // These lists are too short to pay for the call that memory.copy makes.
  let out = to;
  for (let at = first; at < end; at += 4) out = write(out, read(at));
  return out;
}

export function includes(first: usize, end: usize, word: i32): bool {
  for (let at = first; at < end; at += 4) if (read(at) === word) return true;
  return false;
}

export function byteAt(at: usize): i32 {
  return load<u8>(at);
}
