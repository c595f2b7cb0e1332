import { foldersUpFrom, joinPath, nameOf, parentOf, relativePath } from '../../common/paths';
import { perLayout } from '../../workspace/caches';
import { isIgnored } from '../../workspace/ignore-files';
import { walkFiles } from '../../workspace/walk';
import type { Workspace } from '../../workspace/workspace';
import type { Listed, Skip } from '../agent';
import { SKILL_FILE_NAME } from '../steps/skill-files';
import { foldersDownTo } from './on-touch';
import { FOLDER, managedFolderOf, userFolderOf } from './places';

/** A skill, command or subagent, under the name that its place gives it. */
export interface Candidate extends Pick<Listed, 'name' | 'path' | 'kind'> {}

const MAX_GROUPING_DEPTH = 4;

/** The `.claude` folders from `cwd` up to the git root, or else up to the home folder. Nearest first. */
export function projectFoldersOf(workspace: Workspace, cwd: string): string[] {
  const folders = foldersUpFrom(cwd, workspace.gitRootOf(cwd));
  const home = folders.indexOf(workspace.home);
  return (home < 0 ? folders : folders.slice(0, home)).map((folder) => joinPath(folder, FOLDER));
}

export function outerFoldersOf(workspace: Workspace): { readonly managed: string; readonly user: string } {
  return { managed: joinPath(managedFolderOf(workspace), FOLDER), user: userFolderOf(workspace) };
}

/** The `.claude` folders below `cwd` that reading these files brings in. */
export function nestedFoldersOf(workspace: Workspace, cwd: string, touched: readonly string[]): string[] {
  return [...new Set(touched.flatMap((file) => foldersDownTo(cwd, file)))]
    .filter((folder) => workspace.isFolder(joinPath(folder, FOLDER)))
    .filter((folder) => !workspace.gitRootOf(folder) || !isIgnored(workspace, folder, { isFolder: true }))
    .map((folder) => joinPath(folder, FOLDER));
}

export const skillsIn = perLayout((workspace, folder: string): readonly Candidate[] => {
  const root = joinPath(folder, 'skills');
  return workspace
    .list(root)
    .map(({ name }): Candidate => ({ name, path: joinPath(root, `${name}/${SKILL_FILE_NAME}`), kind: 'skill' }))
    .filter(({ path }) => workspace.isFile(path));
});

function markdownIn(workspace: Workspace, root: string, kind: Candidate['kind']): Candidate[] {
  return walkFiles(workspace, root)
    .filter((path) => path.endsWith('.md'))
    .map((path) => ({ name: relativePath(root, path).slice(0, -'.md'.length).replaceAll('/', ':'), path, kind }));
}

export const commandsIn = perLayout((workspace, folder: string): readonly Candidate[] =>
  markdownIn(workspace, joinPath(folder, 'commands'), 'command'),
);

export const subagentsIn = perLayout((workspace, folder: string): readonly Candidate[] =>
  markdownIn(workspace, joinPath(folder, 'agents'), 'subagent'),
);

function misplacedSkip(workspace: Workspace, root: string, path: string): Skip {
  const isFlat = parentOf(path) === root;
  const name = isFlat
    ? nameOf(path)
        .replace(/\.md$/i, '')
        .replace(/^skill$/i, '<name>')
    : nameOf(parentOf(path));
  const place = workspace.label(joinPath(root, `${name}/${SKILL_FILE_NAME}`));
  return {
    path,
    reason: 'not-read',
    detail: {
      en: 'Claude Code finds a skill only in a file named exactly SKILL.md, one folder below "skills".',
      zh: 'Claude Code 只认“skills”下一级目录中名为 SKILL.md（区分大小写）的技能文件。',
    },
    remedy: { en: `Move it to ${place}.`, zh: `请把它移到 ${place}。` },
  };
}

/** Files under `skills` that look like skills but are not found: flat, too deep, or in other letter case. */
export const misplacedSkillsIn = perLayout((workspace, folder: string): readonly Skip[] => {
  const root = joinPath(folder, 'skills');
  const found = new Set(skillsIn(workspace, folder).map(({ path }) => parentOf(path)));
  const enters = (inner: string, depth: number): boolean =>
    depth <= MAX_GROUPING_DEPTH && !found.has(inner) && nameOf(inner) !== 'node_modules';
  const looksLikeSkill = (path: string): boolean =>
    parentOf(path) === root ? /^(?!README).+\.md$/i.test(nameOf(path)) : nameOf(path).toLowerCase() === 'skill.md';
  return walkFiles(workspace, root, { enters })
    .filter(looksLikeSkill)
    .map((path) => misplacedSkip(workspace, root, path));
});
