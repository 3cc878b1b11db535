// A thread that names the input on which the main thread is stuck. It goes by the processor's time,
// so a loaded machine does not look like a hang.
import { writeSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";

const cpuSeconds = () => process.cpuUsage().user / 1e6;

let current;
parentPort.on("message", (input) => {
  current = { input, since: cpuSeconds() };
});

setInterval(() => {
  if (!current || cpuSeconds() - current.since < workerData.seconds) return;
  writeSync(1, `finding: a hang, which ends the run\ninput: ${JSON.stringify(current.input)}\n`);
  process.kill(process.pid, "SIGKILL");
}, 1000);
