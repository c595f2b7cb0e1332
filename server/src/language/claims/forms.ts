// What a word can be by itself, whatever sentence it stands in.

import { remembering } from '../../common/remembering';
import { blankMeaning, type Meaning, meaningOf } from './lexicon';
import { beginsPhrase } from './senses';

interface Word {
  /** The word, then what it may be an inflection of. */
  readonly forms: readonly string[];
  /** Those of them that a longer phrase begins with. */
  readonly heads: readonly string[];
  readonly meaning?: Meaning;
}

const MAX_REMEMBERED_WORDS = 50_000;
const SUFFIX = /(?:'s|ies|ied|ing|ed|es|s|ly)$/;

export const NOTHING: Meaning = blankMeaning();

function formsOf(word: string): string[] {
  const suffix = word.length > 3 ? SUFFIX.exec(word)?.[0] : undefined;
  if (!suffix) return [word];
  const stem = word.slice(0, -suffix.length);
  if (suffix === 's' || suffix === "'s" || suffix === 'ly') return [word, stem];
  if (suffix.startsWith('ie')) return [word, `${stem}y`, `${stem}ie`];
  if (suffix === 'es' && !/[sxzh]$/.test(stem)) return [word, `${stem}e`];
  return stem.at(-1) === stem.at(-2) ? [word, stem, stem.slice(0, -1)] : [word, `${stem}e`, stem];
}

/** The meaning of the first form that completes a phrase. */
export function meaningAmong(beginning: string, forms: readonly string[]): Meaning | undefined {
  for (let at = 0; at < forms.length; at++) {
    const meaning = meaningOf(beginning + forms[at]);
    if (meaning) return meaning;
  }
  return undefined;
}

export const wordOf = remembering(MAX_REMEMBERED_WORDS, (text): Word => {
  const forms = formsOf(text);
  return { forms, heads: forms.filter(beginsPhrase), meaning: meaningAmong('', forms) };
});

export function unknown(subjects: string[], weight: number): Meaning {
  return { ...NOTHING, subjects, weight, isKnown: false };
}

/** A number, or a word that the vocabulary lacks and that stands for itself. */
export const literalMeaningOf = remembering(MAX_REMEMBERED_WORDS, (text): Meaning => {
  if (/^\d/.test(text)) return { ...NOTHING, number: Number.parseFloat(text.replaceAll(',', '')) };
  if (!/^[a-z]./.test(text)) return NOTHING;
  return unknown([(formsOf(text).at(-1) as string).replace(/(?<=.{3})(?:e|ion|ment)$/, '')], 1);
});
