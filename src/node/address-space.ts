// V8 sets 10 GiB of addresses aside for each WebAssembly memory, which `ulimit -v` forbids. With a
// flag it checks bounds instead, but the flag can be given only as Node starts.
import { builtin } from "./builtins.ts";

/** Not imported from support/, whose files are built into one with the engine, which would start. */
const FRUGAL_FLAG = "--disable-wasm-trap-handler";

function isCapped(): boolean {
  try {
    return /^Max address space +\d/m.test(
      builtin("fs").readFileSync("/proc/self/limits", "latin1"),
    );
  } catch {
    return false;
  }
}

/** If the address space is capped, runs this program again with the flag, and exits as that does. */
export function restartIfCapped(): void {
  if (process.execArgv.includes(FRUGAL_FLAG) || !isCapped()) return;
  // Ctrl-C reaches both processes, and is the child's to answer.
  process.on("SIGINT", () => {});
  const args = [FRUGAL_FLAG, ...process.execArgv, ...process.argv.slice(1)];
  const { status } = builtin("child_process").spawnSync(process.execPath, args, {
    stdio: "inherit",
  });
  process.exit(status ?? 1);
}
