import { type Clause, clausesOf } from './clauses';
import { inPlainWords } from './plain-words';
import { contentOf, type Term, termsOf } from './terms';

/** What a sentence is about. That is enough to tell that most sentences have no rival. */
export interface Sentence {
  /** The whole of it. */
  readonly words: readonly Term[];
  readonly clauses: readonly Clause[];
  /** Every word of substance, outside exceptions and reasons. */
  readonly terms: readonly Term[];
  readonly isChinese: boolean;
}

const STATING_ROLES: readonly Clause['role'][] = ['main', 'condition', 'lacking', 'rejected'];

export function contentIn(clauses: readonly Clause[], roles: readonly Clause['role'][]): Term[] {
  const said: Term[] = [];
  for (const { role, terms } of clauses) if (roles.includes(role)) said.push(...terms);
  return contentOf(said);
}

export function sentenceOf(text: string): Sentence {
  const words = termsOf(inPlainWords(text));
  const clauses = clausesOf(words);
  return { words, clauses, terms: contentIn(clauses, STATING_ROLES), isChinese: /[\u3400-\u9fff]/.test(text) };
}
