import { uniqueBy } from '../common/collections';
import { MAX_CHECKED_CHARACTERS } from '../common/limits';
import { formatCount, joinMessages, type Language, type Message } from '../common/message';
import { documentFromText } from '../document/document';
import { keyOf, type ReferenceKind } from '../document/references';
import { MAY_HOLD_REFERENCE } from '../document/references-meant';
import { estimateTokens } from '../document/tokens';
import { homeConfigOf } from '../workspace/config';
import { type Attachment, type Attempt, attachFromDisk, fenced } from './attachment';
import { admit, type Budget, budgetOf, contextWindowOf, TOO_MANY } from './budget';
import { attachPage } from './pages';
import { attachPatch, gitCommandOf, isPatch } from './patches';
import type { Place } from './place';
import { canAttach, type Resolved, resolveAll } from './resolve';

export interface ExpandOptions {
  readonly language: Language;
  readonly contextWindow?: number;
  /** The user's own flag. Their home configuration can allow it too; a project's cannot. */
  readonly allowsPrivateUrls?: boolean;
  /** Aborting it rejects the expansion. */
  readonly signal?: AbortSignal;
  /** Told what is still being waited for, whenever that changes. */
  onProgress?(waitingFor: readonly string[]): void;
}

interface ExpandedReference {
  readonly raw: string;
  readonly kind: ReferenceKind;
  readonly ok: boolean;
  /** Why it failed, or what was left out of it. Empty otherwise. */
  readonly message: string;
  readonly tokens: number;
}

export interface Expansion {
  /** Empty when refused. */
  readonly text: string;
  /** Of the whole expanded prompt. When refused, of what it would have been. */
  readonly tokens: number;
  readonly status: Budget['status'];
  readonly references: readonly ExpandedReference[];
  /** Whether every reference was attached. */
  readonly isComplete: boolean;
  /** One line for each reference that has a message, and one for the budget. */
  readonly warnings: readonly string[];
}

const ICONS: Readonly<Record<ReferenceKind, string>> = {
  file: '📄',
  folder: '📁',
  diff: '🧾',
  staged: '🧾',
  git: '🧾',
  url: '🌐',
};

const TOO_LONG: Message = {
  en: `References after the first ${formatCount(MAX_CHECKED_CHARACTERS)} characters are not expanded. Move them to the top.`,
  zh: `前 ${formatCount(MAX_CHECKED_CHARACTERS)} 个字符之后的引用不会展开。请把它们移到开头。`,
};

/** It ends before an `@`, where there is one near, so that no reference is cut in two. */
function searchedPartOf(prompt: string): string {
  if (prompt.length <= MAX_CHECKED_CHARACTERS) return prompt;
  const head = prompt.slice(0, MAX_CHECKED_CHARACTERS);
  return head.slice(0, head.length - (/@[^@\n]*$/.exec(head.slice(-1_000))?.[0].length ?? 0));
}

async function attach(
  place: Place,
  reference: Resolved,
  { signal, allowsPrivateUrls }: ExpandOptions,
): Promise<Attempt> {
  if (isPatch(reference)) return attachPatch(place, reference, signal);
  const allowsPrivate = allowsPrivateUrls || homeConfigOf(place.workspace).allowPrivateUrls === true;
  return (
    attachFromDisk(place, reference) ?? attachPage(place.workspace, { url: reference.target, allowsPrivate, signal })
  );
}

async function attachAll(
  place: Place,
  references: readonly Resolved[],
  options: ExpandOptions,
): Promise<Map<string, Attempt>> {
  const waiting = new Set(references.filter(({ path }) => !path));
  const tell = (): void => {
    if (waiting.size > 0) options.onProgress?.(Array.from(waiting, ({ raw }) => raw));
  };
  tell();
  const attempts = references.map(async (reference) => {
    const attempt = await attach(place, reference, options);
    if (waiting.delete(reference)) tell();
    return [keyOf(reference), attempt] as const;
  });
  return new Map(await Promise.all(attempts));
}

function blockOf(reference: Resolved, { text, language, tokens }: Attachment): string {
  const title = isPatch(reference) ? `git ${gitCommandOf(reference).join(' ')}` : reference.raw;
  return `${ICONS[reference.kind]} ${title} (${tokens()} tokens)\n${fenced(text, language)}`;
}

/** A fence that the prompt leaves open would be closed by the first attachment's, and let its text out. */
function withFenceClosed(prompt: string): string {
  if (!/```|~~~/.test(prompt)) return prompt;
  const last = documentFromText('', prompt).outline().blocks.at(-1);
  if (!last?.fence || last.fence.isClosed || last.item || last.isQuoted) return prompt;
  return `${prompt}\n${/^(?:`+|~+)/.exec(prompt.slice(last.span.start))?.[0] ?? ''}`;
}

/** Hermes' layout: the prompt unchanged, then the warnings, then one block for each attachment. */
function layOut(prompt: string, warnings: readonly string[], blocks: readonly string[]): string {
  if (warnings.length + blocks.length === 0) return prompt;
  const warningLines = ['--- Context Warnings ---', ...warnings.map((warning) => `- ${warning}`)].join('\n');
  return `${[
    withFenceClosed(prompt.trimEnd()),
    ...(warnings.length > 0 ? [warningLines] : []),
    ...(blocks.length > 0 ? ['--- Attached Context ---', ...blocks] : []),
  ].join('\n\n')}\n`;
}

function outcomeOf(reference: Resolved, attempt: Attempt | undefined): { attached?: Attachment; message?: Message } {
  if (!canAttach(reference)) return { message: reference.problem?.message };
  if (!attempt) return { message: TOO_MANY };
  if ('failure' in attempt) return { message: attempt.failure };
  return { attached: attempt, message: joinMessages(reference.problem?.message, attempt.note) };
}

/** A reference that fails is reported and the rest still expand. Over half the window, nothing does. */
export async function expandPrompt(place: Place, prompt: string, options: ExpandOptions): Promise<Expansion> {
  const { language, contextWindow = contextWindowOf(place.workspace), signal } = options;
  const searched = searchedPartOf(prompt);
  const resolved = resolveAll(place, searched);
  const { admitted } = admit(resolved);
  const attempts = await attachAll(place, admitted, options);
  signal?.throwIfAborted();

  const outcomes = resolved.map((reference) => ({
    reference,
    ...outcomeOf(reference, attempts.get(keyOf(reference))),
  }));
  const distinct = uniqueBy(outcomes, ({ reference }) => keyOf(reference));
  const kept = distinct.flatMap(({ reference, attached }) =>
    attached ? [{ reference, attached, tokens: attached.tokens() }] : [],
  );
  const budget = budgetOf(kept, contextWindow);
  const isRefused = budget.status === 'refused';
  const hasUnreadReferences = MAY_HOLD_REFERENCE.test(prompt.slice(searched.length));
  const warnings = [
    ...distinct.flatMap(({ reference, message }) =>
      message?.[language] ? [`${reference.raw}: ${message[language]}`] : [],
    ),
    ...(hasUnreadReferences ? [TOO_LONG[language]] : []),
    ...(budget.message ? [budget.message[language]] : []),
  ];
  const text = isRefused
    ? ''
    : layOut(
        prompt,
        warnings,
        kept.map(({ reference, attached }) => blockOf(reference, attached)),
      );
  return {
    text,
    tokens: isRefused ? estimateTokens(prompt) + budget.tokens : estimateTokens(text),
    status: budget.status === 'ok' && warnings.length > 0 ? 'warning' : budget.status,
    warnings,
    isComplete: !hasUnreadReferences && outcomes.every(({ attached }) => attached !== undefined && !isRefused),
    references: outcomes.map(({ reference: { raw, kind }, attached, message }) => ({
      raw,
      kind,
      ok: attached !== undefined && !isRefused,
      message: (attached && isRefused ? budget.message : message)?.[language] ?? '',
      tokens: attached?.tokens() ?? 0,
    })),
  };
}
