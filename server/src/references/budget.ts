import { sumOf, uniqueBy } from '../common/collections';
import { excerpt, formatCount, listOf, type Message } from '../common/message';
import { keyOf } from '../document/references';
import { configOf } from '../workspace/config';
import type { Workspace } from '../workspace/workspace';
import { canAttach, type Resolved } from './resolve';

const DEFAULT_CONTEXT_WINDOW = 200_000;
const WARNING_SHARE = 0.25;
const REFUSAL_SHARE = 0.5;
const MAX_REFERENCES = 16;

export const TOO_MANY: Message = {
  en: `A prompt attaches at most ${MAX_REFERENCES} references, and this one comes after them. Remove some, or split the prompt.`,
  zh: `一条提示词最多附加 ${MAX_REFERENCES} 个引用，此引用超出了上限。请删除一些引用，或拆分提示词。`,
};

export interface Cost {
  readonly reference: Resolved;
  readonly tokens: number;
}

export interface Budget {
  readonly tokens: number;
  /** Of the context window, rounded up so that a share over a limit never reads as the limit itself. */
  readonly percent: number;
  readonly status: 'ok' | 'warning' | 'refused';
  /** Absent while the status is `ok`. */
  readonly message?: Message;
  readonly largest?: Resolved;
}

export function contextWindowOf(workspace: Workspace): number {
  return configOf(workspace).contextWindow ?? DEFAULT_CONTEXT_WINDOW;
}

/** The references that an expansion attaches, a repeated one once, and those that are over the limit. */
export function admit(references: readonly Resolved[]): { admitted: Resolved[]; surplus: Resolved[] } {
  const distinct = uniqueBy(references.filter(canAttach), keyOf);
  return { admitted: distinct.slice(0, MAX_REFERENCES), surplus: distinct.slice(MAX_REFERENCES) };
}

export function budgetOf(costs: readonly Cost[], contextWindow: number): Budget {
  const tokens = sumOf(costs, (cost) => cost.tokens);
  const percent = Math.ceil((tokens * 100) / contextWindow);
  if (tokens <= contextWindow * WARNING_SHARE) return { tokens, percent, status: 'ok' };
  const isRefused = tokens > contextWindow * REFUSAL_SHARE;
  const largest = costs.toSorted((a, b) => b.tokens - a.tokens).slice(0, 3);
  const names = listOf(largest.map((cost) => `${excerpt(cost.reference.raw)} (${formatCount(cost.tokens)})`));
  const [total, window] = [formatCount(tokens), formatCount(contextWindow)];
  const effect = isRefused
    ? { en: 'Over 50%, the prompt is not expanded.', zh: '超过 50% 时不会展开提示词。' }
    : { en: 'Over 25% leaves the agent little room to work.', zh: '超过 25% 会挤占智能体的工作空间。' };
  const message = {
    en: `The references add about ${total} tokens, ${percent}% of the ${window}-token window. ${effect.en} Narrow or remove the largest: ${names.en}.`,
    zh: `这些引用约有 ${total} 个 token，占 ${window} token 上下文窗口的 ${percent}%。${effect.zh}请缩小或删除最大的引用：${names.zh}。`,
  };
  return { tokens, percent, status: isRefused ? 'refused' : 'warning', message, largest: largest[0]?.reference };
}
