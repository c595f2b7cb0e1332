import { joinMessages, type Message } from '../../common/message';
import { relativePath } from '../../common/paths';
import type { Span } from '../../common/span';
import { type Form, respell } from '../../references/stale/respell';
import type { Successor } from '../../references/stale/successor';
import { type Report, type RuleContext, replaceWith } from '../rule';

/** What is still being typed is not yet a fault. */
export function isBeingTyped({ cursor }: RuleContext, { start, end }: Span): boolean {
  return cursor !== undefined && start <= cursor && cursor <= end;
}

const CORRECT_OR_REMOVE: Message = { en: 'Correct the path or remove it.', zh: '请改正路径或将其删除。' };

function pointTo({ evidence }: Successor, path: string): Message {
  if (evidence === 'case')
    return {
      en: `The real name is "${path}", and letter case matters on Linux.`,
      zh: `实际名称是“${path}”，而 Linux 区分大小写。`,
    };
  if (evidence === 'base')
    return { en: `From this file, the path is "${path}".`, zh: `从本文件出发，路径应为“${path}”。` };
  return { en: `It seems to be "${path}" now.`, zh: `它现在似乎是“${path}”。` };
}

interface Missing {
  readonly span: Span;
  /** The folder that the path is written from. */
  readonly base: string;
  readonly successor?: Successor;
  readonly form?: Form;
}

/** Ends `problem` with the next step. Only a change of letter case is sure to keep the author's meaning. */
export function reportMissing({ file, document, project }: RuleContext, missing: Missing, problem: Message): Report {
  const { span, base, successor, form } = missing;
  if (!successor) return { span, message: joinMessages(problem, CORRECT_OR_REMOVE) };
  const isFolder = project.workspace.isFolder(successor.path);
  const path = relativePath(base, successor.path) + (isFolder ? '/' : '');
  const text = respell(document.slice(span), path, form);
  const title = { en: `Change to ${text}`, zh: `改为 ${text}` };
  return {
    span,
    message: joinMessages(problem, pointTo(successor, text)),
    fixes: [replaceWith(title, file.path, span, text, { isSafe: successor.evidence === 'case' })],
  };
}
