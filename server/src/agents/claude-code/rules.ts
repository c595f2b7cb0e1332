import { extensionOf, joinPath, relativePath } from '../../common/paths';
import type { Scope, Skip } from '../agent';
import { filesUnder } from '../steps/find-files';
import { exclusionOf } from './exclusions';
import { mayReach, outsideFailure, type Reach } from './imports';
import type { Entry, Reader } from './reader';
import { isScoped, scopeOf } from './scope';

/** A folder of rules. */
export interface RuleFolder {
  readonly path: string;
  /** The folder that its patterns start from. */
  readonly base: string;
  readonly reach: Reach;
}

/** A rule, or a file that it imports. Each has its own scope, or none. */
export interface RuleEntry extends Entry {
  readonly scope?: Scope;
}

function misnamedSkip(path: string): Skip {
  return {
    path,
    reason: 'not-read',
    detail: {
      en: 'Claude Code reads a rule only if its name ends in lower-case ".md".',
      zh: 'Claude Code 只读取文件名以小写“.md”结尾的规则。',
    },
    remedy: { en: 'Rename it to end in .md.', zh: '请把扩展名改为 .md。' },
  };
}

/** A linked rule is judged by its target. Approval rescues one only if it loads at start. */
function linkObstacle({ workspace, cwd }: Reader, folder: RuleFolder, link: string): Skip | undefined {
  const source = workspace.read(link);
  const reach = folder.reach === 'approved' && source && isScoped(source) ? 'cwd' : folder.reach;
  if (mayReach(workspace, { cwd, reach }, link)) return exclusionOf(workspace, { cwd, reach }, link);
  const { detail, remedy } = outsideFailure(workspace, { cwd, reach }, link);
  return { path: link, reason: 'outside', detail, remedy };
}

/** Claude Code takes the disk's order, which cannot be known; we take the order of names. */
export function readRules(reader: Reader, folder: RuleFolder, met: Map<string, string>): RuleEntry[] {
  const { workspace } = reader;
  const entries = filesUnder(workspace, folder.path).flatMap((path) => {
    if (!path.endsWith('.md')) {
      if (/^\.(?:md[cx]?|markdown)$/.test(extensionOf(path))) reader.skipped.push(misnamedSkip(path));
      return [];
    }
    const real = workspace.realPath(path);
    const unlinked = joinPath(workspace.realPath(folder.base), relativePath(folder.base, path));
    const obstacle = real.toLowerCase() === unlinked.toLowerCase() ? undefined : linkObstacle(reader, folder, path);
    if (obstacle) reader.skipped.push(obstacle);
    return obstacle ? [] : reader.read(real, 'rule', folder.reach, met);
  });
  return entries.map((entry) => ({ ...entry, scope: scopeOf(entry.source, folder.base) }));
}

export function isUnscoped({ scope }: RuleEntry): boolean {
  return scope === undefined;
}
