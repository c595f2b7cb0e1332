import { describe, expect, it } from 'vitest';
import { cli } from '../support/in-process';
import { inMemory, readJsonl } from '../support/tree';

type Printed = { path: string; line: number; endLine: number; rule: string; severity: string };

describe.each(['core', 'reports', 'upkeep'])('%s', (set) => {
  it.each(readJsonl(`findings/${set}.jsonl`))('$id', async (known) => {
    const place = inMemory(known);
    const agents = known.agents ? ['--agent', known.agents.join(',')] : [];
    const { findings } = (await cli(place, 'check', '--global', '--format', 'json', ...agents)).json();
    const on = (file: string, line: number | null): Printed[] =>
      findings.filter(
        (found: Printed) =>
          found.path === place.at(file) && (line === null || (found.line <= line && line <= found.endLine)),
      );
    for (const [file, line, families] of known.found ?? []) {
      const rules = on(file, line).flatMap(({ rule, severity }) => (severity === 'hint' ? [] : rule));
      expect(rules).toContainEqual(expect.stringMatching(new RegExp(`^(?:${families})/`)));
    }
    for (const [file, line] of known.quiet ?? []) {
      expect(on(file, line).filter(({ severity }) => severity === 'error' || severity === 'warning')).toEqual([]);
    }
  });
});
