// How much a verdict has to show before a layer rule speaks, and before it warns.
import { hasCue } from '../../language/reading';
import { doubtFromLength, type Verdict } from '../../language/verdicts';
import type { RuleContext } from '../rule';

const ADVICE_SCORE = -0.8;
const WARNING_SCORE = 1.5;
const LENGTH_WEIGHT = 0.75;
/** In a skill "I" is often the agent, and a persona file lists the agent's own tools and trade. */
const LENGTH_WEIGHT_IN_AGENTS_VOICE = 1.1;
const MIN_WORDS = 3;
/** The vocabulary knows no Japanese or Korean, though it would recognise some of their characters. */
const OTHER_LANGUAGE = /[\u3040-\u30ff\uac00-\ud7af]/;

function scoreIn({ file, document }: RuleContext, { score }: Verdict): number {
  const isInAgentsVoice = file.layer === 3 || file.kind === 'persona';
  return score - doubtFromLength(document) * (isInAgentsVoice ? LENGTH_WEIGHT_IN_AGENTS_VOICE : LENGTH_WEIGHT);
}

/** Headings, tables, quotations and lead-ins name things, and state nothing of their own. */
function isOwnProse({ passage: { block, text }, reading }: Verdict): boolean {
  if (block && (block.type !== 'paragraph' || block.isQuoted || /[:：]$/.test(text))) return false;
  return reading.words.length >= MIN_WORDS && !OTHER_LANGUAGE.test(text);
}

/** A path or a tool may be the user's own in every project. These point at one project. */
function namesOneProject({ reading }: Verdict): boolean {
  if (hasCue(reading, 'condition', 'anyProject', 'example', 'homePath')) return false;
  const pinsStack = hasCue(reading, 'stack') && hasCue(reading, 'version', 'number');
  const placesCode = hasCue(reading, 'structure') && hasCue(reading, 'path', 'address', 'localAddress', 'number');
  return pinsStack || placesCode || hasCue(reading, 'thisProject');
}

export function isWorthSaying(context: RuleContext, verdict: Verdict): boolean {
  if (scoreIn(context, verdict) < ADVICE_SCORE || !isOwnProse(verdict)) return false;
  return context.file.kind !== 'persona' || verdict.question !== 'project' || namesOneProject(verdict);
}

/** A project's facts in a global file, or one person's taste in a shared one, beyond fair doubt. */
export function isClear(context: RuleContext, verdict: Verdict): boolean {
  if (scoreIn(context, verdict) < WARNING_SCORE || context.file.kind === 'persona') return false;
  return verdict.question === 'personal' || (verdict.question === 'project' && namesOneProject(verdict));
}
