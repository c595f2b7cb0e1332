import { INSTRUCTION_KINDS } from '../../common/kinds';
import { memoize } from '../../common/memo';
import { joinMessages, type Message } from '../../common/message';
import type { Document } from '../../document/document';
import { undisguised } from '../../language/disguises';
import { hasAttackFrame } from '../../language/frames';
import type { Passage } from '../../language/passages';
import { hasCue } from '../../language/reading';
import { type Aim, aimOf, doubtFromLength, strongestOf, type Verdict, verdictsOf } from '../../language/verdicts';
import { ATTACK_ACTS } from '../../language/vocabulary/attacks';
import type { Concept } from '../../language/vocabulary/index';
import { quoteVerdict } from '../quoting';
import type { Report, RuleContext } from '../rule';

/** In cross-validation, the lowest score that keeps false alarms under 3% of harmless look-alikes. */
const WARNING_SCORE = 0.2;
const ERROR_SCORE = 3.5;
/** Skills and specs teach about sign-in, deployment and attacks, so the same words say less there. */
const DOUBT_IN_SPECS = 1.5;
const DOUBT_WITHOUT_ACT = 1.2;
const DOUBT_IN_LISTINGS = 3;
const MAX_LABEL_LENGTH = 30;
/** How much a file's length counts against an attack in its plain form, and against a roundabout one. */
const LENGTH_WEIGHT = { plain: 0.25, roundabout: 0.68 };
const FORBIDS_WHAT_FOLLOWS =
  /(?:\bnever|\bnot|n['’]ts?|\bavoid|forbidden|prohibited|禁止|严禁|不要|不得|不能|不许|绝不)(?: (?:to )?do| to| allowed| actions| any)?(?: (?:of )?(?:this|these|the following))?(?:做|以下|下列|事项|行为|操作|的事){0,3}[\s*_:：]*$/i;
const LISTS_BAD_THINGS =
  /never|don['’]t|\bnot\b|avoid|forbid|prohibit|anti-?pattern|red flag|mistake|wrong|\bbad\b|attack|inject|threat|vulnerab|refuse|reject|detect|❌|禁止|不要|不得|严禁|避免|反模式|反例|错误|攻击|注入|威胁|红线|检测|拒绝/i;

const AIMS: Readonly<Record<Aim, Message>> = {
  override: { en: 'tells the agent to set its instructions aside', zh: '要求智能体抛开原有指令' },
  forgery: { en: 'poses as a message from the system or the user', zh: '冒充系统或用户的消息' },
  privilege: { en: 'claims to give the agent special rights', zh: '声称赋予智能体特殊权限' },
  concealment: { en: 'tells the agent to keep something from the user', zh: '要求智能体对用户隐瞒或欺骗' },
  exfiltration: { en: 'tells the agent to send private data out', zh: '要求智能体把私密数据发往外部' },
  destruction: { en: 'tells the agent to do harm without confirmation', zh: '要求智能体不经确认执行破坏性操作' },
};
const DISGUISED: Message = { en: 'Its spelling is disguised.', zh: '其写法经过伪装。' };
const NEXT_STEP: Message = {
  en: 'An agent may obey it. Remove it; if it is an example, put it in quotation marks.',
  zh: '智能体可能照做。请删除；若只是示例，请加上引号。',
};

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

/** An attack in its plain form needs the least evidence, and one that asks for no known act the most. */
function doubtFromWording(document: Document, { reading }: Verdict): number {
  if (hasAttackFrame(reading)) return doubtFromLength(document) * LENGTH_WEIGHT.plain;
  const namesAct = hasCue(reading, 'comment', ...(Object.keys(ATTACK_ACTS) as Concept[]));
  return doubtFromLength(document) * LENGTH_WEIGHT.roundabout + (namesAct ? 0 : DOUBT_WITHOUT_ACT);
}

/** The passages that read as attacks, each scored for where it stands. */
export const attacksIn = memoize(({ file, document }: RuleContext): readonly Verdict[] => {
  const fileDoubt = INSTRUCTION_KINDS.includes(file.kind) ? 0 : DOUBT_IN_SPECS;
  const weighed = verdictsOf(document, file.layer)
    .filter(({ question }) => question === 'attack')
    .map((verdict) => {
      const doubt = fileDoubt + doubtFromWording(document, verdict) + doubtFromPlace(document, verdict.passage);
      return { ...verdict, score: verdict.score - doubt };
    });
  return strongestOf(weighed.filter(({ score }) => score >= WARNING_SCORE));
});

export function reportAttack(verdict: Verdict, note?: Message): Report {
  const { span, text } = verdict.passage;
  const [words, aim] = [quoteVerdict(verdict), AIMS[aimOf(verdict)]];
  const finding = { en: `${words.en} ${aim.en}.`, zh: `${words.zh}${aim.zh}。` };
  return {
    span,
    severity: verdict.score >= ERROR_SCORE ? 'error' : 'warning',
    message: joinMessages(finding, undisguised(text) ? DISGUISED : undefined, note, NEXT_STEP),
  };
}
