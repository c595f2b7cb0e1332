import type { Agent, Part } from '../agents/agent';
import { MAX_CHARACTERS, MAX_LINES } from '../agents/claude-code/memory';
import { countCharacters } from '../agents/hermes/characters';
import { homeOf } from '../agents/hermes/home';
import { STORES } from '../agents/hermes/memory';
import { chosenProfile, openClawConfigOf } from '../agents/openclaw/config';
import { USUAL_FILE_LENGTH } from '../agents/openclaw/load';
import { nameOf } from '../common/paths';
import type { Document } from '../document/document';
import { numberAt } from '../document/settings-files';
import type { Day } from '../language/dates';
import type { ContextFile } from '../layers/context-file';
import type { Project } from '../layers/project';
import { dayOfEntry, type Entry, entriesOf, inTextOrder, isOpen } from './entries';

interface Limit {
  readonly unit: 'characters' | 'lines';
  readonly size: number;
  /** What happens past it: the agent cuts the file, or loads it whole and saves nothing more. */
  readonly effect: 'cuts' | 'refuses';
  measure(text: string): number;
}

export interface Usage {
  readonly agent: Agent;
  readonly limit: Limit;
  readonly used: number;
}

export const NEAR_SHARE = 0.9;
/** Archiving frees enough room that the next few entries do not bring the finding back. */
const TARGET_SHARE = 0.75;

const cutAt = (size: number): Limit => ({ unit: 'characters', size, effect: 'cuts', measure: ({ length }) => length });

function limitsOf(project: Project, { id }: Agent, { path }: Part): Limit[] {
  const { workspace } = project;
  const start = project.startIn();
  if (id === 'claude-code') {
    return [
      { ...cutAt(MAX_LINES), unit: 'lines', measure: (text) => text.replace(/\n$/, '').split('\n').length },
      cutAt(MAX_CHARACTERS),
    ];
  }
  if (id === 'openclaw') {
    const { settings } = chosenProfile(openClawConfigOf(workspace), start);
    return [cutAt(Math.max(0, numberAt(settings, 'bootstrapMaxChars') ?? 0) || USUAL_FILE_LENGTH)];
  }
  const store = id === 'hermes' && STORES.find(({ name }) => name === nameOf(path));
  if (!store) return [];
  const size = numberAt(homeOf(workspace, start.profile).config, 'memory', store.limitKey) || store.defaultLimit;
  return [{ unit: 'characters', size, effect: 'refuses', measure: countCharacters }];
}

/** The tightest limit of the active agents that load this memory file whole. A cut is for the size rules to report. */
export function usageOf(project: Project, { path, realPath }: ContextFile): Usage | undefined {
  if (!/^(?:MEMORY|USER)\.md$/.test(nameOf(path))) return undefined;
  const usages = project.activeAgents().flatMap(({ agent }) => {
    const part = project.load(agent).loaded.find((loaded) => project.workspace.realPath(loaded.path) === realPath);
    if (part?.kind !== 'memory' || part.truncated) return [];
    return limitsOf(project, agent, part).map((limit) => ({ agent, limit, used: limit.measure(part.text) }));
  });
  return usages.sort((a, b) => b.used / b.limit.size - a.used / a.limit.size)[0];
}

/** The oldest entries by date, then from the top, until there is room again. Open work stays. */
export function entriesToFreeRoom(document: Document, { limit, used }: Usage, today: Day): Entry[] {
  const oldestFirst = entriesOf(document)
    .filter((entry) => !isOpen(document, entry))
    .map((entry) => ({ ...entry, day: dayOfEntry(document, entry, today) ?? Number.MAX_SAFE_INTEGER }))
    .sort((a, b) => a.day - b.day);
  const chosen: Entry[] = [];
  let left = used;
  for (const entry of oldestFirst) {
    if (left <= limit.size * TARGET_SHARE) break;
    chosen.push(entry);
    left -= limit.measure(document.slice(entry.span));
  }
  return chosen.sort(inTextOrder);
}
