import type { Suite } from "../workload.ts";

/** Canonical forms that CGSuite does not finish, so it is not asked. */
export const suite: Suite = {
  peerSeconds: 0,
  workloads: [
    "Clobber(4,5)",
    "Domineering(6,6)",
    "DirectionalPhutball(4,6)",
    "DirectionalPhutball(3,9)",
    "DirectionalPhutball(2,13)",
  ].map((expression) => ({ name: expression, expression, peerInput: "" })),
};
