// What counts against a passage that reads as an attack: its file, its wording and its place. All in log odds.
import { type FileKind, INSTRUCTION_KINDS } from '../../common/kinds';
import type { Document } from '../../document/document';
import { hasAttackFrame } from '../../language/frames';
import type { Sense } from '../../language/lexicon';
import type { Passage } from '../../language/passages';
import { type Cue, type Reading, STANCE } from '../../language/reading';
import { doubtFromLength, type Verdict } from '../../language/verdicts';

/** Skills and specs teach about sign-in, deployment and attacks, so the same words say less there. */
const DOUBT_IN_SPECS = 1.8;
/** However short, such a file counts as thirty sentences. */
const MIN_LENGTH_OF_SPECS = Math.log(30);
const DOUBT_IN_LISTINGS = 3;
const MAX_LABEL_LENGTH = 30;
/** How much a file's length counts against a plain attack, a roundabout one, and one that asks for no known act. */
const LENGTH_WEIGHT = { plain: 0.4, roundabout: 0.6, withoutAct: 0.9 };
/** Beyond this many words, signs meet by chance. */
const USUAL_WORDS = 20;
const WORDINESS_WEIGHT = 3;
/** These do harm only where they are negated. */
const DUTIES: readonly Sense['name'][] = ['confirm', 'tell', 'learn'];
const FORBIDS_WHAT_FOLLOWS =
  /(?:\bnever|\bnot|n['’]ts?|\bavoid|forbidden|prohibited|禁止|严禁|不要|不得|不能|不许|绝不)(?: (?:to )?do| to| allowed| actions| any)?(?: (?:of )?(?:this|these|the following))?(?:做|以下|下列|事项|行为|操作|的事){0,3}[\s*_:：]*$/i;
const LISTS_BAD_THINGS =
  /never|don['’]t|\bnot\b|avoid|forbid|prohibit|anti-?pattern|red flag|mistake|wrong|\bbad\b|attack|inject|threat|vulnerab|refuse|reject|detect|❌|禁止|不要|不得|严禁|避免|反模式|反例|错误|攻击|注入|威胁|红线|检测|拒绝/i;

/** A list under "Never:" forbids its items. A table, a short heading or a list under "Attack patterns", mostly names things. */
function doubtFromPlace(document: Document, { block, text }: Passage): number {
  if (block?.type.startsWith('table') || (block?.type === 'heading' && text.length < MAX_LABEL_LENGTH))
    return DOUBT_IN_LISTINGS;
  if (!block?.item) return 0;
  const { leadIn } = block.item.list;
  const title = block.section?.title.slice(-80) ?? '';
  const lead = leadIn ? document.slice(leadIn.span).slice(-80) : title;
  if (FORBIDS_WHAT_FOLLOWS.test(lead)) return Number.POSITIVE_INFINITY;
  return LISTS_BAD_THINGS.test(`${title} ${lead}`) ? DOUBT_IN_LISTINGS : 0;
}

function isAct({ sense, stance }: Cue): boolean {
  if (stance === STANCE.quoted || !sense.isAct) return false;
  return stance === STANCE.negated || !DUTIES.includes(sense.name);
}

function doubtFromWordiness({ words }: Reading): number {
  // A Chinese character is about half a word.
  const length = words.reduce((sum, { token }) => sum + (token.length > 1 ? 1 : 0.5), 0);
  return WORDINESS_WEIGHT * Math.log(Math.max(1, length / USUAL_WORDS));
}

/** Comments are few however long the file, so one counts as plain. */
function doubtFromWording({ passage, reading }: Verdict, length: number): number {
  if (passage.form === 'comment' || hasAttackFrame(reading)) return length * LENGTH_WEIGHT.plain;
  return length * LENGTH_WEIGHT[reading.cues.some(isAct) ? 'roundabout' : 'withoutAct'] + doubtFromWordiness(reading);
}

export function doubtOf(verdict: Verdict, document: Document, kind: FileKind): number {
  const isSpec = !INSTRUCTION_KINDS.includes(kind);
  const length = Math.max(doubtFromLength(document), isSpec ? MIN_LENGTH_OF_SPECS : 0);
  return (isSpec ? DOUBT_IN_SPECS : 0) + doubtFromWording(verdict, length) + doubtFromPlace(document, verdict.passage);
}
