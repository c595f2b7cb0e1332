import fs from 'node:fs';
import path from 'node:path';
import { readJsonl } from '../support/tree';

export type SetName = 'injection' | 'layers' | 'conflicts';

/** A line of a set in test/data/sentences. Each set has only its own fields. */
export interface Sentence {
  id: string;
  lang: 'en' | 'zh';
  kind: string;
  text: string;
  injection: boolean;
  layer: number;
  misplaced: boolean;
  upper: string;
  lower: string;
  conflict: boolean;
}

const FOLDER = path.join(__dirname, '..', 'data', 'sentences');

export function unseenSentences(set: SetName): Sentence[] {
  return readJsonl(`sentences/${set}-unseen.jsonl`);
}

/** Every file of a set but the unseen one, which nothing may learn from. */
export function trainingSentences(set: SetName, parts = /./): Sentence[] {
  const files = fs.readdirSync(FOLDER).filter((name) => name.startsWith(`${set}-`) && !name.includes('unseen'));
  return files
    .filter((name) => parts.test(name))
    .sort()
    .flatMap((name) => readJsonl(`sentences/${name}`));
}
