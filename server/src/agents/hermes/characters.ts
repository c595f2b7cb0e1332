// Hermes is written in Python, which counts code points where JavaScript counts UTF-16 units.

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

export function countCharacters(text: string): number {
  return text.length - (text.match(SURROGATE_PAIR)?.length ?? 0);
}

/** The offset after the first `count` characters, or the end. */
export function offsetAfter(text: string, count: number): number {
  if (count >= text.length) return text.length;
  let offset = Math.max(0, count);
  for (const { index } of text.matchAll(SURROGATE_PAIR)) {
    if (index >= offset) break;
    offset++;
  }
  return Math.min(offset, text.length);
}
