import { describe, expect, it } from 'vitest';
import { replay } from '../support/recordings';
import { readJsonl } from '../support/tree';

type Result = ReturnType<typeof replay>;
type Entry = ReturnType<typeof readJsonl>[number];

function expectSameDetails({ expand }: Result, part: Result['load']['loaded'][number], wanted: Entry) {
  expect(part.text.startsWith('\uFEFF')).toBe(Boolean(wanted.bomKept));
  expect(part.losses.some(({ cause }) => cause === 'cut')).toBe(Boolean(wanted.truncated));
  if (wanted.imported) expect(part.importedBy).toBeDefined();
  for (const { token, why } of wanted.droppedImports ?? []) {
    const comment = why === 'cycle' ? 'File already processed' : 'Import failed';
    expect(part.text).toContain(`<!-- ${comment}: ${expand(token).slice(1)} `);
  }
  expect(part.losses.filter(({ cause }) => cause === 'stripped')).toHaveLength(wanted.droppedImports?.length ?? 0);
  if (wanted.kept) {
    const { head, digest, tail, withMarkers } = wanted.kept;
    const framed = part.framed!();
    expect(framed).toContain(digest === undefined ? `kept ${head}+${tail} ` : `kept ${head}+policy ${digest}+${tail} `);
    expect(framed.length - `## ${part.path}\n\n`.length).toBe(withMarkers);
  }
}

describe.each(['codex', 'gemini-cli', 'opencode', 'copilot-cli', 'openclaw'])('%s', (agent) => {
  it.each(readJsonl(`recordings/${agent}.jsonl`))('$id', (recording) => {
    const result = replay(recording);
    for (const [index, part] of result.load.loaded.entries()) {
      expectSameDetails(result, part, recording.expect.loaded[index]);
    }
    const { skillPaths } = recording.expect;
    if (skillPaths) expect(result.listing.listed.map(({ path }) => result.short(path))).toEqual(skillPaths);
  });
});
