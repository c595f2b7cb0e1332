import { MAX_IMPORTS } from '../../common/limits';
import { joinMessages } from '../../common/message';
import { parentOf } from '../../common/paths';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Explanation, Import, Loss } from '../agent';
import type { Outcome } from '../steps/outcomes';
import {
  cutBetween,
  headInBytes,
  type PartHead,
  readableOrSkip,
  sourceOrSkip,
  wholeText,
  whyImported,
} from '../steps/parts';
import { type ImportRules, importsIn } from './imports';

const RESULT_FULL: Explanation = {
  detail: {
    en: 'Gemini CLI appends it to the file that was read, cuts the two at 64 KiB, and never sends the rest.',
    zh: 'Gemini CLI 把它附在所读文件之后，两者合计在 64 KiB 处截断，其余部分不会再发送。',
  },
  remedy: {
    en: 'Shorten it, or start Gemini CLI in its folder.',
    zh: '请精简此文件，或在它所在的目录启动 Gemini CLI。',
  },
};

/** The bytes that are left for the prompt or for one tool result. */
export class Room {
  constructor(private bytes = Number.POSITIVE_INFINITY) {}

  /** As much of `text` as fits. After a cut nothing more does. */
  take(text: string): string {
    if (this.bytes === Number.POSITIVE_INFINITY) return text;
    const kept = headInBytes(text, this.bytes);
    this.bytes = kept === text ? this.bytes - Buffer.byteLength(text) : 0;
    return kept;
  }
}

interface Expansion {
  readonly workspace: Workspace;
  readonly rules: ImportRules;
  readonly top: string;
  readonly room: Room;
  /** In prompt order. */
  readonly outcomes: Outcome[];
  importsMet: number;
}

type Wrapper = readonly [before: string, after: string];

/** What stands in the prompt in place of an import that does not load. */
function commentFor({ target, failure }: Import, written: string): string {
  if (!failure) return `<!-- File already processed: ${written} -->`;
  const missing = `ENOENT: no such file or directory, access '${target}'`;
  const cause = failure.kind === 'folder' ? 'EISDIR: illegal operation on a directory, read' : missing;
  return `<!-- Import failed: ${written} - ${failure.kind === 'outside' ? 'Path traversal attempt' : cause} -->`;
}

function lossOf({ span, failure }: Import): Loss {
  const cause = failure?.detail ?? { en: 'That file is already being imported.', zh: '该文件已在导入链中。' };
  const effect = {
    en: 'The model gets a comment in place of these words.',
    zh: '模型收到的是一条注释，而不是这些文字。',
  };
  return { span, cause: 'stripped', detail: joinMessages(cause, effect), remedy: failure?.remedy };
}

function importHead({ workspace }: Expansion, { when, path }: PartHead, target: string): PartHead {
  return { path: target, kind: 'import', when, why: whyImported(workspace, path), importedBy: path };
}

/** The file's own text, while each import is expanded where it stands and takes its room there. */
function ownText(
  expansion: Expansion,
  head: PartHead,
  { text: original }: Source,
  chain: readonly string[],
): { text: string; losses: Loss[] } {
  const { workspace, rules, top, room } = expansion;
  const losses: Loss[] = [];
  let text = '';
  let at = original.length - original.trimStart().length;
  const copyTo = (end: number): boolean => {
    const kept = room.take(original.slice(at, end));
    text += kept;
    at += kept.length;
    return at >= end;
  };
  const imports = importsIn(workspace, rules, head.path, top, chain.length);
  const isWhole = imports.every((found) => {
    const { span, target, failure } = found;
    if (++expansion.importsMet > MAX_IMPORTS || failure?.kind === 'too-deep') return true;
    if (!copyTo(span.start)) return false;
    const written = original.slice(span.start + 1, span.end);
    at = span.end;
    if (failure || chain.includes(target)) {
      text += room.take(commentFor(found, written));
      losses.push(lossOf(found));
    } else {
      text += `@${written}`;
      const wrapper = [`<!-- Imported from: ${written} -->\n`, `\n<!-- End of import from: ${written} -->`] as const;
      expandTree(expansion, importHead(expansion, head, target), wrapper, [...chain, target]);
    }
    return true;
  });
  if (isWhole) copyTo(original.trimEnd().length);
  return { text, losses: [...losses, ...cutBetween(original, at, original.length, RESULT_FULL)] };
}

function expandTree(expansion: Expansion, head: PartHead, [before, after]: Wrapper, chain: readonly string[]): void {
  const { workspace, room, outcomes } = expansion;
  // A blank import still leaves its two comments.
  const source = (head.importedBy ? readableOrSkip : sourceOrSkip)(workspace, head.path);
  // The file comes before its imports. It stays as wholly cut unless some of it turns out to fit.
  const place = outcomes.push('reason' in source ? source : { path: head.path, reason: 'cut', ...RESULT_FULL }) - 1;
  if ('reason' in source || room.take(before) !== before) return;
  const { text, losses } = ownText(expansion, head, source, chain);
  const truncated = losses.some(({ cause }) => cause === 'cut');
  if (text !== '' || !truncated)
    outcomes[place] = { ...head, text, losses, truncated, framed: () => before + text + after };
  room.take(after);
}

/** Tokens stay as typed, and each file follows once, last import first. */
function expandFlat(expansion: Expansion, first: PartHead): void {
  const { workspace, rules, top, outcomes } = expansion;
  const seen = new Set<string>();
  const waiting = [first];
  for (let head = waiting.pop(); head; head = waiting.pop()) {
    const { path } = head;
    if (seen.has(path)) continue;
    if (head !== first) seen.add(path);
    const source = readableOrSkip(workspace, path);
    const name = head === first ? parentOf(path) : path;
    const frame = (text: string): string => `--- File: ${name} ---\n${text}\n--- End of File: ${name} ---`;
    outcomes.push('reason' in source ? source : wholeText(head, source.text.trim(), frame));
    for (const { target, failure } of importsIn(workspace, rules, path, top, 0)) {
      if (!failure) waiting.push(importHead(expansion, head, target));
    }
  }
}

/** A context file, followed by what it imports. */
export function expandFile(workspace: Workspace, rules: ImportRules, head: PartHead, room = new Room()): Outcome[] {
  const expansion: Expansion = { workspace, rules, top: head.path, room, outcomes: [], importsMet: 0 };
  const wrapper = [`--- Context from: ${head.path} ---\n`, `\n--- End of Context from: ${head.path} ---\n\n`] as const;
  if (rules.isFlat) expandFlat(expansion, head);
  else expandTree(expansion, head, wrapper, []);
  return expansion.outcomes;
}
