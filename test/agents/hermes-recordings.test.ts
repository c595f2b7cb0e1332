import { expect, test } from 'vitest';
import { idsOf, scan } from '../../server/src/agents/hermes/scanner';
import { groupBy } from '../../server/src/common/collections';
import { replay } from '../support/recordings';
import { readJsonl } from '../support/tree';

test.each(readJsonl('recordings/hermes.jsonl'))('$id', (recording) => {
  const { load, listing } = replay(recording);

  const prompt = load.loaded.map(({ framed }) => framed?.()).join('\n\n');
  const cuts = Array.from(prompt.matchAll(/kept (\d+)\+(\d+) of (\d+) chars/g), ([, head, tail, of]) => ({
    head: Number(head),
    tail: Number(tail),
    of: Number(of),
  }));
  expect(cuts).toEqual(recording.cuts ?? []);

  const line = (head: string, text = '') => `${head}: ${text}`.trimEnd();
  const index = [...groupBy(listing.listed, ({ category }) => category?.name).values()].flatMap((skills) => [
    line(`  ${skills[0].category?.name}`, skills[0].category?.description),
    ...skills.map(({ name, description }) => line(`    - ${name}`, description).replace(/:$/, '')),
  ]);
  expect(index).toEqual(recording.skillIndex ?? []);
});

test.each(readJsonl('recordings/hermes-scanner.jsonl'))('$id', ({ text, findings, memoryFindings }) => {
  // Hermes drops a leading BOM when it reads the file.
  const read = text.replace(/^\uFEFF/, '');
  expect(idsOf(scan(read, 'file'))).toEqual(findings);
  expect(idsOf(scan(read, 'memory'))).toEqual(memoryFindings);
});
