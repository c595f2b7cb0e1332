import { formatCount } from '../../common/message';
import { nameOf } from '../../common/paths';
import type { Explanation, Part, Skip } from '../agent';
import { keepOnly } from '../steps/sent-text';
import { keptOf, type Piece } from './cut';
import { blockedNote, blockedSkip, type ReadFile } from './reading';

export type Head = Pick<Part, 'kind' | 'when' | 'why' | 'tier'>;

/** `own`: a file's cap at start. `shared`: one cap for several files. `fixed`: the cap on touch. */
type CapKind = 'own' | 'shared' | 'fixed';

/** A file's text, or the note that replaces it. */
export function bodyOf({ path, sent, hits }: ReadFile, label = nameOf(path)): Piece {
  return hits().length > 0 ? { path, text: blockedNote(label, hits()) } : { path, text: sent.text, start: 0 };
}

export function sectionOf(file: ReadFile, label: string): Piece[] {
  return [{ path: file.path, text: `## ${label}\n\n` }, bodyOf(file, label)];
}

function explainCut(kind: CapKind, cap: number): Explanation {
  const [limit, head, tail] = [cap, keptOf(cap).head, keptOf(cap).tail].map(formatCount);
  const subject = {
    own: { en: 'this file', zh: '此文件' },
    shared: { en: 'this file and those loaded with it, together,', zh: '此文件及与它一同加载的文件合计' },
    fixed: { en: "a subfolder's file", zh: '子目录中的文件' },
  }[kind];
  const canRaise = kind !== 'fixed';
  return {
    detail: {
      en: `Hermes allows ${subject.en} ${limit} characters. Past that it keeps the first ${head} and the last ${tail}, and drops the middle.`,
      zh: `Hermes 允许${subject.zh}最多 ${limit} 个字符；超出后只保留开头 ${head} 个和结尾 ${tail} 个，丢弃中间部分。`,
    },
    remedy: {
      en: `Shorten the text${canRaise ? ', or raise context_file_max_chars in config.yaml' : ''}.`,
      zh: `请精简内容${canRaise ? '，或调高 config.yaml 中的 context_file_max_chars' : ''}。`,
    },
  };
}

/** What became of a file, given the pieces that are left after all cuts. */
export function outcomeOf(file: ReadFile, head: Head, left: readonly Piece[], cap: number, kind: CapKind): Part | Skip {
  const { path } = file;
  const blocked = blockedSkip(file);
  if (blocked) return blocked;
  const pieces = left.filter((piece) => piece.path === path);
  const kept = pieces.flatMap(({ start, text }) => (start === undefined ? [] : { start, end: start + text.length }));
  const explanation = explainCut(kind, cap);
  if (kept.length === 0) return { path, reason: 'cut', ...explanation };
  const framed = (): string =>
    pieces
      .map(({ text }) => text)
      .join('')
      .trim();
  return { ...head, path, framed, ...keepOnly(file.sent, kept, explanation) };
}
