import { expect, test } from 'vitest';
import { replay } from '../support/recordings';
import { readJsonl } from '../support/tree';

const recordings = ['claude-code', 'claude-code-edges'].flatMap((name) => readJsonl(`recordings/${name}.jsonl`));

test.each(recordings)('$id', (recording) => {
  const { listing, expand } = replay(recording);
  const { skillsOnTouch = [], skillDescriptions, skillAliases = {}, subagents } = recording.expect;
  const skills = listing.listed.filter(({ kind }) => kind !== 'subagent');
  const names = (listed: typeof skills) => listed.map(({ name }) => name).sort();

  expect(names(skills.filter(({ when }) => when === 'touch'))).toEqual(skillsOnTouch);
  expect(Object.fromEntries(skills.flatMap(({ name, alias }) => (alias ? [[name, alias]] : [])))).toEqual(skillAliases);
  expect(Object.fromEntries(skills.map(({ name, description }) => [name, description]))).toEqual(
    JSON.parse(expand(JSON.stringify(skillDescriptions ?? {}))),
  );
  expect(names(listing.listed.filter(({ kind }) => kind === 'subagent'))).toEqual(subagents ?? []);
});
