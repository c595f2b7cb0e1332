import type { Layer } from '../../common/kinds';
import { memoize } from '../../common/memo';
import { joinMessages, type Message } from '../../common/message';
import type { Span } from '../../common/span';
import type { Document } from '../../document/document';
import type { Topic } from '../../language/questions';
import { strongestOf, verdictsOf } from '../../language/verdicts';
import type { Verdict } from '../../language/weighing';
import { moveFixes } from '../move-fixes';
import { quoteVerdict } from '../quoting';
import type { Report, RuleContext } from '../rule';
import { isClear, isWorthSaying } from './evidence';

/** Sentences on one topic that stand together, and the one that shows it best. */
interface Stretch {
  readonly span: Span;
  readonly best: Verdict;
  readonly weight: number;
}

/** Advice is for the heaviest stretch only. The next one shows once that has moved. */
const MAX_ADVICE_PER_FILE = 1;
const HAS_WORDS = /[A-Za-z\u3400-\u9fff]/;

function stretchesOf(document: Document, verdicts: readonly Verdict[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const verdict of verdicts) {
    const { span } = verdict.passage;
    const last = stretches.at(-1);
    const weight = Math.max(verdict.score, 0.1);
    if (last?.best.question === verdict.question && !HAS_WORDS.test(document.text.slice(last.span.end, span.start))) {
      const best = verdict.score > last.best.score ? verdict : last.best;
      stretches[stretches.length - 1] = {
        span: { start: last.span.start, end: span.end },
        best,
        weight: last.weight + weight,
      };
    } else stretches.push({ span, best: verdict, weight });
  }
  return stretches;
}

const misplacedIn = memoize((context: RuleContext): readonly Stretch[] => {
  const { file, document } = context;
  const isAllowed = ({ question }: Verdict): boolean =>
    question === 'attack' || (question === 'personal' && file.kind === 'local');
  const foreign = verdictsOf(document, file.layer).filter(
    (verdict) => !isAllowed(verdict) && isWorthSaying(context, verdict),
  );
  const stretches = stretchesOf(document, strongestOf(foreign));
  const advice = stretches.filter(({ best }) => !isClear(context, best)).sort((a, b) => b.weight - a.weight);
  return [...stretches.filter(({ best }) => isClear(context, best)), ...advice.slice(0, MAX_ADVICE_PER_FILE)];
});

/** `explanation` continues a sentence that starts with the quoted words. */
export function* reportMisplaced(
  context: RuleContext,
  topic: Topic,
  home: Layer,
  explanation: Message,
): Iterable<Report> {
  for (const { span, best } of misplacedIn(context)) {
    if (best.question !== topic) continue;
    yield {
      span,
      severity: isClear(context, best) ? 'warning' : 'info',
      message: joinMessages(quoteVerdict(best), explanation),
      fixes: moveFixes(context, span, home),
    };
  }
}
