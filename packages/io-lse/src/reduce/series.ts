import { textHashSql } from "../sql.js";

/** One member's trading in one instrument and venue. Rows that were left out may lack any of the three. */
export interface Series {
  readonly instrument: string | null;
  readonly venue: string | null;
  readonly member: string | null;
}

/** SQL for the 64-bit hash by which a series is found, so that no text crosses into JavaScript per flow. */
export const seriesHashSql = (member: string): string => textHashSql("instrument", "venue", member);

/** Numbers series in order of appearance. */
export class SeriesIndex {
  readonly series: Series[] = [];
  /** Open addressing: the hash's two halves, then the series' number plus one. */
  private slots = new Int32Array(3 << 12);

  private slotOf(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length / 3 - 1;
    for (let place = (low ^ high) & mask; ; place = (place + 1) & mask) {
      const slot = 3 * place;
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  private put(low: number, high: number, entry: number): void {
    this.slots.set([low, high, entry], this.slotOf(low, high));
  }

  /** The distinct instruments, venues or members seen. */
  codes(kind: keyof Series): Set<string> {
    return new Set(this.series.flatMap((series) => series[kind] ?? []));
  }

  /** The number of the series with this hash, or -1. */
  find(low: number, high: number): number {
    return this.slots[this.slotOf(low, high) + 2]! - 1;
  }

  add(low: number, high: number, series: Series): number {
    const old = this.slots;
    if (12 * this.series.length > old.length) {
      this.slots = new Int32Array(4 * old.length);
      for (let slot = 0; slot < old.length; slot += 3) {
        if (old[slot + 2] !== 0) this.put(old[slot]!, old[slot + 1]!, old[slot + 2]!);
      }
    }
    this.put(low, high, this.series.push(series));
    return this.series.length - 1;
  }
}

export function int32s(bytes: Uint8Array): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 4);
}

export function float64s(bytes: Uint8Array): Float64Array {
  return new Float64Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 8);
}
