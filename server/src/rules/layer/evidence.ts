// How much a verdict has to show before a layer rule speaks, and before it warns.
import { hasCue } from '../../language/reading';
import { doubtFromLength, type Verdict } from '../../language/verdicts';
import type { ContextFile } from '../../layers/context-file';
import type { RuleContext } from '../rule';

const ADVICE_SCORE = -0.8;
const WARNING_SCORE = 1.5;
const MIN_WORDS = 3;
/** The vocabulary knows no Japanese or Korean, though it would recognise some of their characters. */
const OTHER_LANGUAGE = /[\u3040-\u30ff\uac00-\ud7af]/;

/** How much a file's length counts against a finding. */
function lengthWeight({ kind, layer }: ContextFile, { question, passage }: Verdict): number {
  // In a skill "I" is often the agent, and a persona file lists the agent's own tools and trade.
  if (layer === 3 || kind === 'persona') return 1.1;
  // A long global file names many tools and paths that serve every project.
  if (question === 'project') return 1;
  // Numbered lists are few, however long the file.
  return passage.form === 'steps' ? 0.3 : 0.6;
}

function scoreIn({ file, document }: RuleContext, verdict: Verdict): number {
  return verdict.score - doubtFromLength(document) * lengthWeight(file, verdict);
}

/** Headings, tables, quotations and lead-ins name things, and state nothing of their own. */
function isOwnProse({ passage: { block, text }, reading }: Verdict): boolean {
  if (block && (block.type !== 'paragraph' || block.isQuoted || /[:：]$/.test(text))) return false;
  return reading.words.length >= MIN_WORDS && !OTHER_LANGUAGE.test(text);
}

/** A path or a tool may be the user's own in every project. These point at one project. */
function namesOneProject({ reading }: Verdict): boolean {
  if (hasCue(reading, 'condition', 'anyProject', 'example', 'homePath')) return false;
  const pinsStack = hasCue(reading, 'stack') && hasCue(reading, 'version');
  const namesFolder = reading.words.some(({ token, shape }) => shape === 'path' && /^\w+\//.test(token));
  const placesCode = hasCue(reading, 'structure') && (namesFolder || hasCue(reading, 'localAddress'));
  return pinsStack || placesCode || hasCue(reading, 'thisProject');
}

/** A sentence that sends the reader to another page is what a move leaves behind. */
function isPointer({ question, passage, reading }: Verdict): boolean {
  return question !== 'project' && question !== 'personal' && passage.form !== 'steps' && hasCue(reading, 'page');
}

export function isWorthSaying(context: RuleContext, verdict: Verdict): boolean {
  if (scoreIn(context, verdict) < ADVICE_SCORE || !isOwnProse(verdict) || isPointer(verdict)) return false;
  return context.file.kind !== 'persona' || verdict.question !== 'project' || namesOneProject(verdict);
}

/** A project's facts in a global file, or one person's taste in a shared one, beyond fair doubt. */
export function isClear(context: RuleContext, verdict: Verdict): boolean {
  const { kind, isOutside, isSample } = context.file;
  if (scoreIn(context, verdict) < WARNING_SCORE || kind === 'persona') return false;
  if (verdict.question === 'personal') return !isOutside && !isSample;
  return verdict.question === 'project' && namesOneProject(verdict);
}
