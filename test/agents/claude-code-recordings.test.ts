import { test } from 'vitest';
import { replay } from '../support/recordings';
import { readJsonl } from '../support/tree';

const recordings = ['claude-code', 'claude-code-edges'].flatMap((name) => readJsonl(`recordings/${name}.jsonl`));

test.each(recordings)('$id', (recording) => {
  const unlessRecorded = { skillsOnTouch: [], skillDescriptions: {}, skillAliases: {}, subagents: [] };
  replay({ ...recording, expect: { ...unlessRecorded, ...recording.expect } });
});
