import type { Message } from '../../common/message';
import { BOM, type Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Explanation, Loss, Part, Skip } from '../agent';
import { emptySkip, unreadableSkip } from './skips';

export type PartHead = Pick<Part, 'path' | 'kind' | 'when' | 'why' | 'importedBy'>;

export function readableOrSkip(workspace: Workspace, path: string): Source | Skip {
  const source = workspace.read(path);
  return source && !source.problem ? source : unreadableSkip(path);
}

/** The file, or why it has nothing to send. */
export function sourceOrSkip(workspace: Workspace, path: string): Source | Skip {
  const source = readableOrSkip(workspace, path);
  return 'reason' in source || /\S/.test(source.text) ? source : emptySkip(path);
}

/** A file that is sent as it is written. */
export function wholeFile(workspace: Workspace, head: PartHead, frame?: (text: string) => string): Part | Skip {
  const source = sourceOrSkip(workspace, head.path);
  return 'reason' in source ? source : wholeText(head, source.text, frame);
}

export function wholeText(head: PartHead, text: string, frame?: (text: string) => string): Part {
  return { ...head, text, framed: frame && (() => frame(text)), truncated: false, losses: [] };
}

/** The text as an agent that keeps the BOM reads it. */
export function textWithBom({ text, hasBom }: Source): string {
  return hasBom ? BOM + text : text;
}

/** What a cut from `start` to `end` loses: nothing, if that is only white space. */
export function cutBetween(text: string, start: number, end: number, explanation: Explanation): Loss[] {
  const lost = text.slice(start, end);
  const span = { start: end - lost.trimStart().length, end: start + lost.trimEnd().length };
  return span.start < span.end ? [{ ...explanation, span, cause: 'cut' }] : [];
}

/** The first `length` UTF-16 units, without half a character at the end. */
export function headOf(text: string, length: number): string {
  return text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length);
}

/** The whole characters that fit in `bytes` of UTF-8. */
export function headInBytes(text: string, bytes: number): string {
  if (text.length * 3 <= bytes) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes))).read);
}

export const WHY = {
  global: { en: 'It is your own file for every project.', zh: '这是你对所有项目生效的个人文件。' },
  onTheWay: {
    en: 'It lies between the project root and the starting folder.',
    zh: '它位于项目根目录到起始目录的路径上。',
  },
  aboveTouched: { en: 'A file at or below its folder was read.', zh: '读取了它所在目录或其子目录中的文件。' },
  unscoped: { en: 'It is a rule for all files.', zh: '这是适用于所有文件的规则。' },
  inScope: { en: 'A file that matches its patterns was read.', zh: '读取了与它的匹配模式相符的文件。' },
} as const satisfies Record<string, Message>;

export function whyImported(workspace: Workspace, importer: string): Message {
  const name = workspace.label(importer);
  return { en: `${name} imports it.`, zh: `${name} 导入了它。` };
}
