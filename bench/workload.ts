/** One question, put to upstar and to a peer. */
export interface Workload {
  readonly name: string;
  /** An expression for `upstar eval`. */
  readonly expression: string;
  /** The last argument of the peer's command. */
  readonly peerInput: string;
  /** The peer's published time and memory, for a run without it. */
  readonly recorded?: { readonly seconds: number; readonly peakMb?: number };
}

export interface Suite {
  /** The environment variable that holds the peer's command. */
  readonly peerVariable?: string;
  /** The peer is stopped after so long, and counted as having taken it. */
  readonly peerSeconds: number;
  /** Turns the peer's answer into an expression, if it is not one. */
  readonly translate?: (answer: string) => string;
  readonly workloads: readonly Workload[];
}
