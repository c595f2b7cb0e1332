import { getOrCompute } from '../common/memo';
import type { Message } from '../common/message';
import { isInside, joinPath, nameOf, parentOf, relativePath } from '../common/paths';
import { applyEdits, type Change, type Edit } from './changes';
import { isProtected } from './protected-paths';
import { BOM, type Source } from './source';
import type { Workspace } from './workspace';

export interface Applied {
  /** The files that were created, edited, renamed (by their new name) or made read-only. */
  readonly written: readonly string[];
  /** Why the rest was not written. */
  readonly failure?: Message;
}

const CAUSES = {
  outside: { en: 'a link leads it out of the project', zh: '它经链接指向项目之外' },
  guarded: { en: 'it is a protected file', zh: '它是受保护的文件' },
  taken: { en: 'it already exists', zh: '它已经存在' },
  absent: { en: 'it is missing or cannot be read', zh: '它不存在或无法读取' },
  encoding: { en: 'it is not valid UTF-8. Save it as UTF-8 first', zh: '它不是有效的 UTF-8，请先另存为 UTF-8' },
  readOnly: { en: 'it is read-only', zh: '它是只读的' },
  stale: {
    en: 'it changed since it was read, or has unsaved edits. Save it and try again',
    zh: '它在读取之后又被修改过，或有未保存的修改，请保存后重试',
  },
} satisfies Record<string, Message>;

function leftAlone(workspace: Workspace, path: string, cause: Message): Message {
  const label = workspace.label(path);
  return { en: `${label} was not written: ${cause.en}.`, zh: `未写入 ${label}：${cause.zh}。` };
}

function targetOf(change: Change): string {
  return change.kind === 'rename' ? change.newPath : change.path;
}

/** Renaming a link moves the link, so only its folder is resolved. */
function entryOf(workspace: Workspace, path: string): string {
  return joinPath(workspace.realPath(parentOf(path)), nameOf(path));
}

/** A cloned project can ship a link to anywhere. Links in the home folder are the user's own. */
function dangerAt(workspace: Workspace, path: string, real: string): Message | undefined {
  const { root, home } = workspace;
  if (root !== home && isInside(root, path) && !isInside(root, real)) return CAUSES.outside;
  const isInGit = /(?:^|\/)\.git(?:\/|$)/i.test(relativePath(root, real));
  return isInGit || isProtected(workspace, real) ? CAUSES.guarded : undefined;
}

/** Asks the disk, not the cache. A dangling link takes a name; a file's own name in another letter case does not. */
function isTaken({ host: { files } }: Workspace, path: string, renamed?: string): boolean {
  if (files.list(parentOf(path))?.some(({ name }) => name === nameOf(path))) return true;
  return files.status(path) !== undefined && renamed?.toLowerCase() !== path.toLowerCase();
}

function obstacleTo(workspace: Workspace, change: Change): Message | undefined {
  const { path } = change;
  if (change.kind === 'rename') {
    const [danger] = [path, change.newPath].flatMap((end) => dangerAt(workspace, end, entryOf(workspace, end)) ?? []);
    return danger ?? (isTaken(workspace, change.newPath, path) ? CAUSES.taken : undefined);
  }
  const danger = dangerAt(workspace, path, workspace.realPath(path));
  if (danger) return danger;
  if (change.kind === 'create') return isTaken(workspace, path) ? CAUSES.taken : undefined;
  if (change.kind === 'make-read-only') return undefined;
  const source = workspace.read(path);
  if (!source || source.problem) return CAUSES.absent;
  if (!source.isUtf8) return CAUSES.encoding;
  return workspace.status(path)?.isWritable === false ? CAUSES.readOnly : undefined;
}

/** Why these changes must not be made, by us or by an editor. */
export function refusalOf(workspace: Workspace, changes: readonly Change[]): Message | undefined {
  for (const change of changes) {
    const obstacle = obstacleTo(workspace, change);
    if (obstacle) return leftAlone(workspace, targetOf(change), obstacle);
  }
  return undefined;
}

/** The files being edited. Spans count in the text as it was read, so each write replays all edits so far. */
class EditedFiles {
  private readonly files = new Map<Source, { edits: Edit[]; onDisk: Buffer }>();

  constructor(private readonly workspace: Workspace) {}

  isStale(path: string): boolean {
    const { source, state } = this.at(path);
    return !this.workspace.host.files.readBytes(source.path).equals(state.onDisk);
  }

  add(edit: Edit): void {
    this.at(edit.path).state.edits.push(edit);
  }

  save(path: string): void {
    const { source, state } = this.at(path);
    state.onDisk = Buffer.from((source.hasBom ? BOM : '') + applyEdits(source.text, state.edits));
    this.workspace.host.files.write(source.path, state.onDisk);
  }

  private at(path: string) {
    const source = this.workspace.read(path) as Source;
    return { source, state: getOrCompute(this.files, source, () => ({ edits: [], onDisk: source.bytes })) };
  }
}

/** Gives the cause if the change was not made. */
function write(workspace: Workspace, change: Change, edited: EditedFiles): Message | undefined {
  const { files } = workspace.host;
  if (change.kind === 'edit') {
    if (edited.isStale(change.path)) return CAUSES.stale;
    edited.save(change.path);
  } else if (change.kind === 'make-read-only') files.makeReadOnly(workspace.realPath(change.path));
  else if (isTaken(workspace, targetOf(change), change.kind === 'rename' ? change.path : undefined))
    return CAUSES.taken;
  else if (change.kind === 'create') files.write(workspace.realPath(change.path), Buffer.from(change.text));
  else files.rename(entryOf(workspace, change.path), entryOf(workspace, change.newPath));
  return undefined;
}

function attempt(workspace: Workspace, path: string, step: () => Message | undefined): Message | undefined {
  try {
    const cause = step();
    return cause && leftAlone(workspace, path, cause);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return leftAlone(workspace, path, {
      en: `the system refused (${code ?? message})`,
      zh: `系统拒绝了操作（${code ?? message}）`,
    });
  }
}

function writeInOrder(workspace: Workspace, changes: readonly Change[], written: Set<string>): Message | undefined {
  const edited = new EditedFiles(workspace);
  for (const path of new Set(changes.filter(({ kind }) => kind === 'edit').map(({ path }) => path))) {
    const failure = attempt(workspace, path, () => (edited.isStale(path) ? CAUSES.stale : undefined));
    if (failure) return failure;
  }
  for (const [index, change] of changes.entries()) {
    if (change.kind === 'edit') {
      edited.add(change);
      const next = changes[index + 1];
      if (next?.kind === 'edit' && next.path === change.path) continue;
    }
    const failure = attempt(workspace, targetOf(change), () => write(workspace, change, edited));
    if (failure) return failure;
    written.add(targetOf(change));
  }
  return undefined;
}

/**
 * Writes the changes in order and stops at the first failure. What can be foreseen is refused before anything is
 * written. An edit names a file as the workspace has read it, so it comes before any rename of that file.
 */
export function applyChanges(workspace: Workspace, changes: readonly Change[]): Applied {
  const written = new Set<string>();
  const failure = refusalOf(workspace, changes) ?? writeInOrder(workspace, changes, written);
  if (changes.length > 0) workspace.refresh([...new Set(changes.flatMap((change) => [change.path, targetOf(change)]))]);
  return { written: [...written], failure };
}
