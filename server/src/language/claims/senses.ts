// Indexes the vocabulary by phrase. A sense is made once for a whole line, so that this stays quick.
import { getOrCompute, lazy } from '../../common/memo';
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
  | { readonly kind: 'common' | 'subject' | 'narrower'; readonly subject: string }
  | { readonly kind: 'option'; readonly option: Option; readonly topics: readonly string[] }
  | { readonly kind: 'scope'; readonly option: Option }
  | { readonly kind: 'marker'; readonly marker: Marker }
  | { readonly kind: 'amount'; readonly unit?: Unit; readonly number?: number }
  | { readonly kind: 'plain' | 'product' | 'ambiguous' };

export interface Vocabulary {
  /** By phrase: in lower case, with a hyphen between its words but none between Chinese characters. */
  readonly senses: ReadonlyMap<string, readonly Sense[]>;
  /** Each phrase cut short after any word or Chinese character but its last. */
  readonly beginnings: ReadonlySet<string>;
  /** By subject. */
  readonly fields: ReadonlyMap<string, string>;
  readonly implied: ReadonlyMap<string, readonly string[]>;
}

type Add = (phrases: readonly string[], sense: Sense) => void;

export const isChinese = (text: string): boolean => text >= '\u3400' && text < '\ua000';
const phrasesOf = (text = ''): string[] => text.match(/\S+/g) ?? [];
const linesOf = (text: string): string[] => text.trim().split('\n');

function addSubject(add: Add, line: string, kind: 'common' | 'subject'): string {
  const [same, narrower] = line.split('>');
  const phrases = phrasesOf(same);
  const subject = phrases[0] as string;
  add(phrases, { kind, subject });
  if (narrower) add(phrasesOf(narrower), { kind: 'narrower', subject });
  return subject;
}

function addOptions(add: Add, text: string, kind: 'option' | 'scope'): void {
  const isTool = text === TOOL_CHOICES;
  for (const line of linesOf(text)) {
    const [topics = [], ...cells] = line.split('|').map(phrasesOf);
    const group = `${topics[0]}:${cells[0]?.[0]}`;
    for (const cell of cells) add(cell, { kind, option: { group, value: cell[0] as string, isTool }, topics });
  }
}

function addAmounts(add: Add): void {
  const kind = 'amount';
  for (const [dimension, size, phrases] of UNITS) add(phrasesOf(phrases), { kind, unit: { dimension, size } });
  for (const [size, phrases] of PERIODS)
    add(phrasesOf(phrases), { kind, unit: { dimension: 'time', size }, number: 1 });
  for (const [number, word] of phrasesOf(NUMBER_WORDS).entries()) add([word], { kind, number });
  for (const [index, word] of phrasesOf(TENS).entries()) add([word], { kind, number: 30 + index * 10 });
  for (const [word, number] of Object.entries(OTHER_NUMBERS)) add([word], { kind, number });
}

function addBeginnings(beginnings: Set<string>, phrase: string): void {
  for (let cut = phrase.indexOf('-'); cut > 0; cut = phrase.indexOf('-', cut + 1)) beginnings.add(phrase.slice(0, cut));
  if (!isChinese(phrase) && !isChinese(phrase.slice(-1))) return;
  for (let cut = 1; cut < phrase.length; cut++)
    if (phrase.charCodeAt(cut) >= 0x3400) beginnings.add(phrase.slice(0, cut));
}

function impliedSubjects(): Map<string, string[]> {
  const implied = new Map<string, string[]>();
  for (const [subject = '', ...others] of linesOf(IMPLIED_SUBJECTS).map(phrasesOf)) {
    for (const other of others) getOrCompute(implied, other, () => []).push(subject);
  }
  return implied;
}

export const vocabulary: () => Vocabulary = lazy(() => {
  const senses = new Map<string, readonly Sense[]>();
  const beginnings = new Set<string>();
  const fields = new Map<string, string>();
  const add: Add = (phrases, sense) => {
    const alone = [sense];
    for (let at = 0; at < phrases.length; at++) {
      const phrase = phrases[at] as string;
      senses.set(phrase, senses.get(phrase)?.concat(alone) ?? alone);
      addBeginnings(beginnings, phrase);
    }
  };
  for (const [marker, phrases] of Object.entries(MARKERS))
    add(phrasesOf(phrases), { kind: 'marker', marker: marker as Marker });
  for (const line of linesOf(COMMON_SUBJECTS)) addSubject(add, line, 'common');
  const byField = { ...WORKFLOW_SUBJECTS, ...WRITING_SUBJECTS, ...CODE_SUBJECTS, ...SYSTEM_SUBJECTS };
  for (const [field, text] of Object.entries(byField)) {
    for (const line of linesOf(text)) fields.set(addSubject(add, line, 'subject'), field);
  }
  addOptions(add, TOOL_CHOICES, 'option');
  addOptions(add, STYLE_CHOICES, 'option');
  addOptions(add, SCOPES, 'scope');
  addAmounts(add);
  add(phrasesOf(PLAIN_WORDS), { kind: 'plain' });
  add(phrasesOf(PRODUCT_WORDS), { kind: 'product' });
  add(phrasesOf(AMBIGUOUS_WORDS), { kind: 'ambiguous' });
  return { senses, beginnings, fields, implied: impliedSubjects() };
});
