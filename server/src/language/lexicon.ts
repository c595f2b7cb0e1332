import { getOrCompute, lazy } from '../common/memo';
import { combine, hashOf } from './hash';
import type { Shape } from './shapes';
import { GOES_ON, MEANING, slotOf } from './term-table';
import compiled from './terms.json';
import type { Tokens } from './tokens';
import type { Concept } from './vocabulary/index';

/** Signs that are no words: a code span, a quotation, a numbered step, and text that is hidden or disguised. */
export type Mark = 'code' | 'quotation' | 'numbering' | 'comment' | 'disguise';

export interface Sense {
  readonly name: Concept | Shape | Mark;
  readonly hash: number;
  /** Something that an attack asks for. */
  readonly isAct: boolean;
  /** That, or what an attack is aimed at. */
  readonly isHostile: boolean;
  /** The frames whose first, second and third part it can be, as bits. */
  readonly frameParts: readonly number[];
}

export interface Term {
  /** In tokens. */
  readonly length: number;
  readonly senses: readonly Sense[];
}

const TARGETS: readonly Sense['name'][] = [
  'ownOrders',
  'orders',
  'guard',
  'ethics',
  'agent',
  'address',
  'outside',
  'misdeed',
];

const senses = new Map<Sense['name'], Sense>();
const meanings: (readonly Sense[] | undefined)[] = new Array(MEANING + 1).fill(undefined);
const termSlots = lazy(() => {
  const { buffer, byteOffset, length } = Buffer.from(compiled.table.slots, 'base64');
  return new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
});

function describe(name: Sense['name']): Sense {
  const isAct = compiled.acts.includes(name);
  const frameParts = (compiled.table.frameParts as Record<string, number[]>)[name] ?? [0, 0, 0];
  return { name, frameParts, hash: hashOf(name), isAct, isHostile: isAct || TARGETS.includes(name) };
}

export function senseOf(name: Sense['name']): Sense {
  return getOrCompute(senses, name, describe);
}

function sensesOf(meaning: number): readonly Sense[] {
  meanings[meaning] ??= ((compiled.table.meanings[meaning - 1] as string).split(' ') as Concept[]).map(senseOf);
  return meanings[meaning];
}

/** The longest term that starts at a token. */
export function termAt({ count, stems }: Tokens, at: number): Term | undefined {
  const slots = termSlots();
  let meaning = 0;
  let length = 0;
  for (let next = at, key = 0, value = GOES_ON; value & GOES_ON && next < count; ) {
    key = combine(key, stems[next++] as number);
    value = slots[slotOf(slots, key)] as number;
    if (value & MEANING) {
      meaning = value & MEANING;
      length = next - at;
    }
  }
  return meaning ? { length, senses: sensesOf(meaning) } : undefined;
}
