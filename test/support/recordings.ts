import { expect } from 'vitest';
import { agentsOf } from '../../server/src/agents/index';
import { compareText } from '../../server/src/common/collections';
import { inMemory, type readJsonl } from './tree';

type Recording = ReturnType<typeof readJsonl>[number];

/** Replays a recording in memory, compares what every agent's recordings share, and returns the results. */
export function replay(recording: Recording) {
  const place = inMemory(recording);
  const { workspace, at, expand, short } = place;
  const agent = agentsOf(workspace).find(({ id }) => id === recording.agent)!;
  const start = { cwd: place.cwd, touched: (recording.touch ?? []).map(at), contextWindow: recording.contextWindow };
  const load = agent.load(workspace, start);
  const listing = agent.list(workspace, start);

  const ordered = (entries: readonly Recording[]) => {
    const touched = entries.filter(({ when }) => when === 'touch');
    if (recording.touchOrderFree) touched.sort((a, b) => compareText(a.path, b.path));
    return [...entries.filter(({ when }) => when === 'start'), ...touched];
  };
  const wanted = ordered(recording.expect.loaded.map((entry: Recording) => ({ ...entry, path: at(entry.path) })));
  const got = ordered(load.loaded);
  const outline = ({ when, path }: Recording) => `${when} ${short(path)}`;
  expect(got.map(outline)).toEqual(wanted.map(outline));
  for (const [index, entry] of wanted.entries()) {
    const text = got[index].text.trim();
    if (entry.text !== undefined) expect(text).toBe(expand(entry.text).trim());
    expect(got[index].truncated).toBe(Boolean(entry.truncated));
    if (entry.chars !== undefined) expect(text.length).toBe(entry.chars);
    if (entry.endsWith !== undefined) expect(text.slice(-entry.endsWith.length)).toBe(entry.endsWith);
    expect((entry.contains ?? []).filter((piece: string) => !text.includes(expand(piece)))).toEqual([]);
    expect((entry.omits ?? []).filter((piece: string) => text.includes(piece))).toEqual([]);
  }
  const blocked = load.skipped.filter(({ reason }) => reason === 'blocked').map(({ path }) => path);
  expect(blocked.sort()).toEqual((recording.expect.blocked ?? []).map(at).sort());
  const skills = listing.listed
    .filter(({ kind, when }) => kind !== 'subagent' && when === 'start')
    .map(({ name }) => name);
  if (recording.expect.skills) expect(skills.sort()).toEqual([...recording.expect.skills].sort());
  return { ...place, load, listing };
}
