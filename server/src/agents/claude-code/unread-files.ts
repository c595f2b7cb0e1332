import type { Message } from '../../common/message';
import { joinPath } from '../../common/paths';
import { perLayout } from '../../workspace/caches';
import type { Workspace } from '../../workspace/workspace';
import type { Skip } from '../agent';
import { FOLDER } from './places';

const NAMES = ['CLAUDE.md', 'CLAUDE.local.md'];

function misspeltIn(workspace: Workspace, folder: string): Skip[] {
  return workspace.list(folder).flatMap(({ name }): Skip[] => {
    const meant = /^claude\./i.test(name) && NAMES.find((known) => known.toLowerCase() === name.toLowerCase());
    if (!meant || workspace.isFile(joinPath(folder, meant))) return [];
    const detail: Message = {
      en: `On this disk letter case matters, and Claude Code looks only for ${meant}.`,
      zh: `此磁盘区分大小写，而 Claude Code 只查找 ${meant}。`,
    };
    const remedy: Message = { en: `Rename it to ${meant}.`, zh: `请重命名为 ${meant}。` };
    return [{ path: joinPath(folder, name), reason: 'not-read', detail, remedy }];
  });
}

function misplacedSkip(path: string): Skip {
  return {
    path,
    reason: 'not-read',
    detail: {
      en: 'Claude Code does not look for CLAUDE.local.md inside .claude.',
      zh: 'Claude Code 不会在 .claude 目录中查找 CLAUDE.local.md。',
    },
    remedy: { en: 'Move it up, beside the .claude folder.', zh: '请把它移到上一级，与 .claude 目录并列。' },
  };
}

/** Files in a folder that are plainly meant for Claude Code, under a name or in a place that it does not try. */
export const unreadFilesIn = perLayout((workspace, folder: string): readonly Skip[] => {
  const inner = joinPath(folder, FOLDER);
  const local = joinPath(inner, 'CLAUDE.local.md');
  // Folders above the project can be huge, and are not this project's business.
  const isOwn = folder.length >= workspace.root.length;
  return [
    ...(isOwn ? misspeltIn(workspace, folder) : []),
    ...misspeltIn(workspace, inner),
    ...(workspace.isFolder(inner) && workspace.isFile(local) ? [misplacedSkip(local)] : []),
  ];
});
