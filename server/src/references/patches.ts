// `@diff`, `@staged` and `@git:N`.
import { memoize } from '../common/memo';
import { excerpt, listOf, type Message } from '../common/message';
import { resolvePath } from '../common/paths';
import { clampCommits, commitCountOf, type Reference } from '../document/references';
import { GIT_TIME_LIMIT_MS, PATCH_LIMIT_BYTES } from '../workspace/git';
import type { PatchQuery, PatchResult } from '../workspace/host';
import { isProtected } from '../workspace/protected-paths';
import type { Workspace } from '../workspace/workspace';
import { type Attempt, attachment } from './attachment';
import type { Place } from './place';

const RESTRICTED: Attempt = {
  failure: {
    en: 'Git does not run in Restricted Mode. Trust this folder to attach its changes.',
    zh: '受限模式下不会运行 git。信任此文件夹后才能附加它的变更。',
  },
};

export function isPatch({ kind }: Reference): boolean {
  return kind === 'diff' || kind === 'staged' || kind === 'git';
}

export function gitCommandOf({ kind, target }: Reference): string[] {
  if (kind === 'git') return ['log', `-${clampCommits(commitCountOf(target) ?? 1)}`, '-p'];
  return kind === 'staged' ? ['diff', '--staged'] : ['diff'];
}

function queryOf({ workspace, folder }: Place, reference: Reference): PatchQuery {
  // A configured format could ask for signatures, which starts a program.
  const format = reference.kind === 'git' ? ['--pretty=medium', '--encoding=UTF-8'] : [];
  return {
    folder,
    repository: workspace.gitRootOf(folder) ?? folder,
    command: [...gitCommandOf(reference), ...format],
  };
}

function explain({ failure, detail = '' }: Exclude<PatchResult, { text: string }>): Message {
  const [megabytes, seconds] = [PATCH_LIMIT_BYTES / 1024 / 1024, GIT_TIME_LIMIT_MS / 1000];
  return {
    'too-large': {
      en: `Git's output is over ${megabytes} MB. Attach fewer commits, or single files.`,
      zh: `git 的输出超过了 ${megabytes} MB。请减少提交数量，或改为附加单个文件。`,
    },
    'too-slow': { en: `Git did not finish in ${seconds} seconds.`, zh: `git 未能在 ${seconds} 秒内完成。` },
    'cannot-run': {
      en: "Git is not installed, or this repository's configuration cannot be read or made safe.",
      zh: '未安装 git，或者此仓库的配置无法读取或无法安全使用。',
    },
    failed: { en: `Git failed: ${excerpt(detail, 200)}`, zh: `git 运行失败：${excerpt(detail, 200)}` },
  }[failure];
}

/** The old and the new name. Git adds a tab after a name with spaces, and quotes one with odd characters. */
function namesIn(header: string): string[] {
  const lines = header.split('\n').filter((line) => /^(?:---|\+\+\+) "?[ab]\//.test(line));
  return lines.map((line) => line.replace(/^.{4}"?[ab]\/|"?\t?$/g, ''));
}

/** Changed lines carry a prefix and commit messages an indent, so neither can pose as the start of a section. */
function attachSafeParts({ workspace, folder }: Place, patch: string): Attempt {
  const leftOut = new Set<string>();
  const sections = patch.split(/(?<=\n)(?=diff --|commit )/).map((section) => {
    const changesAt = section.startsWith('diff --') ? section.indexOf('\n@@') : -1;
    if (changesAt < 0) return section;
    const header = section.slice(0, changesAt);
    const names = namesIn(header);
    const isBinary = section.includes('\0');
    const refused = names.filter((name) => isBinary || isProtected(workspace, resolvePath(folder, name)));
    for (const name of refused) leftOut.add(excerpt(name));
    return refused.length > 0 ? `${header}\n(contents left out)\n` : section;
  });
  const names = listOf([...leftOut].slice(0, 5).concat(leftOut.size > 5 ? ['…'] : []));
  const note = {
    en: `The contents of protected or binary files are left out: ${names.en}.`,
    zh: `已略去受保护文件或二进制文件的内容：${names.zh}。`,
  };
  return attachment(
    sections.join('').replace(/(?<!\n)\n+$/, '') || '(no output)',
    'diff',
    leftOut.size > 0 ? note : undefined,
  );
}

function attemptOf(place: Place, result: PatchResult): Attempt {
  return 'text' in result ? attachSafeParts(place, result.text) : { failure: explain(result) };
}

/** Nothing tells us of a commit, and asking git on each keystroke is slow, so the editor keeps answers for a while. */
interface Answer {
  readonly atMs: number;
  readonly pending: Promise<Attempt>;
  /** While `pending` is, the answer before it. */
  settled?: Attempt;
}

const answersOf = memoize((_workspace: Workspace) => new Map<string, Answer>());
const keyIn = ({ folder }: Place, reference: Reference): string => [folder, ...gitCommandOf(reference)].join('\0');

/** Asks git afresh. */
export async function attachPatch(place: Place, reference: Reference, signal?: AbortSignal): Promise<Attempt> {
  const { git } = place.workspace.host;
  return git ? attemptOf(place, await git.patch(queryOf(place, reference), signal)) : RESTRICTED;
}

/** For hints and hovers, which share one run of git. */
export function recentPatch(place: Place, reference: Reference, maxAgeMs: number): Promise<Attempt> {
  const answers = answersOf(place.workspace);
  const atMs = place.workspace.host.now().getTime();
  const known = answers.get(keyIn(place, reference));
  if (known && atMs - known.atMs < maxAgeMs) return known.pending;
  const pending = attachPatch(place, reference).then((attempt) => {
    answer.settled = attempt;
    return attempt;
  });
  const answer: Answer = { atMs, pending, settled: known?.settled };
  answers.set(keyIn(place, reference), answer);
  return pending;
}

/** For a rule, which cannot wait. In an editor the inlay hints keep the answer fresh, so this seldom runs git. */
export function recentPatchNow(place: Place, reference: Reference, maxAgeMs: number): Attempt {
  const { git } = place.workspace.host;
  const answers = answersOf(place.workspace);
  const atMs = place.workspace.host.now().getTime();
  const known = answers.get(keyIn(place, reference));
  if (known?.settled && atMs - known.atMs < maxAgeMs) return known.settled;
  const settled = git ? attemptOf(place, git.patchNow(queryOf(place, reference))) : RESTRICTED;
  answers.set(keyIn(place, reference), { atMs, settled, pending: Promise.resolve(settled) });
  return settled;
}
