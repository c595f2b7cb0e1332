import { uniqueBy } from '../common/collections';
import { nameOf } from '../common/paths';
import type { ContextFile } from '../layers/context-file';
import { inventoryOf } from '../layers/inventory';
import type { Project } from '../layers/project';
import { perLayout } from '../workspace/caches';
import { configOf, matchesConfigGlob } from '../workspace/config';
import type { MemoryFileConfig } from '../workspace/config-schema';
import type { Workspace } from '../workspace/workspace';

const RECENT_WINDOW_DAYS = 10;

const memoryPathsOf = perLayout((workspace): readonly string[] => {
  const { inProject, inHome } = inventoryOf(workspace);
  const declared = [...inProject, ...[...inHome.values()].flat()].filter(({ kind }) => kind === 'memory');
  return uniqueBy(declared, ({ path }) => workspace.realPath(path)).map(({ path }) => path);
});

/** Each real file once, those in the home folder and in archives included. */
export function memoryFilesOf(project: Project): ContextFile[] {
  return memoryPathsOf(project.workspace)
    .flatMap((path) => project.fileAt(path) ?? [])
    .filter(({ isSample }) => !isSample);
}

/** Memory that is kept up: no template, and nothing that is archived already. */
export function isLiving(workspace: Workspace, { path, isSample }: ContextFile): boolean {
  return !isSample && !/(?:^|\/)(?:archives?|归档)\//i.test(workspace.label(path));
}

/** Later globs win. */
export function upkeepOf(workspace: Workspace, path: string): MemoryFileConfig {
  const configured = Object.entries(configOf(workspace).memory ?? {}).filter(([glob]) =>
    matchesConfigGlob(workspace, glob, path),
  );
  const usual = nameOf(path).toLowerCase() === 'recent.md' ? { windowDays: RECENT_WINDOW_DAYS } : {};
  return Object.assign(usual, ...configured.map(([, settings]) => settings));
}
