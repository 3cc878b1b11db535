// The page's side of the engine: questions wait in a queue and are asked one at a time.
import type { Fault, Reply, Request } from "../engine/protocol.ts";
import type { Services } from "../engine/services.ts";
import { notice } from "./notice.ts";
import { startWorker } from "./sandbox.ts";
import { Store } from "./store.ts";

export type Service = keyof Services;
export type Arguments<S extends Service> = Parameters<Services[S]>;
export type Answer<S extends Service> = Awaited<ReturnType<Services[S]>>;

interface Job extends Request {
  resolve(result: unknown): void;
  reject(fault: Fault): void;
}

/** A question that nobody waits for may go on so long, since ending it costs the engine's caches. */
const GRACE_MS = 400;
const STOPPED: Fault = { code: "stopped", message: "stopped" };

export const activity = new Store<{ since: number; positions: number } | undefined>(undefined);
/** The user's rulesets, compiled. Every new worker loads them first. */
export const modules = new Store<readonly string[]>([]);

const queue: Job[] = [];
let running: Job | undefined;
let worker: Promise<MessagePort> | undefined;
let loaded: readonly string[] = [];

function finish(job: Job, settle: () => void): void {
  if (running !== job) return;
  running = undefined;
  activity.set(undefined);
  settle();
  void pump();
}

function loading(wanted: readonly string[]): Job {
  loaded = wanted;
  const reject = ({ message }: Fault): void => {
    notice.set({ text: `Your own games are switched off: ${message}.`, isError: true });
    modules.set([]);
  };
  return { service: "useRules", args: [wanted], resolve: () => {}, reject };
}

async function pump(): Promise<void> {
  if (running || queue.length === 0) return;
  const isCurrent = loaded === modules.value || loaded.length + modules.value.length === 0;
  const job = isCurrent ? (queue.shift() as Job) : loading(modules.value);
  running = job;
  const since = performance.now();
  activity.set({ since, positions: 0 });
  try {
    worker ??= startWorker();
    const port = await worker;
    if (running !== job) return;
    port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.kind === "result") finish(job, () => job.resolve(reply.result));
      else if (reply.kind === "fault") finish(job, () => job.reject(reply.fault));
      else if (running === job) activity.set({ since, positions: reply.positions });
    };
    port.postMessage({ service: job.service, args: job.args });
  } catch (error) {
    worker = undefined;
    const message = `the engine could not be loaded (${(error as Error).message})`;
    finish(job, () => job.reject({ code: "file", message }));
  }
}

/** Ends the computation that is running. Those that wait go on. */
export function stop(): void {
  const job = running;
  if (!job) return;
  worker = worker?.then((port) => {
    port.close();
    return startWorker();
  });
  loaded = [];
  finish(job, () => job.reject(STOPPED));
}

/** Rejects with a Fault. Once `signal` is aborted, it may never settle. */
export function ask<S extends Service>(
  service: S,
  args: Arguments<S>,
  signal?: AbortSignal,
): Promise<Answer<S>> {
  return new Promise((resolve, reject) => {
    const job: Job = { service, args, resolve: resolve as Job["resolve"], reject };
    signal?.addEventListener("abort", () => {
      if (queue.includes(job)) queue.splice(queue.indexOf(job), 1);
      else setTimeout(() => running === job && stop(), GRACE_MS);
    });
    queue.push(job);
    void pump();
  });
}
