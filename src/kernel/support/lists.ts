import { allocate, create, free } from "./memory";
import { read } from "./stack";

const FIRST_BITS = 9;

export function hashList(seed: i32, first: usize, end: usize): u32 {
  let hash = u64(seed);
  for (let at = first; at < end; at += 4)
    hash = (rotl<u64>(hash, 23) ^ u32(read(at))) * 0x9e3779b97f4a7c15;
  return u32(hash >> 32);
}

/** An entry holds a word for its owner, a seed, its list's length in bytes, and then the list. */
export const ENTRY_HEADER: usize = 12;

export function writeEntry(entry: usize, seed: i32, first: usize, end: usize): void {
  store<i32>(entry, seed, 4);
  store<usize>(entry, end - first, 8);
  for (let i: usize = 0; i < end - first; i += 4) store<i32>(entry + i, read(first + i), 12);
}

/** Finds entries by their seed and list. Lists are compared whole, so hashes may collide. */
@unmanaged
export class ListIndex {
  /** Pairs of a hash and the address of an entry. */
  private slots!: usize;
  private bits!: i32;
  private room!: i32;

  static empty(): ListIndex {
    const index = create<ListIndex>();
    index.resize(FIRST_BITS);
    return index;
  }

  get bytes(): usize {
    return usize(8) << this.bits;
  }

  /** The entry, or 0. */
  find(hash: u32, seed: i32, first: usize, end: usize): usize {
    const mask = (u32(1) << this.bits) - 1;
    const length = end - first;
    for (let i = hash >> (32 - this.bits); ; i = (i + 1) & mask) {
      const slot = this.slots + (i << 3);
      const entry = load<usize>(slot, 4);
      if (entry === 0) break;
      if (load<u32>(slot) !== hash || load<i32>(entry, 4) !== seed) continue;
      if (load<usize>(entry, 8) !== length) continue;
      let same: usize = 0;
      while (same < length && load<i32>(entry + same, 12) === read(first + same)) same += 4;
      if (same === length) return entry;
    }
    return 0;
  }

  /** Makes room, so that the next `add` cannot fail. */
  reserve(): void {
    if (this.room <= 0) this.resize(this.bits + 1);
  }

  add(hash: u32, entry: usize): void {
    const mask = (u32(1) << this.bits) - 1;
    let i = hash >> (32 - this.bits);
    while (load<usize>(this.slots + (i << 3), 4) !== 0) i = (i + 1) & mask;
    store<u32>(this.slots + (i << 3), hash);
    store<usize>(this.slots + (i << 3), entry, 4);
    this.room--;
  }

  clear(): void {
    memory.fill(this.slots, 0, this.bytes);
    this.room = 5 << (this.bits - 3);
  }

  private resize(bits: i32): void {
    const first = this.slots;
    const bytes = first === 0 ? usize(0) : this.bytes;
    this.slots = allocate(u64(8) << bits);
    this.bits = bits;
    this.room = 5 << (bits - 3);
    for (let old = first; old < first + bytes; old += 8) {
      if (load<usize>(old, 4) !== 0) this.add(load<u32>(old), load<usize>(old, 4));
    }
    if (first !== 0) free(first, bytes);
  }
}
