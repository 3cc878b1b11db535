import { scrambled } from "./bits";
import { allocate, create, free } from "./memory";

/** A slot is a key, then the entry plus one, so that new memory is empty. */
const SLOT: usize = 12;
const FIRST_BITS = 8;

/** An exact map from 64 bits to a non-negative integer, open-addressed. */
@unmanaged
export class Table {
  private slots!: usize;
  private end!: usize;
  private shift!: i32;
  /** How many more keys fit before the table must grow. */
  private room!: i32;

  static empty(): Table {
    const table = create<Table>();
    table.resize(FIRST_BITS);
    return table;
  }

  /** The key's slot, or the free one where it would go. */
  private slot(key: u64): usize {
    let at = this.slots + SLOT * usize(scrambled(key) >> this.shift);
    while (load<i32>(at, 8) !== 0 && load<u64>(at) !== key) {
      at += SLOT;
      if (at === this.end) at = this.slots;
    }
    return at;
  }

  /** The entry, or MISSING. */
  get(key: u64): i32 {
    return load<i32>(this.slot(key), 8) - 1;
  }

  /** Reads from the key's first slot, to bring it into the cache. */
  touch(key: u64): i32 {
    return load<i32>(this.slots + SLOT * usize(scrambled(key) >> this.shift), 8);
  }

  set(key: u64, entry: i32): void {
    if (this.room <= 0) this.resize(65 - this.shift);
    const at = this.slot(key);
    if (load<i32>(at, 8) === 0) this.room--;
    store<u64>(at, key);
    store<i32>(at, entry + 1, 8);
  }

  private resize(bits: i32): void {
    const first = this.slots;
    const end = this.end;
    this.slots = allocate(u64(SLOT) << bits);
    this.end = this.slots + (SLOT << bits);
    this.shift = 64 - bits;
    this.room = 5 << (bits - 3);
    for (let old = first; old < end; old += SLOT) {
      if (load<i32>(old, 8) === 0) continue;
      const at = this.slot(load<u64>(old));
      store<u64>(at, load<u64>(old));
      store<i32>(at, load<i32>(old, 8), 8);
      this.room--;
    }
    if (first !== 0) free(first, end - first);
  }
}
