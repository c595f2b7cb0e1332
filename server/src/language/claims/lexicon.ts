import { getOrCompute } from '../../common/memo';
import { impliedSubjects, isChinese, isPhrase, type Option, type Sense, sensesOf, type Unit } from './senses';
import type { Marker } from './vocabulary/markers';

/** All that a word or phrase can mean. Chinese and English meet in `subjects`. */
export interface Meaning {
  subjects: string[];
  /** Subjects that cover this one: Jest is about tests. */
  broader: string[];
  /** Subjects that go without saying once this one is named. */
  implied: string[];
  /** For a phrase, the subjects of each of its words. */
  parts: string[][];
  /** The fields of work that it belongs to, such as git or databases. */
  fields: string[];
  markers: Marker[];
  options: Option[];
  scopes: Option[];
  /** How much it says that two rules share this word, from 0 to 1. */
  weight: number;
  isKnown: boolean;
  /** `ambiguous`: has an everyday sense too. `product`: a thing that some product deals with. */
  register?: 'ambiguous' | 'product';
  unit?: Unit;
  number?: number;
}

export const COMMON_WEIGHT = 0.3;

export function blankMeaning(): Meaning {
  return {
    subjects: [],
    broader: [],
    implied: [],
    parts: [],
    fields: [],
    markers: [],
    options: [],
    scopes: [],
    weight: 0,
    isKnown: true,
    register: undefined,
    unit: undefined,
    number: undefined,
  };
}

function name(meaning: Meaning, subject: string, weight: number): void {
  if (!meaning.subjects.includes(subject)) meaning.subjects.push(subject);
  meaning.weight ||= weight;
}

function addSense(meaning: Meaning, sense: Sense): void {
  if (sense.kind === 'marker') meaning.markers.push(sense.marker);
  else if (sense.kind === 'common') name(meaning, sense.subject, COMMON_WEIGHT);
  else if (sense.kind === 'subject') name(meaning, sense.subject, 1);
  else if (sense.kind === 'narrower') meaning.broader.push(sense.subject);
  else if (sense.kind === 'option') {
    meaning.options.push(sense.option);
    meaning.broader.push(...sense.topics);
    name(meaning, sense.option.value, 1);
  } else if (sense.kind === 'scope') {
    meaning.scopes.push(sense.option);
    if (meaning.weight === 0) name(meaning, sense.option.value, 1);
    else meaning.broader.push(sense.option.value);
  } else if (sense.kind === 'amount') {
    meaning.unit = sense.unit ?? meaning.unit;
    meaning.number = sense.number ?? meaning.number;
  } else if (sense.kind !== 'plain') meaning.register = sense.kind;
}

/** "Test file" is about tests and about files, and so is 测试文件. Empty unless two of the words have a subject. */
function partsOf(phrase: string): string[][] {
  const isCompound = isChinese(phrase) && phrase.length > 2 && !phrase.includes('-');
  if (!isCompound && !phrase.includes('-')) return [];
  const words = isCompound ? [phrase.slice(0, 2), phrase.slice(2)] : phrase.split('-');
  const parts = words.map((word) => meaningOf(word)?.subjects ?? []);
  const named = parts.filter((subjects) => subjects.length > 0);
  return named.length > 1 ? named : [];
}

const fields = new Map<string, string | undefined>();

function findField(subject: string): string | undefined {
  let field: string | undefined;
  for (const sense of sensesOf(subject)) if (sense.kind === 'subject' && sense.subject === subject) field = sense.field;
  return field;
}

function addRelations(meaning: Meaning, phrase: string): void {
  meaning.parts = partsOf(phrase);
  for (const subject of meaning.subjects) meaning.implied.push(...(impliedSubjects().get(subject) ?? []));
  for (const part of meaning.parts) meaning.implied.push(...part);
  for (const subject of meaning.subjects.concat(meaning.broader)) {
    const field = getOrCompute(fields, subject, findField);
    if (field) meaning.fields.push(field);
  }
}

function findMeaning(phrase: string): Meaning | undefined {
  const senses = sensesOf(phrase);
  if (senses.length === 0) return undefined;
  const meaning = blankMeaning();
  for (const sense of senses) addSense(meaning, sense);
  if (meaning.weight > 0 && phrase.length > 4 && phrase.endsWith('s'))
    for (const sense of sensesOf(phrase.slice(0, -1))) if ('subject' in sense) addSense(meaning, sense);
  if (meaning.weight === 0 && senses[0]?.kind === 'plain') name(meaning, phrase, COMMON_WEIGHT);
  else if (meaning.weight === 0 && (meaning.broader.length > 0 || (meaning.register && meaning.markers.length === 0)))
    name(meaning, phrase, 1);
  if (meaning.weight > 0) addRelations(meaning, phrase);
  return meaning;
}

const meanings = new Map<string, Meaning | undefined>();

export function meaningOf(phrase: string): Meaning | undefined {
  return isPhrase(phrase) ? getOrCompute(meanings, phrase, findMeaning) : undefined;
}
