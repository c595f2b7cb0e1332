/** Thirty bits, which V8 keeps as a small integer. */
export function combine(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

export function hashOf(text: string): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = combine(hash, text.charCodeAt(index));
  return hash;
}
