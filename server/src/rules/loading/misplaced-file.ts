// Files that look meant for Claude Code and are no context files, since no agent reads them where they lie.
import { userFolderOf } from '../../agents/claude-code/places';
import type { Message } from '../../common/message';
import { joinPath, nameOf, parentOf } from '../../common/paths';
import { documentAt } from '../../document/document';
import { isSample } from '../../layers/conventions';
import type { Project } from '../../layers/project';
import { perLayout } from '../../workspace/caches';
import { pathIndexOf } from '../../workspace/path-index';
import type { Workspace } from '../../workspace/workspace';
import type { ProjectRule } from '../rule';
import { activeAgent } from '../sessions';

interface Misplaced {
  readonly path: string;
  readonly remedy: Message;
}

const MISSPELT_ENTRY = /\/(?!CLAUDE\.md)(?:[Cc]laude|CLAUDE)\.(?:md|MD)$/;
/** There, `claude.md` is a page about Claude. */
const PAGES_FOLDER =
  /\/(?:\.|(?:docs?|documentation|content|pages|blog|posts|wiki|guides?|notes|references?|prompts?|providers?|models?|integrations?|agents|commands|skills)\/)/i;
const MAX_PAGES_BESIDE = 2;

const RENAME = { en: 'Rename it to CLAUDE.md.', zh: '请重命名为 CLAUDE.md。' };
const MERGE = { en: 'Move its text to CLAUDE.md in this folder.', zh: '请把内容移到此文件夹的 CLAUDE.md 里。' };
const INTO_SETTINGS = {
  en: 'Move the hooks under "hooks" in .claude/settings.json.',
  zh: '请把这些钩子移到 .claude/settings.json 的“hooks”下。',
};

const misspeltInSubfolders = perLayout((workspace): readonly string[] =>
  pathIndexOf(workspace)
    .files.filter((path) => MISSPELT_ENTRY.test(path) && !PAGES_FOLDER.test(`/${path}`) && !isSample(`/${path}`))
    .map((path) => joinPath(workspace.root, path))
    .filter(
      (path) =>
        workspace.list(parentOf(path)).filter(({ name }) => /\.mdx?$/i.test(name)).length <= MAX_PAGES_BESIDE + 1,
    ),
);

function misnamedEntries(workspace: Workspace): Misplaced[] {
  const user = userFolderOf(workspace);
  const atHome = workspace.list(user).map(({ name }) => joinPath(user, name));
  const misspelt = [...misspeltInSubfolders(workspace), ...atHome.filter((path) => MISSPELT_ENTRY.test(path))].filter(
    (path) => !workspace.isFile(joinPath(parentOf(path), 'CLAUDE.md')) && !documentAt(workspace, path).frontMatter(),
  );
  return [
    ...misspelt.map((path) => ({ path, remedy: RENAME })),
    ...atHome.filter((path) => nameOf(path) === 'CLAUDE.local.md').map((path) => ({ path, remedy: MERGE })),
  ];
}

/** A plugin's manifest may name such a file, and beside settings that have hooks it is likely their source. */
function looseHooks(workspace: Workspace): Misplaced[] {
  const at = (relative: string): string => joinPath(workspace.root, relative);
  const path = at('.claude/hooks.json');
  if (!workspace.isFile(path) || workspace.isFolder(at('.claude-plugin'))) return [];
  const hasHooks = workspace.read(at('.claude/settings.json'))?.text.includes('"hooks"');
  return hasHooks ? [] : [{ path, remedy: INTO_SETTINGS }];
}

export const misplacedFile: ProjectRule = {
  id: 'loading/misplaced-file',
  severity: 'info',
  *checkProject(project: Project) {
    const { workspace } = project;
    const agent = activeAgent(project, 'claude-code');
    if (!agent) return;
    for (const { path, remedy } of [...misnamedEntries(workspace), ...looseHooks(workspace)]) {
      const document = documentAt(workspace, path);
      if (document.text.trim() === '' || project.files().some((file) => file.path === path)) continue;
      const label = workspace.label(path);
      const message = {
        en: `Claude Code does not look for ${label}, so nothing in it applies. ${remedy.en}`,
        zh: `Claude Code 不会查找 ${label}，其中的内容都不会生效。${remedy.zh}`,
      };
      yield { path, span: document.firstLine, agents: [agent], message };
    }
  },
};
