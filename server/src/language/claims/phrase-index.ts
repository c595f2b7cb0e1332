const SPACE = 0x20;
const HYPHEN = 0x2d;
const FIRST_CHINESE = 0x3400;
const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const BEGINNING_SLOTS = 2 ** 18;
const NONE: readonly never[] = [];

function keyOf(phrase: string): number {
  let hash = FNV_OFFSET;
  for (let at = 0; at < phrase.length; at++) hash = Math.imul(hash ^ phrase.charCodeAt(at), FNV_PRIME);
  return hash >> 1;
}

/**
 * Finds the lines that list a phrase. Phrases are set apart by spaces, and have a hyphen between their words but none
 * between Chinese characters. Keyed by hash: cutting out a string for each phrase takes longer than checking most projects.
 */
export class PhraseIndex<Line extends { readonly text: string }> {
  private readonly lines = new Map<number, readonly Line[]>();
  /** By part of the hash. Now and then two collide, which costs only a needless look-up. */
  private readonly beginnings = new Uint8Array(BEGINNING_SLOTS);

  constructor(lines: readonly Line[]) {
    for (const line of lines) this.add(line);
  }

  private add(line: Line): void {
    const { text } = line;
    const alone = [line];
    let hash = FNV_OFFSET;
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : SPACE;
      if (code > SPACE) {
        if (code === HYPHEN || code >= FIRST_CHINESE) this.beginnings[(hash >> 1) & (BEGINNING_SLOTS - 1)] = 1;
        hash = Math.imul(hash ^ code, FNV_PRIME);
      } else if (hash !== FNV_OFFSET) {
        const others = this.lines.get(hash >> 1);
        if (!others) this.lines.set(hash >> 1, alone);
        else if (others[others.length - 1] !== line) this.lines.set(hash >> 1, others.concat(alone));
        hash = FNV_OFFSET;
      }
    }
  }

  linesWith(phrase: string): readonly Line[] {
    return this.lines.get(keyOf(phrase)) ?? NONE;
  }

  /** Whether a phrase goes on from here with another word or Chinese character. */
  isBeginning(text: string): boolean {
    return this.beginnings[keyOf(text) & (BEGINNING_SLOTS - 1)] === 1;
  }
}
