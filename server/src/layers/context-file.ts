import type { DeclaredFile } from '../agents/agent';
import type { FileKind, Layer } from '../common/kinds';
import { isInside, nameOf, relativePath } from '../common/paths';
import { type Document, documentOf } from '../document/document';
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
function isScoped(document: Document, path: string): boolean {
  if (document.field('alwaysApply')?.raw === 'true') return false;
  const hasScope = ['paths', 'globs', 'applyTo'].some(
    (key) => !EVERYWHERE.test(document.field(key)?.raw.slice(0, 40) ?? ''),
  );
  return hasScope || path.endsWith('.mdc');
}

/** An import is part of the file that imports it, and so in that file's layer. */
export function describeFile(workspace: Workspace, declared: DeclaredFile, importer?: ContextFile): ContextFile {
  const { root, home } = workspace;
  const { path } = declared;
  const isOutside = !isInside(root, path);
  const fromRoot = isOutside ? '' : `/${relativePath(root, path)}`;
  const folder = importer?.folder ?? ownerFolderOf(workspace, path);
  const isWaiting = isGlobalInWaiting(fromRoot, /dotfiles/i.test(nameOf(root)));
  const isPersonal = isWaiting || folder === home || (isOutside && !isInside(folder, root));
  const kind = declared.kind === 'entry' && isPersonal ? 'global' : declared.kind;
  const source = kind === 'rule' ? workspace.read(path) : undefined;
  const ruleLayer = source && isScoped(documentOf(source), path) ? 3 : isPersonal ? 1 : 2;
  return {
    path,
    kind,
    realPath: workspace.realPath(path),
    layer: kind === 'rule' ? ruleLayer : (importer?.layer ?? LAYERS[kind]),
    folder,
    isOutside,
    isSample: isWaiting || isSample(fromRoot) || (importer?.isSample ?? false),
    importedBy: importer?.path,
  };
}
