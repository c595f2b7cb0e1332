// Finds what each reference points at and applies the guards on paths. It starts no program and uses no network.
import { type Document, documentOf } from '../document/document';
import { clampCommits, commitCountOf, type Reference } from '../document/references';
import { readAsMeant } from '../document/references-meant';
import { isProtected } from '../workspace/protected-paths';
import type { Source } from '../workspace/source';
import { isWithin, locate, type Place } from './place';
import * as problems from './problems';

interface Outcome {
  /** The file or folder. Present only once it has passed the guards on paths. */
  readonly path?: string;
  /** Present only for a file that may be attached. */
  readonly document?: Document;
  readonly problem?: problems.Problem;
}

export interface Resolved extends Reference, Outcome {
  /** As typed. */
  readonly raw: string;
}

const BINARY_NAME =
  /\.(?:png|jpe?g|gif|webp|ico|bmp|pdf|zip|gz|tar|7z|jar|exe|dll|so|dylib|bin|class|pyc|wasm|woff2?|[ot]tf|mp[34]|mov|wav|sqlite|docx?|xlsx?|pptx?)$/i;
const SNIFFED_BYTES = 4_096;
/** Deeper than any real path. Each folder of a path that does not exist is looked up and remembered. */
const MAX_PATH_DEPTH = 64;

export function lineCountOf(document: Document): number {
  const lines = document.lines();
  return lines.count - Number(lines.startOf(lines.count - 1) === document.text.length);
}

/** Why a file's content cannot be attached, if it cannot. */
export function contentProblem(name: string, source: Source | undefined): problems.Problem | undefined {
  if (!source || source.problem === 'unreadable') return problems.unreadable(name);
  if (source.problem === 'too-large') return problems.tooLarge(name);
  const isUtf16 = /^(?:fffe|feff)/.test(source.bytes.toString('hex', 0, 2));
  if (!isUtf16 && source.bytes.subarray(0, SNIFFED_BYTES).includes(0)) return problems.binary(name);
  return source.isUtf8 ? undefined : problems.notUtf8(name);
}

function resolveFile(place: Place, { target, range }: Reference, path: string): Outcome {
  const { workspace } = place;
  if (workspace.isFolder(path)) return { path, problem: problems.notFile(target) };
  if (BINARY_NAME.test(path)) return { path, problem: problems.binary(target) };
  const source = workspace.read(path);
  const problem = contentProblem(target, source);
  if (problem || !source) return { path, problem };
  const document = documentOf(source);
  return { path, document, problem: range && problems.rangeProblem(target, range, lineCountOf(document)) };
}

/** `a.py:10-` names no file, but the mistake is in its range. */
function explainMissing(place: Place, reference: Reference): problems.Problem {
  const { kind, target } = reference;
  const cut = kind === 'file' ? target.search(/(?<=..)[:：#][^/\\]{0,40}$/) : -1;
  const before =
    cut > 0 ? resolvePath(place, { ...reference, target: target.slice(0, cut), range: undefined }, false) : {};
  if (before.problem?.kind === 'protected') return before.problem;
  return before.document ? problems.malformedRange(target.slice(cut)) : problems.missing(target);
}

function resolvePath(place: Place, reference: Reference, explains = true): Outcome {
  const { workspace } = place;
  const { kind, target } = reference;
  if (target.split(/[\\/]/).length > MAX_PATH_DEPTH) return { problem: problems.missing(target) };
  const path = locate(place, target);
  if (path && isProtected(workspace, path)) return { problem: problems.protectedPath(target) };
  if (!path || !isWithin(place, path)) return { problem: problems.outside(target) };
  if (!workspace.kindOf(path)) return { problem: explains ? explainMissing(place, reference) : undefined };
  if (kind === 'file') return resolveFile(place, reference, path);
  return { path, problem: workspace.isFolder(path) ? undefined : problems.notFolder(target) };
}

function gitProblem({ workspace, folder }: Place, { kind, target }: Reference): problems.Problem | undefined {
  const count = commitCountOf(target);
  if (count === undefined) return problems.notCount(target);
  if (!workspace.gitRootOf(folder)) return problems.notRepository(kind === 'git' ? '@git:' : `@${kind}`);
  return count === clampCommits(count) ? undefined : problems.countOutOfRange(target, clampCommits(count));
}

function outcomeOf(place: Place, reference: Reference): Outcome {
  const { kind, target } = reference;
  if (kind === 'file' || kind === 'folder') return resolvePath(place, reference);
  if (kind !== 'url') return { problem: gitProblem(place, reference) };
  return /^https?:\/\//i.test(target) && URL.canParse(target) ? {} : { problem: problems.notWebAddress(target) };
}

/** The references of a text as its author meant them, in order. */
export function resolveAll(place: Place, text: string): Resolved[] {
  const exists = (target: string): boolean => {
    const path = locate(place, target);
    return path !== undefined && place.workspace.kindOf(path) !== undefined;
  };
  return readAsMeant(text, exists).map((reference) => ({
    ...reference,
    ...outcomeOf(place, reference),
    raw: text.slice(reference.span.start, reference.span.end),
  }));
}

export function canAttach({ problem }: Resolved): boolean {
  return !problem || problem.isPartial === true;
}
