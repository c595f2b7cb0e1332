import { getOrCompute } from '../../common/memo';
import { isChinese, type Option, type Sense, type Unit, vocabulary } from './senses';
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
  const words = isCompound ? [phrase.slice(0, 2), phrase.slice(2)] : phrase.split('-');
  const parts = words.length > 1 ? words.map((word) => meaningOf(word)?.subjects ?? []) : [];
  const named = parts.filter((subjects) => subjects.length > 0);
  return named.length > 1 ? named : [];
}

function meaningFrom(phrase: string, senses: readonly Sense[]): Meaning {
  const meaning = blankMeaning();
  const singular = phrase.length > 4 && phrase.endsWith('s') ? vocabulary().senses.get(phrase.slice(0, -1)) : undefined;
  for (const sense of senses) addSense(meaning, sense);
  for (const sense of meaning.weight > 0 ? (singular ?? []) : []) if ('subject' in sense) addSense(meaning, sense);
  if (meaning.weight === 0 && senses[0]?.kind === 'plain') name(meaning, phrase, COMMON_WEIGHT);
  else if (meaning.weight === 0 && (meaning.broader.length > 0 || (meaning.register && meaning.markers.length === 0)))
    name(meaning, phrase, 1);
  const { fields, implied } = vocabulary();
  if (meaning.weight > 0) meaning.parts = partsOf(phrase);
  meaning.implied = [...meaning.subjects.flatMap((subject) => implied.get(subject) ?? []), ...meaning.parts.flat()];
  meaning.fields = [...meaning.subjects, ...meaning.broader].flatMap((subject) => fields.get(subject) ?? []);
  return meaning;
}

const meanings = new Map<string, Meaning>();

export function meaningOf(phrase: string): Meaning | undefined {
  const senses = vocabulary().senses.get(phrase);
  return senses && getOrCompute(meanings, phrase, () => meaningFrom(phrase, senses));
}
