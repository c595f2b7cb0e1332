// Indexes the vocabulary by phrase. A line is taken apart only when a text uses one of its phrases.
import { getOrCompute, lazy, memoize } from '../../common/memo';
import { PhraseIndex } from './phrase-index';
import { STYLE_CHOICES, TOOL_CHOICES } from './vocabulary/choices';
import { AMBIGUOUS_WORDS, PLAIN_WORDS, PRODUCT_WORDS } from './vocabulary/everyday';
import { MARKERS, type Marker } from './vocabulary/markers';
import { SCOPES } from './vocabulary/scopes';
import { COMMON_SUBJECTS, IMPLIED_SUBJECTS } from './vocabulary/subjects';
import { CODE_SUBJECTS } from './vocabulary/subjects-code';
import { SYSTEM_SUBJECTS } from './vocabulary/subjects-system';
import { WORKFLOW_SUBJECTS } from './vocabulary/subjects-workflow';
import { WRITING_SUBJECTS } from './vocabulary/subjects-writing';
import { type Dimension, NUMBER_WORDS, OTHER_NUMBERS, PERIODS, TENS, UNITS } from './vocabulary/units';

/** One of several things that exclude each other. */
export interface Option {
  readonly group: string;
  readonly value: string;
  readonly isTool: boolean;
}

export interface Unit {
  readonly dimension: Dimension;
  readonly size: number;
}

/** What one line of the vocabulary says of its phrases. */
export type Sense =
  | { readonly kind: 'common' | 'subject' | 'narrower'; readonly subject: string; readonly field?: string }
  | { readonly kind: 'option'; readonly option: Option; readonly topics: readonly string[] }
  | { readonly kind: 'scope'; readonly option: Option }
  | { readonly kind: 'marker'; readonly marker: Marker }
  | { readonly kind: 'amount'; readonly unit?: Unit; readonly number?: number }
  | { readonly kind: 'plain' | 'product' | 'ambiguous' };

/** The sense that each part of a line gives to its phrases. Bars or `>` set the parts apart. */
type Reader = (parts: readonly (readonly string[])[]) => readonly (Sense | undefined)[];

interface Line {
  readonly text: string;
  /** One for all of its phrases, or how to find them. */
  readonly sense: Sense | Reader;
}

export const isChinese = (text: string): boolean => text >= '\u3400' && text < '\ua000';
const phrasesOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const linesOf = (table: string, sense: Reader): Line[] => table.split('\n').map((text) => ({ text, sense }));

function subjectLines(table: string, field?: string): Line[] {
  return linesOf(table, ([same]) => {
    const subject = same?.[0] as string;
    return [
      { kind: field ? 'subject' : 'common', subject, field },
      { kind: 'narrower', subject },
    ];
  });
}

function optionLines(table: string, kind: 'option' | 'scope'): Line[] {
  return linesOf(table, ([topics = [], ...cells]) => {
    const [group, isTool] = [`${topics[0]}:${cells[0]?.[0]}`, table === TOOL_CHOICES];
    return [undefined, ...cells.map(([value = '']) => ({ kind, option: { group, value, isTool }, topics }))];
  });
}

function amountLines(): Line[] {
  const line = (text: string, number?: number, unit?: Unit): Line => ({
    text,
    sense: { kind: 'amount', unit, number },
  });
  return [
    ...UNITS.map(([dimension, size, text]) => line(text, undefined, { dimension, size })),
    ...PERIODS.map(([size, text]) => line(text, 1, { dimension: 'time', size })),
    ...phrasesOf(NUMBER_WORDS).map((word, number) => line(word, number)),
    ...phrasesOf(TENS).map((word, index) => line(word, 30 + index * 10)),
    ...Object.entries(OTHER_NUMBERS).map(([word, number]) => line(word, number)),
  ];
}

function allLines(): Line[] {
  const byField = { ...WORKFLOW_SUBJECTS, ...WRITING_SUBJECTS, ...CODE_SUBJECTS, ...SYSTEM_SUBJECTS };
  const markers = Object.keys(MARKERS) as Marker[];
  return markers
    .map((marker): Line => ({ text: MARKERS[marker], sense: { kind: 'marker', marker } }))
    .concat(
      subjectLines(COMMON_SUBJECTS),
      ...Object.entries(byField).map(([field, table]) => subjectLines(table, field)),
      optionLines(TOOL_CHOICES, 'option'),
      optionLines(STYLE_CHOICES, 'option'),
      optionLines(SCOPES, 'scope'),
      amountLines(),
      { text: PLAIN_WORDS, sense: { kind: 'plain' } },
      { text: PRODUCT_WORDS, sense: { kind: 'product' } },
      { text: AMBIGUOUS_WORDS, sense: { kind: 'ambiguous' } },
    );
}

const index = lazy(() => new PhraseIndex(allLines()));

const partsOf = memoize(({ text, sense }: Line) => {
  const parts = text.split(/[|>]/).map(phrasesOf);
  return { parts, senses: (sense as Reader)(parts) };
});

export function sensesOf(phrase: string): Sense[] {
  const found: Sense[] = [];
  for (const line of index().linesWith(phrase)) {
    if (typeof line.sense === 'object') found.push(line.sense);
    else {
      const { parts, senses } = partsOf(line);
      for (let at = 0; at < parts.length; at++) {
        const sense = senses[at];
        if (sense && parts[at]?.includes(phrase)) found.push(sense);
      }
    }
  }
  return found;
}

export const isPhrase = (text: string): boolean => index().linesWith(text).length > 0;
export const beginsPhrase = (text: string): boolean => index().isBeginning(text);

/** By subject, those that go without saying once it is named. */
export const impliedSubjects = lazy((): ReadonlyMap<string, readonly string[]> => {
  const implied = new Map<string, string[]>();
  for (const [subject = '', ...others] of IMPLIED_SUBJECTS.split('\n').map(phrasesOf)) {
    for (const other of others) getOrCompute(implied, other, () => []).push(subject);
  }
  return implied;
});
