import type { MessagePort } from "node:worker_threads";
import { builtin } from "../node/builtins.ts";
import { cancellation } from "../support/budget.ts";
import { LimitError } from "../support/errors.ts";
import { EXIT, type Reply, type Request } from "./messages.ts";

interface AskOptions {
  readonly complete?: (line: string) => [string[], string];
  readonly keepHistory?: boolean;
}

/** How a command's thread reaches the supervisor. */
export interface Link {
  readonly port: MessagePort;
  readonly interrupted: Int32Array;
}

/** The tty module is slow to load, so pipes and files are ruled out without it. */
function isTerminal(descriptor: number): boolean {
  const { fstatSync, statSync } = builtin("fs");
  try {
    const stats = fstatSync(descriptor);
    const isNull = stats.rdev === statSync("/dev/null", { throwIfNoEntry: false })?.rdev;
    return stats.isCharacterDevice() && !isNull && builtin("tty").isatty(descriptor);
  } catch {
    return false;
  }
}

/** A command's view of the outside: its streams, its user and Ctrl-C. */
export class Terminal {
  readonly inputIsTerminal = isTerminal(0);
  readonly outputIsTerminal = isTerminal(1);
  readonly errorIsTerminal = isTerminal(2);
  private readonly link: Link | undefined;
  private readonly interrupted: Int32Array;
  private showingProgress = false;

  /** With no link, the command is on the main thread, where it can neither ask nor wait. */
  constructor(link?: Link) {
    this.link = link;
    this.interrupted = link?.interrupted ?? new Int32Array(1);
  }

  private get port(): MessagePort {
    return (this.link as Link).port;
  }

  /** A line of results, on standard output. */
  print(line: string): void {
    this.clearProgress();
    this.write(1, `${line}\n`);
  }

  /** A line for the user, on standard error. */
  warn(line: string): void {
    this.clearProgress();
    this.write(2, `${line}\n`);
  }

  /** A line that the next one replaces, if standard error is a terminal. */
  showProgress(line: string): void {
    if (!this.errorIsTerminal) {
      this.warn(line);
      return;
    }
    this.write(2, `\r\x1b[K${line.slice(0, 79)}`);
    this.showingProgress = true;
  }

  clearProgress(): void {
    if (this.showingProgress) this.write(2, "\r\x1b[K");
    this.showingProgress = false;
  }

  isInterrupted(): boolean {
    return Atomics.load(this.interrupted, 0) === 1;
  }

  /** Runs a job that Ctrl-C stops. The main thread is cut off at any point, so it may only exit. */
  interruptibly<T>(job: () => T): T {
    if (this.link) return job();
    const key = Symbol.for("upstar.job");
    try {
      Object.assign(globalThis, { [key]: job });
      const call = `globalThis[Symbol.for("${key.description}")]()`;
      return builtin("vm").runInThisContext(call, { breakOnSigint: true, displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
      this.interrupted[0] = 1;
      throw cancellation();
    }
  }

  /** Makes ready for the next Ctrl-C, once the last one has stopped its computation. */
  resume(): void {
    Atomics.store(this.interrupted, 0, 0);
  }

  /** Settles at Ctrl-C, for a command that waits rather than computes. */
  interruption(): Promise<void> {
    return new Promise((resolve) => {
      if (this.isInterrupted()) resolve();
      this.port.on("message", (reply: Reply) => reply.kind === "interrupt" && resolve());
    });
  }

  /** The result of work that waits, unless Ctrl-C comes first. */
  unlessInterrupted<T>(work: Promise<T>, reason?: () => LimitError | undefined): Promise<T> {
    const cancelled = this.interruption().then((): never => {
      throw reason?.() ?? new LimitError("cancelled", "cancelled");
    });
    return Promise.race([work, cancelled]);
  }

  /** The user's next line, or undefined at the end of input. */
  ask(
    prompt: string,
    { complete, keepHistory = false }: AskOptions = {},
  ): Promise<string | undefined> {
    this.clearProgress();
    return new Promise((resolve) => {
      const listen = (reply: Reply): void => {
        if (reply.kind === "interrupt") this.resume();
        else if (reply.kind === "complete") {
          this.send({ kind: "completions", completions: complete?.(reply.line) ?? [[], ""] });
        } else {
          this.port.off("message", listen);
          resolve(reply.line);
        }
      };
      this.port.on("message", listen);
      this.send({ kind: "ask", prompt, keepHistory });
    });
  }

  exit(status: number): never {
    this.clearProgress();
    this.send({ kind: "exit", status });
    return process.exit(status);
  }

  private send(request: Request): void {
    this.link?.port.postMessage(request);
  }

  /** Writes straight to the descriptor, so that output keeps its order during a computation. */
  private write(descriptor: number, text: string): void {
    const bytes = Buffer.from(text);
    for (let done = 0; done < bytes.length; ) {
      try {
        done += builtin("fs").writeSync(descriptor, bytes, done);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
        // The reader has all that it wants, as with `| head`.
        else if (code === "EPIPE") this.exit(EXIT.done);
        else {
          if (descriptor === 1) this.warn(`error: cannot write the output: ${message}`);
          this.exit(EXIT.badInput);
        }
      }
    }
  }
}
