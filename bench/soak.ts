// tsx bench/soak.ts [COUNT] [MIB]: mixed evaluations in one `upstar eval`, under one memory budget.
// Prints the process's peak memory as it goes. Needs Linux, and `npm run build` first.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";

const [count = 100_000, budgetMib = 200] = process.argv.slice(2).map(Number);

const generator = xoroshiro128plus(1);
const upTo = (most: number): number => unsafeUniformIntDistribution(0, most, generator);
const times = (n: number, make: () => string): string[] => Array.from({ length: n }, make);
const board = (rows: number, columns: number, letters: string): string =>
  times(rows, () => times(columns, () => letters[upTo(letters.length - 1)]).join("")).join("|");
const side = (depth: number): string => times(1 + upTo(1), () => form(depth - 1)).join();
const form = (depth: number): string =>
  depth === 0 ? `${upTo(40) - 20}/4+*${upTo(2)}` : `{${side(depth)}|${side(depth)}}`;

const KINDS = [
  () => `${form(2)} + ${form(2)}`,
  () => `temperature(${form(3)})`,
  () => `atomicWeight(Clobber("${board(3, 5, "xxoo.")}"))`,
  () => `birthday(Domineering("${board(5, 6, "..#")}"))`,
  () => `outcome(Amazons("${board(3, 3, "...#xo")}") + ${form(1)})`,
  () => `ToadsAndFrogs("${board(1, 13, "tf.")}")`,
  () => `nimValue(Cram("${board(4, 6, "...#")}"))`,
  () => `outcome(TopplingDominoes("${board(1, 12, "lr")}") + Kayles(${upTo(500)}))`,
  () => `gameValue(BackslidingToadsAndFrogs("${board(1, 6, "tf.")}"))`,
  () => `misereOutcome(Kayles(${upTo(12)}) + Nim(${upTo(5)}))`,
];

function* lines(): Generator<string> {
  for (let i = 0; i < count; i++) yield `${KINDS[upTo(KINDS.length - 1)]()}\n`;
}

const args = ["dist/upstar.js", "eval", "--json", "--memory-limit", `${budgetMib}`];
const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
const peakMib = (): number =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) >> 10;
// The input stays open until the last answer, so that the process is still there to be measured.
Readable.from(lines()).pipe(child.stdin, { end: false });
let [answers, errors] = [0, 0];
for await (const line of createInterface(child.stdout)) {
  if ("error" in JSON.parse(line) && errors++ === 0) console.log(line);
  if (++answers === 1 || answers % 10_000 === 0 || answers === count) {
    console.log(`${answers} answers, ${errors} errors, peak ${peakMib()} MiB`);
  }
  if (answers === count) child.stdin.end();
}
