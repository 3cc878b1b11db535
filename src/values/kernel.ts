// Runs the kernel: the inner loops, compiled from src/kernel to WebAssembly. They are at full speed
// from the first call, where JavaScript needs half a second to warm up. A WebAssembly memory cannot
// shrink, so a reset starts a new instance.
import { STACK_START, STACK_TOP } from "../kernel/layout.ts";
import { memoryLeft, meter, spend } from "../support/budget.ts";
import { LimitError } from "../support/errors.ts";
import { LIMITS } from "../support/limits.ts";
import { charge, onReset } from "../support/memory.ts";
import { KERNEL_BINARY } from "./kernel-binary.ts";
import type { Address, Host, Kernel } from "./kernel-interface.ts";

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

const PAGE = 2 ** 16;
/** The last page stays unused, so that the end of a block is always a 32-bit address. */
const MAX_BYTES = LIMITS.kernelMib * 2 ** 20 - PAGE;
const TOP = STACK_TOP >> 2;

export let kernel: Kernel;
/** The kernel's memory. Any call of the kernel may replace this view. */
export let words: Int32Array;

let bytesInUse = 0;
/** The top of the stack when the call in progress was made. */
let floor = STACK_START;

const services: Partial<Host> = {};

/** Supplies some of what the kernel asks for. */
export function serve(some: Partial<Host>): void {
  Object.assign(services, some);
}

type Service = (a: number, b: number, c: number, d: number) => unknown;

/** A service may call the kernel again. If it throws, the call that asked for it is abandoned. */
function guarded(service: Service): Service {
  return (a, b, c, d) => {
    const outer = floor;
    let top = outer;
    floor = words[TOP];
    try {
      const result = service(a, b, c, d);
      top = floor;
      return result;
    } finally {
      words[TOP] = top;
      floor = outer;
    }
  };
}

function full(what: string): never {
  throw new LimitError("memory-limit", `${what} reached its largest size`);
}

function grow(bytes: number, end: number): void {
  if (end > MAX_BYTES) full(`the memory for values and searches, ${LIMITS.kernelMib} MiB,`);
  const size = words.byteLength;
  if (end > size) {
    // Pages cost nothing until they are touched.
    kernel.memory.grow(Math.ceil((Math.min(end + end / 4, MAX_BYTES) - size) / PAGE));
    words = new Int32Array(kernel.memory.buffer);
  }
  charge(bytes);
  bytesInUse = end;
}

const basics: Record<string, Service> = {
  grow,
  spareBytes: () => Math.min(memoryLeft(), MAX_BYTES - bytesInUse),
  exhausted: () => full("a table of values"),
  poll(steps, positions) {
    meter.positions += positions;
    spend(steps);
  },
};

const imports = {
  host: new Proxy(basics, {
    get: (_, name: keyof Host) =>
      guarded(basics[name] ?? ((a, b, c, d) => (services[name] as Service)(a, b, c, d))),
  }),
};

function decoded(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const compiled = new WebAssembly.Module(
  globalThis.Buffer?.from(KERNEL_BINARY, "base64") ?? decoded(KERNEL_BINARY),
);

function start(): void {
  kernel = new WebAssembly.Instance(compiled, imports).exports;
  words = new Int32Array(kernel.memory.buffer);
  words[TOP] = floor = STACK_START;
  kernel.setUp();
}

start();
onReset(start);

/** Whether tables that are only a help should stop growing, since those that double soon cannot. */
export function isKernelCrowded(): boolean {
  return bytesInUse > MAX_BYTES / 3;
}

export function stackTop(): Address {
  return words[TOP];
}

/** Pushes two lists, the options of a form, and returns the kernel's value for them. */
export function withForm(
  left: readonly number[],
  right: readonly number[],
  settle: "fromOptions" | "intern",
): number {
  const first = words[TOP];
  const middle = first + 4 * left.length;
  kernel.raiseTo(middle + 4 * right.length);
  for (let i = 0; i < left.length; i++) words[(first >> 2) + i] = left[i];
  for (let i = 0; i < right.length; i++) words[(middle >> 2) + i] = right[i];
  return kernel[settle](first, middle);
}

export function readList(first: Address, end: Address): number[] {
  const list: number[] = [];
  for (let at = first >>> 2; at < end >>> 2; at++) list.push(words[at]);
  return list;
}
