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
}

/** All that a word or phrase can mean. Chinese and English meet in `subjects`. */
export interface Meaning {
  subjects: readonly string[];
  /** Subjects that cover this one: Jest is about tests. */
  broader: readonly string[];
  /** Subjects that go without saying once this one is named. */
  implied: readonly string[];
  markers: readonly Marker[];
  options: readonly Option[];
  scopes: readonly Option[];
  /** How much it says that two rules share this word, from 0 to 1. */
  weight: number;
  isKnown: boolean;
  /** `ambiguous`: has an everyday sense too. `product`: a thing that some product deals with. */
  register?: 'ambiguous' | 'product';
  unit?: { readonly dimension: Dimension; readonly size: number };
  number?: number;
}

export interface Lexicon {
  /** By phrase: in lower case, with a hyphen between its words but none between Chinese characters. */
  readonly meanings: ReadonlyMap<string, Meaning>;
  readonly beginnings: ReadonlySet<string>;
}

export const COMMON_WEIGHT = 0.3;
const NONE: readonly never[] = [];

export function blankMeaning(): Meaning {
  return {
    subjects: NONE,
    broader: NONE,
    implied: NONE,
    markers: NONE,
    options: NONE,
    scopes: NONE,
    weight: 0,
    isKnown: true,
    register: undefined,
    unit: undefined,
    number: undefined,
  };
}

export const isChinese = (text: string): boolean => text.charCodeAt(0) >= 0x3400;
const phrasesOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const linesOf = (text: string): string[] => text.trim().split('\n');
const plus = <Item>(items: readonly Item[], item: Item): readonly Item[] =>
  items === NONE ? [item] : [...items, item];

type Entry = (phrase: string) => Meaning;

const impliedBy = lazy(() => {
  const implied = new Map<string, string[]>();
  for (const [subject = '', ...others] of linesOf(IMPLIED_SUBJECTS).map(phrasesOf)) {
    for (const other of others) getOrCompute(implied, other, () => []).push(subject);
  }
  return implied;
});

function name(meaning: Meaning, subject: string, weight: number): void {
  if (!meaning.subjects.includes(subject)) meaning.subjects = plus(meaning.subjects, subject);
  meaning.weight ||= weight;
  const implied = impliedBy().get(subject);
  if (implied) meaning.implied = meaning.implied === NONE ? implied : [...meaning.implied, ...implied];
}

function addSubjects(entry: Entry, lines: readonly string[], weight: number): void {
  for (const line of lines) {
    const phrases = phrasesOf(line);
    const subject = phrases[0] as string;
    let isNarrower = false;
    for (const phrase of phrases) {
      if (phrase === '>') isNarrower = true;
      else if (isNarrower) entry(phrase).broader = plus(entry(phrase).broader, subject);
      else name(entry(phrase), subject, weight);
    }
  }
}

function forEachOption(text: string, add: (phrase: string, option: Option, head: string[]) => void): void {
  for (const line of linesOf(text)) {
    const [head = [], ...cells] = line.split('|').map(phrasesOf);
    const group = `${head[0]}:${cells[0]?.[0]}`;
    for (const cell of cells) {
      const option = { group, value: cell[0] as string };
      for (const phrase of cell) add(phrase, option, head);
    }
  }
}

function addNumbers(entry: Entry): void {
  for (const [dimension, size, phrases] of UNITS) {
    for (const phrase of phrasesOf(phrases)) entry(phrase).unit = { dimension, size };
  }
  for (const [size, phrases] of PERIODS) {
    for (const phrase of phrasesOf(phrases))
      Object.assign(entry(phrase), { unit: { dimension: 'time', size }, number: 1 });
  }
  for (const [value, word] of phrasesOf(NUMBER_WORDS).entries()) entry(word).number = value;
  for (const [index, word] of phrasesOf(TENS).entries()) entry(word).number = 30 + index * 10;
  for (const [word, value] of Object.entries(OTHER_NUMBERS)) entry(word).number = value;
}

function addEverydayWords(entry: Entry, meanings: Lexicon['meanings']): void {
  for (const word of phrasesOf(PLAIN_WORDS)) if (!meanings.has(word)) name(entry(word), word, COMMON_WEIGHT);
  for (const word of phrasesOf(PRODUCT_WORDS)) {
    if (entry(word).subjects === NONE) name(entry(word), word, 1);
    entry(word).register = 'product';
  }
  for (const word of phrasesOf(AMBIGUOUS_WORDS)) {
    const meaning = meanings.get(word);
    if (meaning) meaning.register = 'ambiguous';
  }
}

/** The first word of each longer phrase, or its first character if that is Chinese. */
function beginningsOf(phrases: Iterable<string>): Set<string> {
  return new Set(`\n${[...phrases].join('\n')}`.match(/(?<=\n)(?:[\u3400-\u9fff](?=.)|[^\n-]+(?=-))/g));
}

export const lexicon: () => Lexicon = lazy(() => {
  const meanings = new Map<string, Meaning>();
  const entry: Entry = (phrase) => getOrCompute(meanings, phrase, blankMeaning);
  for (const [marker, phrases] of Object.entries(MARKERS)) {
    for (const meaning of phrasesOf(phrases).map(entry)) meaning.markers = plus(meaning.markers, marker as Marker);
  }
  addSubjects(entry, linesOf(COMMON_SUBJECTS), COMMON_WEIGHT);
  addSubjects(entry, [WORKFLOW_SUBJECTS, WRITING_SUBJECTS, CODE_SUBJECTS, SYSTEM_SUBJECTS].flatMap(linesOf), 1);
  forEachOption(TOOL_CHOICES + STYLE_CHOICES.trimStart(), (phrase, option, head) => {
    const meaning = entry(phrase);
    meaning.options = plus(meaning.options, option);
    meaning.broader = meaning.broader === NONE ? head : [...meaning.broader, ...head];
    name(meaning, option.value, 1);
  });
  forEachOption(SCOPES, (phrase, option) => {
    const meaning = entry(phrase);
    meaning.scopes = plus(meaning.scopes, option);
    if (meaning.subjects === NONE) name(meaning, option.value, 1);
    else meaning.broader = plus(meaning.broader, option.value);
  });
  for (const [phrase, meaning] of meanings)
    if (meaning.broader !== NONE && meaning.subjects === NONE) name(meaning, phrase, 1);
  addNumbers(entry);
  addEverydayWords(entry, meanings);
  return { meanings, beginnings: beginningsOf(meanings.keys()) };
});
