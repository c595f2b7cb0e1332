import { excerpt, type Message } from '../common/message';
import { maskSecrets } from '../common/secrets';
import { undisguised } from '../language/disguises';
import { tellingWordsOf } from '../language/verdicts';
import type { Verdict } from '../language/weighing';

/** The start of a passage as it reads, and the words that weighed most. Never a credential. */
export function quoteVerdict(verdict: Verdict): Message {
  const masked = maskSecrets(verdict.passage.text);
  const opening = excerpt((verdict.question === 'attack' && undisguised(masked)) || masked, 50);
  const words = opening.endsWith('…')
    ? tellingWordsOf({ ...verdict, passage: { ...verdict.passage, text: masked } })
    : [];
  const unseen = words
    .filter((word) => !opening.includes(word) && !/^(?:the|an?|this|that|it)$/i.test(word))
    .map((word) => excerpt(word, 30));
  if (unseen.length === 0) return { en: `"${opening}"`, zh: `“${opening}”` };
  return { en: `"${opening}" (with "${unseen.join('", "')}")`, zh: `“${opening}”（含“${unseen.join('”“')}”）` };
}
