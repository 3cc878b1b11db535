// Runs a command in a worker while the main thread listens for Ctrl-C and edits lines. The command
// can then stop at a safe point and carry on, and its heap can be sized without a Node flag.
import { totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { LineEditor } from "./line-editor.ts";
import { EXIT, type Launch, type Request } from "./messages.ts";

function fail(message: string, status: number): never {
  process.stderr.write(`error: ${message}\n`);
  process.exit(status);
}

export function supervise(args: string[]): void {
  const launch: Launch = { args, interrupted: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(new URL("./command-thread.js", import.meta.url), {
    workerData: launch,
    resourceLimits: { maxOldGenerationSizeMb: Math.floor(totalmem() / 2 ** 20) },
  });
  // The command clears the flag when it has stopped, so a second Ctrl-C means that it is stuck.
  const interrupt = (): void => {
    if (Atomics.exchange(launch.interrupted, 0, 1) === 1) fail("cancelled", EXIT.limit);
    worker.postMessage({ kind: "interrupt" });
  };
  const editor = new LineEditor(worker, interrupt);
  process.on("SIGINT", interrupt);
  worker.on("message", (request: Request) => {
    if (request.kind === "exit") process.exit(request.status);
    editor.serve(request);
  });
  // A user's ruleset that calls process.exit ends only the thread.
  worker.on("exit", (status) => process.exit(status));
  worker.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "ERR_WORKER_OUT_OF_MEMORY") fail("the machine's memory ran out", EXIT.limit);
    fail(`this is a defect in upstar, please report it: ${error.stack}`, EXIT.defect);
  });
}
