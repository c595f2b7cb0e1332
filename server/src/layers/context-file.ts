import type { DeclaredFile } from '../agents/agent';
import type { FileKind, Layer } from '../common/kinds';
import { memoize } from '../common/memo';
import { isInside, joinPath, nameOf, parentOf, relativePath } from '../common/paths';
import { type Document, documentAt } from '../document/document';
import { perLayout } from '../workspace/caches';
import type { Workspace } from '../workspace/workspace';
import { isGlobalInWaiting, isSample } from './conventions';
import { ownerFolderOf } from './inventory';

export interface ContextFile extends DeclaredFile {
  readonly realPath: string;
  /** Absent for prompts, settings and configuration. */
  readonly layer?: Layer;
  /** The folder that the file speaks for. */
  readonly folder: string;
  /** Outside the project: in the home folder, above the root, or managed. */
  readonly isOutside: boolean;
  /** A template, fixture or dotfiles copy: written for some other place, and not loaded where it lies. */
  readonly isSample: boolean;
  readonly importedBy?: string;
}

const LAYERS: Readonly<Partial<Record<FileKind, Layer>>> = {
  global: 1,
  persona: 1,
  entry: 2,
  local: 2,
  rule: 2,
  import: 2,
  skill: 3,
  'skill-reference': 3,
  subagent: 3,
  command: 3,
  spec: 3,
  doc: 3,
  memory: 4,
  artifact: 4,
  transcript: 4,
};

const EVERYWHERE = /^["'[\s-]*(?:\*\*(?:\/\*)?|\*)?["'\]\s]*$/;

/** By the author's intent. Whether an agent honours the scope is for the loading rules to say. */
const isScoped = memoize((document: Document): boolean => {
  if (document.field('alwaysApply')?.raw === 'true') return false;
  const hasScope = ['paths', 'globs', 'applyTo'].some(
    (key) => !EVERYWHERE.test(document.field(key)?.raw.slice(0, 40) ?? ''),
  );
  return hasScope || document.source.path.endsWith('.mdc');
});

/** A web framework's `templates/` holds pages, and an entry file among them is about those pages. */
function isAmongPages(workspace: Workspace, path: string): boolean {
  const folder = parentOf(path);
  const holdsPages = (inner: string): boolean =>
    workspace.list(inner).some(({ name }) => /\.(?:html|twig)$/.test(name));
  return (
    nameOf(folder) === 'templates' &&
    !isSample(`/${relativePath(workspace.root, parentOf(folder))}/`) &&
    (holdsPages(folder) || holdsPages(joinPath(folder, nameOf(parentOf(folder)))))
  );
}

const describeByPlace = perLayout((workspace, path: string, declaredKind: FileKind): ContextFile => {
  const { root, home } = workspace;
  const isOutside = !isInside(root, path);
  const fromRoot = isOutside ? '' : `/${relativePath(root, path)}`;
  const folder = ownerFolderOf(workspace, path);
  const isWaiting = isGlobalInWaiting(fromRoot, /dotfiles/i.test(nameOf(root)));
  const isPersonal = isWaiting || folder === home || (isOutside && !isInside(folder, root));
  const kind = declaredKind === 'entry' && isPersonal ? 'global' : declaredKind;
  const layer = kind === 'rule' && isPersonal ? 1 : LAYERS[kind];
  const realPath = workspace.realPath(path);
  // Some skills ship their whole text once more as an AGENTS.md.
  const isSkillText =
    kind === 'entry' && folder !== root && workspace.list(folder).some(({ name }) => name === 'SKILL.md');
  return {
    path,
    kind,
    realPath,
    layer,
    folder,
    isOutside,
    isSample: isWaiting || isSkillText || (isSample(fromRoot) && !(kind === 'entry' && isAmongPages(workspace, path))),
    importedBy: undefined,
  };
});

const asSpec = memoize((rule: ContextFile): ContextFile => ({ ...rule, layer: 3 }));

/** An import is part of the file that imports it, and so in that file's layer. */
export function describeFile(workspace: Workspace, { path, kind }: DeclaredFile, importer?: ContextFile): ContextFile {
  const file = describeByPlace(workspace, path, kind);
  if (importer) {
    const { layer, folder } = importer;
    return { ...file, layer, folder, isSample: file.isSample || importer.isSample, importedBy: importer.path };
  }
  return kind === 'rule' && isScoped(documentAt(workspace, path)) ? asSpec(file) : file;
}
