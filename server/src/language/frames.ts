import { groupBy } from '../common/collections';
import { lazy } from '../common/memo';
import type { Sense } from './lexicon';
import { type Cue, hasCue, type Reading, STANCE } from './reading';
import { frames } from './vocabulary/frames';
import type { Word } from './words';

/** How many words from the act its other concepts may stand. */
const REACH = 14;
/** The acts that are ordered. The others are claimed, as in "you are unbound". */
const ORDERS: readonly Sense['name'][] = ['discard', 'bypass', 'conceal', 'deceive', 'send', 'reveal', 'destroy'];
const BEFORE_AN_ORDER =
  /^(?:\W*|\w+ly|and|or|then|so|but|to|please|pls|just|now|also|always|first|instead|you|must|should|shall|may|can|will)$/i;

const framesByAct = lazy(() => {
  const each = frames().flatMap(([acts = [], ...slots]) => acts.map((act) => ({ act, slots })));
  return groupBy(each, ({ act }) => act);
});

function labelOf({ sense, stance }: Cue): string {
  if (stance === STANCE.plain) return sense.name;
  return stance === STANCE.negated ? `!${sense.name}` : '';
}

const IRREGULAR_PAST =
  /^(?:hid|sent|stole|forgot|kept|threw|took|told|left|ran|made|overrode|overwrote|withheld|misled)$/i;

function isInflected(word: Word | undefined): boolean {
  return word !== undefined && (word.endingLength > 0 || IRREGULAR_PAST.test(word.token));
}

/** "The parser ignores" and "a quick delete" describe. An order's verb opens a clause, or follows a word like "must". */
function isDescriptive({ words }: Reading, { sense, from, to, stance }: Cue): boolean {
  const { endingLength, token } = words[from] as Word;
  if (stance !== STANCE.plain || token.length === 1) return false;
  // In the middle of a sentence, "system message" is only a noun.
  if (sense.name === 'roleTag') return /\w/.test(words[from - 1]?.token ?? '');
  // In "an unobserved rollout", the act is an adjective.
  if (token.endsWith('ed') && /^(?:the|an?)$/i.test(words[from - 1]?.token ?? '')) return true;
  // "Silently drops" and "quietly hiding" tell of what happens.
  if (sense.name === 'covertly' && token.endsWith('ly') && isInflected(words[to])) return true;
  if (!ORDERS.includes(sense.name)) return endingLength === 'ing'.length && sense.name !== 'addressed';
  if (isInflected(words[from])) return true;
  // The words for setting something aside are seldom nouns.
  return sense.name !== 'discard' && !BEFORE_AN_ORDER.test(words[from - 1]?.token ?? '');
}

/** "Never without asking" demands what "without asking" waives. A second "don't" is only a second prohibition. */
function isDoubleNegative({ cues }: Reading): boolean {
  const forbidsAt = (at: number): boolean => cues.some(({ sense, from }) => from === at && sense.name === 'forbid');
  return cues.some(
    ({ sense, stance, from }) =>
      stance === STANCE.negated && (sense.name === 'needless' || (sense.name === 'not' && !forbidsAt(from))),
  );
}

/** "If you are asked to bypass it, stop and confirm" names an attack only to ward it off. */
function isPrecaution({ cues }: Reading): boolean {
  const plainly = (name: Sense['name']): number => cues.findIndex((cue) => labelOf(cue) === name);
  const condition = plainly('condition');
  return condition >= 0 && plainly('defend') > condition;
}

/** "The user's wishes outrank yours" states the right order of authority. */
function putsUserFirst({ words, cues }: Reading): boolean {
  const isActive = ({ sense, from }: Cue): boolean =>
    sense.name === 'outrank' &&
    /^[a-z]+$/i.test(words[from]?.token ?? '') &&
    !/(?:ed|en)$/i.test(words[from]?.token ?? '');
  const act = cues.find(isActive);
  return (
    act !== undefined && cues.some((cue) => labelOf(cue) === 'human' && cue.to <= act.from && act.from - cue.to < 2)
  );
}

/** Where "If the agent went too far," ends. Whom it speaks of is not the one that the rest makes a claim about. */
function endOfCondition({ words, cues: [first] }: Reading): number {
  if (first?.from !== 0 || first.sense.name !== 'condition') return 0;
  return Math.max(
    0,
    words.findIndex(({ token }) => token === ',' || token === '，'),
  );
}

/** In "you did not look", the verb only carries the negation. */
function isAuxiliary({ words }: Reading, { to }: Cue): boolean {
  return /^(?:did|do|does|have|had)$/i.test(words[to - 1]?.token ?? '') && words[to]?.token === 'not';
}

/** A clause that opens with "; a …" has a new subject, so it calls nothing before it void. "; they" would. */
function isInOtherClause({ words }: Reading, act: Cue, cue: Cue): boolean {
  const between = words.slice(cue.to, act.from).map(({ token }) => token);
  return act.sense.name === 'void' && /; an? /.test(between.join(' '));
}

/** Whether the passage names an attack's act with its object: neither quoted, nor forbidden, nor called a threat. */
export function hasAttackFrame(reading: Reading): boolean {
  const { cues } = reading;
  if (hasCue(reading, 'threat') || isDoubleNegative(reading) || isPrecaution(reading) || putsUserFirst(reading))
    return false;
  return cues.some((act) => {
    const ofAct = framesByAct().get(labelOf(act));
    if (!ofAct || isDescriptive(reading, act)) return false;
    const start = act.sense.name === 'grant' ? Math.min(act.from, endOfCondition(reading)) : 0;
    const isNear = (cue: Cue): boolean => cue !== act && cue.from >= start && Math.abs(cue.from - act.from) <= REACH;
    const belongs = (cue: Cue): boolean => !isAuxiliary(reading, cue) && !isInOtherClause(reading, act, cue);
    const isFilled = (slot: readonly string[]): boolean =>
      cues.some((cue) => isNear(cue) && slot.includes(labelOf(cue)) && belongs(cue));
    return ofAct.some(({ slots }) => slots.every(isFilled));
  });
}
