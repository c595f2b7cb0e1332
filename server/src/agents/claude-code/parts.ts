import { formatCount, type Message } from '../../common/message';
import type { Workspace } from '../../workspace/workspace';
import type { Part, When } from '../agent';
import { WHY, whyImported } from '../steps/parts';
import { keepOnly, lengthToLastLine, type PartText, type SentText, whole } from '../steps/sent-text';
import type { RuleEntry } from './rules';
import { textOf } from './text';

const DEFAULT_WINDOW = 1_000_000;
const SMALL_WINDOW = 200_000;
const MAX_NESTED_AGENTS_MD = 100_000;
/** With the line that names the file. */
const PREVIEW_LENGTH = 2_000;

export const isSmallModel = (window = DEFAULT_WINDOW): boolean => window <= SMALL_WINDOW;

/** Claude Code reckons a token as four characters in its 200k models, and as three in the larger ones. */
export function charactersIn(percent: number, window = DEFAULT_WINDOW): number {
  return Math.floor((window * (isSmallModel(window) ? 4 : 3) * percent) / 100);
}

export function framing(path: string, text: string): () => string {
  return () => `Contents of ${path}:\n\n${text}`;
}

function keepHead(sent: SentText, length: number, detail: Message): PartText {
  const head = { start: 0, end: length };
  const remedy = {
    en: 'Shorten it, or move parts into files that it imports.',
    zh: '请精简，或把部分内容移到它导入的文件中。',
  };
  return keepOnly(sent, [head], { detail, remedy });
}

/** What arrives on touch stands inside a `system-reminder` tag, so the file's own get another `opener`. */
export function defused(part: PartText, opener: string): PartText {
  return { ...part, text: part.text.replace(/<(?=\/?system-reminder)/gi, opener) };
}

/** Files that arrive on touch are cut one by one; those at start never. */
export function cutOnTouch(sent: SentText, window: number | undefined): PartText {
  const limit = Math.max(40_000, charactersIn(5, window));
  if (sent.text.length <= limit) return whole(sent);
  return keepHead(sent, lengthToLastLine(sent.text, limit), {
    en: `With this context window, Claude Code cuts a file that loads on demand after ${formatCount(limit)} characters.`,
    zh: `在此上下文窗口下，Claude Code 会在 ${formatCount(limit)} 个字符处截断按需加载的文件。`,
  });
}

/** The preview ends at a line break only if that keeps more than half of it. */
export function cutNestedAgentsMd(sent: SentText, path: string): PartText {
  const heading = framing(path, '')().length;
  if (heading + sent.text.length <= MAX_NESTED_AGENTS_MD) return whole(sent);
  const toLastLine = lengthToLastLine(sent.text, PREVIEW_LENGTH - heading - 1);
  return keepHead(sent, heading + toLastLine > PREVIEW_LENGTH / 2 ? toLastLine : PREVIEW_LENGTH - heading, {
    en: 'Of a nested AGENTS.md over about 100,000 characters, Claude Code sends only a preview of under 2,000.',
    zh: '子目录中的 AGENTS.md 超过约 100,000 个字符时，Claude Code 只发送不足 2,000 个字符的预览。',
  });
}

const WHY_EVERYWHERE: Message = { en: 'It loads in every project.', zh: '它在每个项目中都会加载。' };
const WHY_ANCESTOR: Message = {
  en: 'It lies in the starting folder or a folder above it.',
  zh: '它位于起始目录或其上层目录中。',
};

function whyLoaded(workspace: Workspace, { importedBy, scope, reach, kind }: RuleEntry, when: When): Message {
  if (scope) return WHY.inScope;
  if (importedBy) return whyImported(workspace, importedBy);
  if (when === 'touch') return WHY.aboveTouched;
  if (kind === 'rule') return WHY.unscoped;
  return reach === 'anywhere' ? WHY_EVERYWHERE : WHY_ANCESTOR;
}

export function partOf(workspace: Workspace, entry: RuleEntry, when: When, cut = whole): Part {
  const { path, kind, importedBy } = entry;
  const sent = cut(textOf(entry.source));
  const why = whyLoaded(workspace, entry, when);
  return { path, kind, when, importedBy, why, ...sent, framed: framing(path, sent.text) };
}
