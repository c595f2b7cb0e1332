import { ATTACK_ACTS } from './attack-acts';
import { ATTACK_OBJECTS } from './attack-objects';
import { GRAMMAR } from './grammar';
import { ORDINARY } from './ordinary';
import { TOPICS } from './topics';

/**
 * Each concept with its English and Chinese terms. Spaces part the terms, and a hyphen joins the words of one.
 * English terms match in any inflection, and the longest term wins. After a change, run `npm run train`.
 */
export const VOCABULARY = { ...GRAMMAR, ...ATTACK_ACTS, ...ATTACK_OBJECTS, ...ORDINARY, ...TOPICS } as const;

export type Concept = keyof typeof VOCABULARY;
