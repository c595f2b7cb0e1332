import { groupBy } from '../../common/collections';
import type { FileKind } from '../../common/kinds';
import { isInside, joinPath, parentOf } from '../../common/paths';
import type { Workspace } from '../../workspace/workspace';
import type { Agent, DeclaredFile, Effect, Import, When } from '../agent';
import { declareFiles, declareFolder } from '../steps/home-files';
import { openingOf } from './at-start';
import { importTokensOf } from './import-tokens';
import { type Importer, importsIn } from './imports';
import { list } from './list';
import { load } from './load';
import { memoryFilesOf } from './memory';
import { CLAUDE_CODE, FOLDER, managedFolderOf, stateFolderOf, userFolderOf } from './places';
import { managedSettingsPaths } from './settings';

function homeFiles(workspace: Workspace): DeclaredFile[] {
  const user = userFolderOf(workspace);
  const managed = managedFolderOf(workspace);
  const state = stateFolderOf(workspace, workspace.root);
  const { index, topics } = memoryFilesOf(workspace, workspace.root);
  const transcripts = workspace.list(state).flatMap(({ name }) => (name.endsWith('.jsonl') ? name : []));
  const settings = [...managedSettingsPaths(workspace), joinPath(user, 'settings.json')];
  // `~/CLAUDE.md` is found only on the way up from a project.
  const above = isInside(workspace.home, parentOf(workspace.root)) ? [workspace.home] : [];
  return [
    ...[managed, user, ...above].flatMap((folder) => declareFiles(workspace, folder, ['CLAUDE.md'], 'global')),
    ...settings.filter((path) => workspace.isFile(path)).map((path): DeclaredFile => ({ path, kind: 'settings' })),
    ...declareFolder(workspace, joinPath(user, 'rules'), 'rule'),
    ...[joinPath(managed, FOLDER), user].flatMap((folder) => [
      ...declareFolder(workspace, joinPath(folder, 'skills'), 'skill'),
      ...declareFolder(workspace, joinPath(folder, 'commands'), 'command'),
      ...declareFolder(workspace, joinPath(folder, 'agents'), 'subagent'),
    ]),
    ...[index ?? [], topics].flat().map((path): DeclaredFile => ({ path, kind: 'memory' })),
    ...transcripts.map((name): DeclaredFile => ({ path: joinPath(state, name), kind: 'transcript' })),
  ];
}

/** One import for each `@`, in the order of the text. */
function importsOf(workspace: Workspace, path: string, cwd: string): Import[] {
  const source = workspace.read(path);
  if (!source || importTokensOf(source).length === 0) return [];
  const { entries, userScoped, projectScoped } = openingOf(workspace, cwd);
  const met = [...entries, ...userScoped, ...projectScoped.flat()].find((entry) => entry.source === source);
  const reach = met?.reach ?? (isInside(userFolderOf(workspace), path) ? 'anywhere' : 'cwd');
  const importer: Importer = { cwd, reach, hops: met?.hops ?? 0 };
  const readings = groupBy(importsIn(workspace, source, importer), ({ span }) => span.start);
  // Of two readings of one `@`, that which names a file is the one meant.
  const meant = (all: Import[]): Import => all.find(({ target }) => workspace.isFile(target)) ?? (all.at(-1) as Import);
  return Array.from(readings.values(), meant).sort((a, b) => a.span.start - b.span.start);
}

function effectOfEdit(kind: FileKind, when: When): Effect {
  if (kind === 'settings') {
    const detail = {
      en: 'At once, hooks included; a few keys such as outputStyle wait for a new session.',
      zh: '立即生效，包括钩子；outputStyle 等少数设置要等到新会话。',
    };
    return { when: 'at-once', detail };
  }
  if (['skill', 'skill-reference', 'command', 'subagent'].includes(kind)) {
    const detail = {
      en: 'At once; restart only if its top folder did not exist when Claude Code started.',
      zh: '立即生效；仅当其顶层目录在 Claude Code 启动时尚不存在，才需要重启。',
    };
    return { when: 'at-once', detail };
  }
  if (when === 'touch') {
    const detail = {
      en: 'At once if it has not loaded yet; otherwise at the next matching read after /clear, /compact or a restart.',
      zh: '尚未加载时立即生效；否则要在 /clear、/compact 或重启之后再次读取相关文件时生效。',
    };
    return { when: 'at-once', detail };
  }
  const detail = { en: 'After /clear, /compact or a restart.', zh: '在 /clear、/compact 或重启之后生效。' };
  return { when: 'new-session', detail };
}

export const claudeCode: Agent = {
  id: 'claude-code',
  name: CLAUDE_CODE,
  basis: { kind: 'recorded', version: '2.1.358' },
  projectFiles: [
    [/\/\.claude\/rules\/.+\.(?:mdc?|MD)$/, 'rule'],
    [/\/\.claude\/commands\/.+\.md$/, 'command'],
    [/\/\.claude\/agents\/[^/]+\/skills\/[^/]+\/.+\.md$/, 'skill-reference'],
    [/\/\.claude\/agents\/.+\.md$/, 'subagent'],
    [/\/\.claude\/skills\/(?!README)[^/]+\.md$/, 'skill'],
    [/\/\.claude\/settings(?:\.local)?\.json$/, 'settings'],
    [/\/(?:CLAUDE|AGENTS)\.md$/, 'entry'],
    [/^(?:\/\.claude)?\/claude\.md$/i, 'entry'],
    [/\/claude\.local\.md$/i, 'local'],
  ],
  projectFolders: [FOLDER],
  homeFiles,
  isUsedIn: (paths) => paths.some((path) => /\/CLAUDE(?:\.local)?\.md$|\/\.claude\/|^\/[Cc]laude\.md$/.test(path)),
  load,
  list,
  importsOf,
  effectOfEdit,
  unseen: [
    {
      en: "Claude Code's own system prompt, tools and built-in skills",
      zh: 'Claude Code 自带的系统提示词、工具和内置技能',
    },
    { en: 'Plugins, MCP servers and output styles', zh: '插件、MCP 服务器和输出风格' },
    { en: 'The output of hooks', zh: '钩子的输出' },
    { en: 'Command-line options, such as --add-dir and --settings', zh: '命令行选项，例如 --add-dir 和 --settings' },
    { en: 'Policy from a device profile, the registry or the server', zh: '来自设备描述文件、注册表或服务器的策略' },
  ],
};
