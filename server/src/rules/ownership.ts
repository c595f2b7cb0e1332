// Whether the project keeps a file up, or only stores it. Few would mend a fault in a copy.
import { createHash } from 'node:crypto';
import { groupBy } from '../common/collections';
import { LISTED_KINDS } from '../common/kinds';
import { memoize } from '../common/memo';
import { joinPath, parentOf, relativePath } from '../common/paths';
import type { Document } from '../document/document';
import { PUT_AWAY } from '../layers/conventions';
import { inventoryOf } from '../layers/inventory';
import { isOfListedSkill } from '../references/stale/installed-skills';
import { isPackage } from '../references/stale/successor';
import { perLayout } from '../workspace/caches';
import { committedPathsIn, historyOf } from '../workspace/history';
import { pathIndexOf } from '../workspace/path-index';
import type { RuleContext } from './rule';

/** Folders that hold another project, with its own instructions. */
const HOLDS_COPY =
  /\/(?:[._]?(?:references?|external|upstream|worktrees|te?mp)\/[^/]+|[^/]{0,80}[-_.](?:backup|sample|example|template|copy)|scaffold(?:s|ing)?|boilerplates?|skeletons?|plugins\/(?:cache|marketplaces))\//i;
/** One tool's folder deep within another's is a source or a cache. */
const NESTED_TOOL_FOLDER = /\/\.[^/]+\/(?:[^./][^/]*\/)+\.[^/]+\//;
/** There, `drafts` or `email-template` is a part of the program. */
const IN_CODE = /^(?:src|lib|apps?|packages|internal)\//;
/** A monorepo's packages lie no deeper than `apps/web`. */
const MAX_PACKAGE_DEPTH = 2;
/** An entry file in a subfolder of the docs or of a skill is one of their pages. */
const AMONG_PAGES = /^docs?\/(?!src(?:\/|$))|(?:^|\/)\.\w+\/skills\/[^/]+\/[^/]/;
const DOCS_SITE = /^docs?\/[^/]+$/;

function liesAside({ project: { workspace }, file: { path, folder, kind } }: RuleContext): boolean {
  const owner = relativePath(workspace.root, folder);
  const isInDeepAgentFolder =
    LISTED_KINDS.includes(kind) && folder !== parentOf(path) && owner.split('/').length > MAX_PACKAGE_DEPTH;
  const isNamedAside = !IN_CODE.test(owner) && [PUT_AWAY, HOLDS_COPY].some((name) => name.test(`/${owner}/`));
  const isAmongPages =
    kind === 'entry' && AMONG_PAGES.test(owner) && !(DOCS_SITE.test(owner) && isPackage(workspace, folder));
  return (
    isInDeepAgentFolder ||
    isNamedAside ||
    isAmongPages ||
    NESTED_TOOL_FOLDER.test(`/${relativePath(workspace.root, path)}`)
  );
}

function gitNameOf(bytes: Uint8Array): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** The first edit, saved or not, makes a file the project's own. Git may have changed its line ends on the way out. */
function stillHolds({ source }: Document, blob: string | undefined): boolean {
  if (!blob) return false;
  const bytes = Buffer.from(source.bytes);
  const versions = [bytes, Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')];
  return versions.some((version) => gitNameOf(version).startsWith(blob));
}

function isUntouchedPartOfBatch({ project: { workspace }, file, document }: RuleContext): boolean {
  if (file.kind === 'entry' && file.folder === workspace.root) return false;
  return stillHolds(document, historyOf(workspace).batchPages.get(relativePath(workspace.root, file.realPath)));
}

const COLLECTION = /^(?:.*\/)?\.\w+\/(?:skills|agents|commands|rules|instructions)(?=\/)/;
/** Teams write a few dozen skills, subagents or rules for a project. More were installed. */
const LARGEST_OWN_COLLECTION = 60;

const collectionsIn = perLayout((workspace) =>
  groupBy(
    inventoryOf(workspace).inProject.filter(({ kind }) => kind === 'rule' || LISTED_KINDS.includes(kind)),
    ({ path }) => COLLECTION.exec(relativePath(workspace.root, path))?.[0],
  ),
);

/** This needs no history. Where there is one, it tells which of them someone here has written or worked on. */
function isOneOfKit({ project: { workspace }, file, document }: RuleContext): boolean {
  const collection = COLLECTION.exec(relativePath(workspace.root, file.path))?.[0];
  if (!collection || (collectionsIn(workspace).get(collection)?.length ?? 0) <= LARGEST_OWN_COLLECTION) return false;
  const [path, committed] = [relativePath(workspace.root, file.realPath), committedPathsIn(workspace)];
  if (!committed?.has(collection)) return true;
  return stillHolds(document, committed.get(path)) && !historyOf(workspace).tendedPages.has(path);
}

/** What lies in `.github` or `.claude-plugin` lists the project's own work. */
const MANIFEST = /^\.(?!github\/|[^/]*-plugin\/)[^/]+\/[^/]*(?:manifest|hashes)[^/]*\.json$/;

const manifestsIn = perLayout((workspace) => pathIndexOf(workspace).files.filter((path) => MANIFEST.test(path)));

/** A kit such as Trellis lists in its own folder what it wrote into the agents' folders, to write it again. */
function isInKitManifest({ project: { workspace }, file }: RuleContext): boolean {
  const path = relativePath(workspace.root, file.path);
  if (!LISTED_KINDS.includes(file.kind) || !path.startsWith('.')) return false;
  return manifestsIn(workspace)
    .filter((manifest) => !path.startsWith(manifest.slice(0, manifest.indexOf('/') + 1)))
    .some((manifest) => workspace.read(joinPath(workspace.root, manifest))?.text.includes(JSON.stringify(path)));
}

export const isOnlyStored = memoize((context: RuleContext): boolean => {
  const { project, file } = context;
  if (file.isSample || isOfListedSkill(project.workspace, file)) return true;
  return (
    !file.isOutside && [liesAside, isInKitManifest, isUntouchedPartOfBatch, isOneOfKit].some((holds) => holds(context))
  );
});
