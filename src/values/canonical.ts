import "./nus-services.ts";
import { withForm } from "./kernel.ts";
import type { Value } from "./store.ts";

const listed = (options: Iterable<Value>): Value[] =>
  Array.isArray(options) ? options : [...options];

/** The value of {left | right}. */
export function fromOptions(left: Iterable<Value>, right: Iterable<Value>): Value {
  return withForm(listed(left), listed(right), "fromOptions");
}

/** As `fromOptions`, for a form that is known to be canonical. */
export function intern(left: readonly Value[], right: readonly Value[]): Value {
  return withForm(left, right, "intern");
}
