import { createHash } from 'node:crypto';

/** Chance that depends on nothing but the seed. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    const digest = createHash('sha256')
      .update(`${this.seed}/${this.throws++}`)
      .digest();
    return least + (digest.readUInt32BE() % (most - least + 1));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }

  /** Each item, with this chance. */
  some<Item>(percent: number, items: readonly Item[]): Item[] {
    return items.filter(() => this.chance(percent));
  }

  several<Item>(least: number, most: number, make: () => Item): Item[] {
    return Array.from({ length: this.between(least, most) }, make);
  }
}
