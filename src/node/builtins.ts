import { createRequire } from "node:module";

interface Builtins {
  child_process: typeof import("node:child_process");
  fs: typeof import("node:fs");
  os: typeof import("node:os");
  tty: typeof import("node:tty");
  v8: typeof import("node:v8");
  vm: typeof import("node:vm");
  worker_threads: typeof import("node:worker_threads");
}

const load = createRequire(import.meta.url);

/** For the start-up path: an `import` would load the module at once, with all its lazy parts. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] {
  return load(`node:${name}`);
}
