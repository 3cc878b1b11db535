// A study's side of the queue. The study alone knows what is still wanted: Redis may forget any job
// or event, and a regular look at the jobs that are outstanding makes up for it.
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import type { Batch, Crew, Delivery } from "../studies/task.ts";
import { InputError } from "../support/errors.ts";
import { digestOf, isRefusal, publicAddress, queueName } from "./redis.ts";
import type { Rules } from "./rules-digest.ts";

const REVIEW_MS = 1000;
/** The jobs of a study that was killed wait so long for it to be started again. */
const ORPHANS = { age: 24 * 3600, count: 10_000 };
const SPARE_JOBS = 8;

interface Outstanding {
  readonly batch: Batch;
  readonly delivery: Promise<Delivery>;
  readonly resolve: (delivery: Delivery) => void;
  readonly reject: (error: Error) => void;
}

export class QueueCrew implements Crew {
  /** Follows the number of jobs that are being worked on. */
  capacity = SPARE_JOBS;
  readonly batchMs = 250;
  private readonly redis: Redis;
  private readonly queue: Queue<Batch, Delivery>;
  private readonly events: QueueEvents;
  private readonly outstanding = new Map<string, Outstanding>();
  private readonly advice: () => void;
  private timer: NodeJS.Timeout;
  private idleReviews = 0;

  constructor(redis: Redis, address: string, rules: Rules, tell: (news: string) => void) {
    const name = queueName(rules);
    this.redis = redis;
    this.queue = new Queue(name, { connection: redis, streams: { events: { maxLen: 1000 } } });
    this.events = new QueueEvents(name, { connection: redis });
    // The connection tells of its own troubles.
    this.queue.on("error", () => {});
    this.events.on("error", () => {});
    this.events.on("completed", ({ jobId, returnvalue }) => {
      this.collect(jobId, returnvalue as unknown as Delivery);
    });
    const same = rules.paths.length > 0 ? " and the same --ruleset files" : "";
    this.advice = () =>
      tell(
        `waiting for a worker: run upstar worker --queue ${publicAddress(address)}, with this version${same}`,
      );
    this.timer = setTimeout(() => this.review(), REVIEW_MS / 5);
  }

  /** A job is named by what it holds, so a study that is started again finds its slow ones. */
  perform({ memoryMib: _, ...batch }: Batch): Promise<Delivery> {
    const id = `job-${digestOf(JSON.stringify(batch))}`;
    const known = this.outstanding.get(id);
    if (known) return known.delivery;
    let settle: Pick<Outstanding, "resolve" | "reject"> | undefined;
    const delivery = new Promise<Delivery>((resolve, reject) => {
      settle = { resolve, reject };
    });
    this.outstanding.set(id, { batch, delivery, ...(settle as NonNullable<typeof settle>) });
    void this.add(id, batch);
    return delivery;
  }

  /** Withdraws the jobs that no worker has started, if Redis is there to hear it. */
  async close(): Promise<void> {
    clearTimeout(this.timer);
    const removals = [...this.outstanding.keys()].map((id) => this.queue.remove(id));
    this.outstanding.clear();
    const patience = new Promise((resolve) => setTimeout(resolve, REVIEW_MS).unref());
    await Promise.race([Promise.allSettled([...removals, this.redis.ping()]), patience]);
    this.redis.disconnect();
  }

  private async add(jobId: string, batch: Batch): Promise<void> {
    try {
      const options = { jobId, removeOnComplete: ORPHANS, removeOnFail: ORPHANS };
      await this.queue.add("batch", batch, options);
    } catch (error) {
      // A broken connection is mended, and the next review adds the job again.
      if (isRefusal(error as Error)) this.fail(jobId, (error as Error).message);
    }
  }

  private collect(id: string, delivery: Delivery): void {
    const job = this.outstanding.get(id);
    if (!job) return;
    if (Array.isArray(delivery?.answers) && delivery.answers.length <= job.batch.tasks.length) {
      this.forget(id)?.resolve(delivery);
    } else this.fail(id, "the reply is not a worker's");
  }

  private fail(id: string, cause: string): void {
    this.forget(id)?.reject(new InputError("file", `a job on the queue failed: ${cause}`));
  }

  private forget(id: string): Outstanding | undefined {
    const job = this.outstanding.get(id);
    this.outstanding.delete(id);
    this.queue.remove(id).catch(() => {});
    return job;
  }

  private async reviewJob(id: string, batch: Batch): Promise<void> {
    const job = await this.queue.getJob(id);
    if (!this.outstanding.has(id)) return;
    if (!job) await this.add(id, batch);
    else if (job.returnvalue) this.collect(id, job.returnvalue);
    else if (job.finishedOn) this.fail(id, job.failedReason);
  }

  private async review(): Promise<void> {
    const jobs = [...this.outstanding].map(([id, { batch }]) => this.reviewJob(id, batch));
    const [count] = await Promise.allSettled([this.queue.getActiveCount(), ...jobs]);
    if (count.status === "fulfilled") {
      this.capacity = 2 * count.value + SPARE_JOBS;
      const isStuck = count.value === 0 && jobs.length > 0 && this.outstanding.size > 0;
      this.idleReviews = isStuck ? this.idleReviews + 1 : 0;
      if (this.idleReviews === 3) this.advice();
    }
    if (this.redis.status !== "end") this.timer = setTimeout(() => this.review(), REVIEW_MS);
  }
}
