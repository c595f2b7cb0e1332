import { uniqueBy } from '../../common/collections';
import { lazy, memoize } from '../../common/memo';
import { excerpt, type Message } from '../../common/message';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Explanation, Loss, Skip } from '../agent';
import { sourceOrSkip } from '../steps/parts';
import { type SentText, sentText, spanInFile } from '../steps/sent-text';
import { type Hit, idsOf, scan } from './scanner';

/** A file as Hermes reads it. */
export interface Reading {
  readonly sent: SentText;
  hits(): readonly Hit[];
}

export interface ReadFile extends Reading {
  readonly path: string;
  readonly source: Source;
}

const FENCE = '---';
const MAX_QUOTED = 3;

function readingOf(source: Source, removed: readonly Loss[]): Reading {
  const sent = sentText(source.text, removed, { toLf: true });
  return { sent, hits: lazy(() => scan(sent.text, 'file')) };
}

const wholeReadingOf = memoize((source: Source) => readingOf(source, []));

/** Nothing is parsed: all goes up to the next line that starts with three dashes, unless nothing would be left. */
export const withoutFrontMatter = memoize((source: Source): Reading => {
  const { text } = source;
  const start = text.length - text.trimStart().length;
  const close = text.startsWith(FENCE, start) ? text.slice(start).search(/[\r\n]---/) : -1;
  const end = start + close + 1 + FENCE.length;
  if (close < 0 || text.slice(end).trim() === '') return wholeReadingOf(source);
  const detail = {
    en: 'Hermes removes everything from a leading "---" to the next line that starts with "---" as front matter.',
    zh: 'Hermes 把开头的“---”到下一个以“---”开头的行之间的内容当作 front matter 删除。',
  };
  return readingOf(source, [{ span: { start, end }, cause: 'stripped', detail }]);
});

function encodingSkip(path: string): Skip {
  return {
    path,
    reason: 'unreadable',
    detail: {
      en: 'The file is not UTF-8, so Hermes silently treats it as empty.',
      zh: '此文件不是 UTF-8 编码，Hermes 会把它当作空文件，且不作提示。',
    },
    remedy: { en: 'Save it as UTF-8.', zh: '请以 UTF-8 编码保存。' },
  };
}

/** The file, or why it counts as empty. */
export function readFile(workspace: Workspace, path: string): ReadFile | Skip {
  const source = sourceOrSkip(workspace, path);
  if ('reason' in source) return source;
  return source.isUtf8 ? { path, source, ...wholeReadingOf(source) } : encodingSkip(path);
}

export function hasText(file: ReadFile | Skip): file is ReadFile {
  return 'sent' in file;
}

/** `dropped` names what the hits cost. */
export function explainHits(hits: readonly Hit[], dropped: Message): Explanation {
  const firsts = uniqueBy(hits, ({ id }) => id).slice(0, MAX_QUOTED);
  const ids = firsts.map(({ id }) => id).join(', ');
  const words = firsts.map((hit) => excerpt(hit.words));
  const isInvisible = hits.every(({ id }) => id.startsWith('invisible'));
  return {
    detail: {
      en: `Hermes' injection scanner drops ${dropped.en} because of "${words.join('", "')}" (${ids}), and the chat shows nothing.`,
      zh: `由于“${words.join('”、“')}”（${ids}），Hermes 的注入扫描器会丢弃${dropped.zh}，且对话中没有任何提示。`,
    },
    remedy: isInvisible
      ? {
          en: 'Remove the invisible character, or the emoji that holds it.',
          zh: '请删除该不可见字符或含有它的表情符号。',
        }
      : { en: 'Reword it; quotes and code fences do not help.', zh: '请换一种说法；加引号或放进代码块都没有用。' },
  };
}

export function blockedSkip({ path, sent, hits }: ReadFile): Skip | undefined {
  if (hits().length === 0) return undefined;
  const triggers = uniqueBy(hits(), ({ span }) => span.start).map(({ span }) => spanInFile(sent, span));
  return { path, reason: 'blocked', triggers, ...explainHits(hits(), { en: 'the whole file', zh: '整个文件' }) };
}

/** What the model gets in place of a blocked text. */
export function blockedNote(name: string, hits: readonly Hit[]): string {
  return `[BLOCKED: ${name} contained potential prompt injection (${idsOf(hits).join(', ')}). Content not loaded.]`;
}
