// Perfect play of a sum in which positions may repeat.
import type { Format } from "../notation/styles.ts";
import { DRAWN } from "../rulesets/loopy/packing.ts";
import { remotenessFrom } from "../solve/loopy-remoteness.ts";
import type { Term } from "../solve/term.ts";
import { opponent, type Player } from "../values/player.ts";
import { isWin } from "./loopy-game.ts";
import { loopyTermText } from "./loopy-terms.ts";
import { sumPicture } from "./play-pictures.ts";
import { SumState } from "./play-sum.ts";
import type { Advice, PlayMove, PlayState } from "./playable.ts";

export interface TermsMove extends PlayMove {
  readonly to: PlayState & { readonly terms: readonly Term[] };
}

/** The quickest win, or else a draw, or else the slowest loss. */
export function perfectAdvice(
  terms: readonly Term[],
  moves: Iterable<TermsMove>,
  player: Player,
): Advice {
  const remoteness = remotenessFrom(terms);
  const own = remoteness(terms, player);
  const wanted = own === DRAWN ? DRAWN : own - 1;
  const move = [...moves].find(({ to }) => remoteness(to.terms, opponent(player)) === wanted);
  return { move: move as PlayMove, verdict: own === DRAWN ? "draw" : isWin(own) ? "win" : "loss" };
}

export class LoopyState implements PlayState {
  readonly terms: readonly Term[];
  readonly key: string;

  constructor(terms: readonly Term[]) {
    this.terms = terms;
    this.key = terms.map((term) => loopyTermText(term)).join(" + ");
  }

  picture(format: Format): string[] {
    return sumPicture(this.terms, format);
  }

  *moves(player: Player): Generator<TermsMove> {
    for (const { name, note, to } of new SumState(this.terms).moves(player)) {
      const state = new LoopyState(to.terms);
      yield { name, note: state.key === this.key ? "a pass" : note, to: state };
    }
  }

  advise(player: Player): Advice {
    return perfectAdvice(this.terms, this.moves(player), player);
  }
}
