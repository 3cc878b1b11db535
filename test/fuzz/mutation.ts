// Damage to valid input: to its characters, or to one part of its JSON.
import fc from "fast-check";

/** What pasted text and careless programs bring with them. */
const STRAYS = [
  ..." \t\n\r\0\u00a0\u200b\ufeff\u2028\ud800\\\"'“”−–…İßſ٣²½😀",
  "\r\n",
  "constructor",
  "__proto__",
];
const NUMBERS = [
  0,
  1,
  -1,
  31,
  32,
  33,
  64,
  65,
  255,
  1000,
  2 ** 31,
  2 ** 32,
  2 ** 53,
  10n ** 30n,
].map(String);

const die = fc.nat(1e6).noBias();

export const pick = (items, n) => items[n % items.length];

function edited(text, [kind, a, b, word, other]) {
  const from = a % (text.length + 1);
  const to = Math.min(text.length, from + 1 + (b % 8));
  const [before, part, after] = [text.slice(0, from), text.slice(from, to), text.slice(to)];
  const edits = [
    () => before + word + part + after,
    () => before + word + text.slice(from + 1),
    () => before + text.slice(from + 1),
    () => before + after,
    () => before,
    () => before + part.repeat(b % 50 === 0 ? 300 : b % 2000 === 1 ? 50_000 : 2) + after,
    () => before + other.slice(b % (other.length + 1)),
    () => before + (part + after).replace(/\d+/, pick(NUMBERS, b)),
    () => before + (part + after).replace(/\d/, b % 10),
  ];
  return pick(edits, kind)();
}

/** Texts with up to four edits, which bring in these words or parts of another of the texts. */
export function mutated(texts, words) {
  const word = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...words) },
    { weight: 1, arbitrary: fc.constantFrom(...STRAYS) },
  );
  return fc
    .tuple(texts, texts, fc.array(fc.tuple(die, die, die, word), { maxLength: 4 }))
    .map(([text, other, edits]) => edits.reduce((t, edit) => edited(t, [...edit, other]), text));
}

export function joined(parts, separator = "", maxLength = 9, minLength = 0) {
  return fc.array(parts, { minLength, maxLength, size: "max" }).map((list) => list.join(separator));
}

/** Parts in a row. A string stands for itself, and a list for any one of its items. */
export function row(...parts) {
  const arbitrary = (part) =>
    part instanceof fc.Arbitrary ? part : fc.constantFrom(...[part].flat());
  return fc.tuple(...parts.map(arbitrary)).map((texts) => texts.join(""));
}

/** Valid texts, the same with edits, and jumbles of their words. */
export function around(texts, words) {
  return fc.oneof(
    { weight: 3, arbitrary: texts },
    { weight: 6, arbitrary: mutated(texts, words) },
    { weight: 1, arbitrary: joined(fc.constantFrom(...words)) },
  );
}

export const dice = fc.array(die, { minLength: 10, maxLength: 10 });

const JUNK = [null, -1, 0, 1e9, 0.5, "first", "second", "1/2", "-1", [], {}, [[]], true, "sum"];

/** The same JSON with one part changed, which a roll of `dice` chooses. */
export function changedJson(json, [a, b, ...rest]) {
  if (typeof json === "number" && b % 4 > 0) return pick([json + 1, json - 1, -json, a % 40], a);
  if (typeof json !== "object" || json === null || b % 16 === 0) return pick(JUNK, a);
  const keys = Object.keys(json);
  if (keys.length === 0) return [a % 9];
  const key = pick(keys, a);
  if (!Array.isArray(json)) return { ...json, [key]: changedJson(json[key], [...rest, a, b]) };
  if (b % 16 === 1) return json.toSpliced(Number(key), 1);
  if (b % 16 === 2) return json.toSpliced(Number(key), 0, pick(json, b >> 4));
  return json.with(Number(key), changedJson(json[key], [...rest, a, b]));
}

/** JSON texts with one or two parts changed. */
export function mutatedJson(texts) {
  return fc
    .tuple(texts, fc.array(dice, { minLength: 1, maxLength: 2 }))
    .map(([text, rolls]) => JSON.stringify(rolls.reduce(changedJson, JSON.parse(text))));
}
