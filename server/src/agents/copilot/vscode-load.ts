import { uniqueBy } from '../../common/collections';
import { foldersUpFrom, isInside, parentOf } from '../../common/paths';
import { documentOf } from '../../document/document';
import { booleanAt } from '../../document/settings-files';
import type { Workspace } from '../../workspace/workspace';
import type { Load, Part, Skip, Start } from '../agent';
import { isPart, loadOf, type Outcome, withheld } from '../steps/outcomes';
import { WHY, wholeFile } from '../steps/parts';
import { filesIn } from '../steps/places';
import { RuleQueue } from '../steps/rule-files';
import { lastSet, syntaxFaults } from '../steps/settings';
import { strayFilesIn } from './files';
import { rulesUnder } from './vscode-rules';
import { COPILOT_VSCODE, type EditorSettings, editorSettingsOf, refusalBy, ruleFoldersOf } from './vscode-settings';

const ALWAYS_ON = [
  ['github.copilot.chat.codeGeneration.useInstructionFiles', ['.github/copilot-instructions.md']],
  ['chat.useAgentsMdFile', ['AGENTS.md']],
  ['chat.useClaudeMdFile', ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md']],
] as const;

const IN_OPENED_FOLDER = { en: 'It is always on for the opened folder.', zh: '它对打开的文件夹始终生效。' };
const MAY_MISS_SETTINGS = { en: 'VS Code may miss settings in it', zh: 'VS Code 可能漏读其中的设置' };

function alwaysOn(workspace: Workspace, settings: EditorSettings): Outcome[] {
  const personal = filesIn(workspace, workspace.home, ['.claude/CLAUDE.md']).map((path) =>
    wholeFile(workspace, { path, kind: 'global', when: 'start', why: WHY.global }),
  );
  const project = ALWAYS_ON.flatMap(([key, names]) => {
    const outcomes = settings.folders
      .flatMap((folder) => filesIn(workspace, folder, names))
      .map((path) => wholeFile(workspace, { path, kind: 'entry', when: 'start', why: IN_OPENED_FOLDER }));
    return withheld(outcomes, refusalBy(settings, key));
  });
  return [...withheld(personal, refusalBy(settings, 'chat.useClaudeMdFile')), ...project];
}

function nestedSkips(workspace: Workspace, { files }: EditorSettings, { cwd, touched }: Start): Skip[] {
  const isListed = lastSet(files, booleanAt, 'chat.useNestedAgentsMdFiles')?.value;
  const remedy = {
    en: 'Put its rules in a file in .github/instructions, with an applyTo for its folder.',
    zh: '请把其中的规则放进 .github/instructions 下的文件，并用 applyTo 限定到该目录。',
  };
  const detail = isListed
    ? {
        en: 'VS Code lists only the path of a nested AGENTS.md, for the model to open.',
        zh: 'VS Code 只列出子目录 AGENTS.md 的路径，由模型自行打开。',
      }
    : {
        en: 'VS Code ignores a nested AGENTS.md unless chat.useNestedAgentsMdFiles is on.',
        zh: '除非开启 chat.useNestedAgentsMdFiles，VS Code 会忽略子目录中的 AGENTS.md。',
      };
  const folders = touched
    .filter((path) => isInside(cwd, path))
    .flatMap((path) => foldersUpFrom(parentOf(path), cwd).slice(0, -1));
  return [...new Set(folders)]
    .flatMap((folder) => filesIn(workspace, folder, ['AGENTS.md']))
    .map((path) => ({ path, reason: isListed ? 'on-request' : 'disabled', detail, remedy }));
}

/** The files that Markdown links lead to, and those that these link to in turn. */
function linkedFrom(workspace: Workspace, parts: readonly Part[]): Outcome[] {
  const seen = new Set(parts.map(({ path }) => path));
  const queue = [...parts];
  for (const { path: from, when } of queue) {
    const source = from.endsWith('.md') ? workspace.read(from) : undefined;
    const why = { en: `${workspace.label(from)} links to it.`, zh: `${workspace.label(from)} 链接到了它。` };
    for (const { content } of source ? documentOf(source).inlines().links : []) {
      const path = workspace.resolve(parentOf(from), content.split('#', 1)[0] ?? '');
      if (seen.has(path) || !workspace.isFile(path) || !isInside(workspace.root, workspace.realPath(path))) continue;
      seen.add(path);
      const outcome = wholeFile(workspace, { path, kind: 'import', when, why, importedBy: from });
      if (isPart(outcome)) queue.push(outcome);
    }
  }
  return queue.slice(parts.length);
}

export function loadCopilotInEditor(workspace: Workspace, start: Start): Load {
  const settings = editorSettingsOf(workspace, start.cwd);
  const unapplied = refusalBy(settings, 'chat.includeApplyingInstructions');
  const rules = ruleFoldersOf(workspace, settings).flatMap(({ folder, refusal = unapplied }) =>
    rulesUnder(workspace, folder).map((rule) =>
      refusal ? { path: rule.path, faults: [], skip: { ...refusal, path: rule.path } } : rule,
    ),
  );
  const queue = new RuleQueue(COPILOT_VSCODE, (head) => wholeFile(workspace, head));
  const outcomes = [
    ...alwaysOn(workspace, settings),
    ...queue.meet(
      uniqueBy(rules, ({ path }) => path),
      'start',
    ),
    ...start.touched.flatMap((path) => queue.read(path)),
  ];
  const followsLinks = lastSet(settings.files, booleanAt, 'chat.includeReferencedInstructions')?.value;
  const load = loadOf([
    ...outcomes,
    ...(followsLinks ? linkedFrom(workspace, outcomes.filter(isPart)) : []),
    ...nestedSkips(workspace, settings, start),
    ...strayFilesIn(workspace, COPILOT_VSCODE, start.cwd),
    ...settings.files
      .filter(({ source }) => source.text.trim() !== '')
      .flatMap((file) => syntaxFaults(file, 'jsonc', MAY_MISS_SETTINGS))
      .map((fault) => ({ ...fault, isMinor: true })),
  ]);
  return { ...load, loaded: load.loaded.toSorted((a, b) => Number(a.when === 'touch') - Number(b.when === 'touch')) };
}
