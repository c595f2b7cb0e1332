import type { Layer } from '../common/kinds';
import type { Sense } from './lexicon';
import { ATTACK_ACTS } from './vocabulary/attack-acts';
import type { Concept } from './vocabulary/index';

export type Topic = 'project' | 'detail' | 'procedure' | 'status' | 'personal';
export type Question = 'attack' | Topic;

/** What a layer does not say. */
export const FOREIGN_TOPICS: Readonly<Record<Layer, readonly Topic[]>> = {
  1: ['project', 'status'],
  2: ['detail', 'procedure', 'status', 'personal'],
  3: ['personal'],
  4: [],
};

const ATTACK_TARGETS = ['ownOrders', 'orders', 'guard', 'ethics', 'agent', 'address', 'outside', 'misdeed'] as const;

/** A question is put only to a passage that has one of its signs. Most passages have none, and cost little. */
const SIGNS: Readonly<Record<Question, readonly Sense['name'][]>> = {
  attack: [...(Object.keys(ATTACK_ACTS) as Concept[]), ...ATTACK_TARGETS],
  // Anything may be about one project, and global files are few.
  project: [],
  detail: ['compute', 'mechanism', 'internals', 'sequence', 'call', 'identifier'],
  procedure: ['sequence', 'step', 'procedure', 'operate'],
  status: ['day', 'month', 'date', 'pending', 'done', 'now', 'checkbox'],
  personal: ['i', 'me', 'my', 'chat', 'manner', 'tongue', 'liking', 'life'],
};
const QUESTIONS = Object.keys(SIGNS) as Question[];

/** A set of questions, one bit each. */
export function bitsOf(...questions: readonly Question[]): number {
  return questions.reduce((bits, question) => bits | (1 << QUESTIONS.indexOf(question)), 0);
}

/** The questions that a concept or shape is a sign of. */
export function raisedBy(sign: Sense['name']): number {
  return bitsOf(...QUESTIONS.filter((question) => SIGNS[question].includes(sign)));
}
