// By hand: `npx tsx test/robustness/patterns.ts`. Lists the patterns of server/src whose time grows faster than the
// text. Each that it lists must only ever meet text of a bounded length.
import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import fc from 'fast-check';

const LENGTH = 4_000;
const SLOW_MS = 3;
const UNITS = [...' \t\na1./-*_#`"\\[(<{:,@中', 'a ', ' \n', 'a.', 'a/', 'a-', 'A'];

const places = new Map<string, readonly [RegExp, string]>();
const note = (pattern: RegExp, place: string) => places.set(String(pattern), [pattern, place]);

async function collectLiterals() {
  const { parseAst } = await import('vitest/node');
  for (const file of readdirSync('server/src', { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.ts')) continue;
    const { code } = transformSync(readFileSync(`server/src/${file}`, 'utf8'), { loader: 'ts' });
    JSON.stringify(parseAst(code), (key, value) => {
      if (key === 'regex' && value) note(new RegExp(value.pattern, value.flags), file);
      return typeof value === 'bigint' ? undefined : value;
    });
  }
}

/** Those that are built while the commands run on small copies of the hostile inputs. */
async function collectConstructed() {
  const original = RegExp;
  globalThis.RegExp = new Proxy(original, {
    construct(_target, [source, flags]) {
      const pattern = new original(source, flags);
      const caller = new Error().stack?.split('\n')[2]?.split('server/src/')[1];
      if (caller) note(pattern, caller);
      return pattern;
    },
  });
  const { commandsOn, PLACES, projectWith, TEXTS } = await import('./inputs');
  const { cli } = await import('../support/in-process');
  const { inMemory } = await import('../support/tree');
  const text = Object.values(TEXTS).map((make) => make(100).replaceAll('```', ''));
  for (const place of Object.values(PLACES)) {
    const files = place(text.reverse().join('\n\n'));
    for (const command of commandsOn('AGENTS.md')) await cli(inMemory(projectWith(files)), ...command);
  }
  globalThis.RegExp = original;
}

/** Near matches: lookarounds become optional groups, and anchors go. The generator never leaves ASCII by itself. */
function samplesOf({ source, unicode }: RegExp): string[] {
  const loose = source
    .replace(/\[\^(?: -~|\\0-\\x7f)\]/g, '中')
    .replace(/\(\?<?[=!]/g, '(?:|')
    .replace(/\\[bB1-9]|(?<![\\[])[$^]/g, '');
  try {
    return fc.sample(fc.stringMatching(new RegExp(loose, unicode ? 'u' : ''), { size: 'xsmall' }), {
      seed: 1,
      numRuns: 8,
    });
  } catch {
    return [];
  }
}

function* pumpsOf(pattern: RegExp): Iterable<readonly [head: string, unit: string]> {
  for (const unit of UNITS) yield ['x', unit];
  for (const sample of new Set(samplesOf(pattern))) {
    for (let at = 0; at < Math.min(sample.length, 30); at++) {
      yield ['', sample.slice(0, at + 1)];
      for (const unit of new Set([sample.charAt(at), ' ', '\n', 'a'])) yield [sample.slice(0, at), unit];
    }
  }
}

function cpuMsOf(pattern: RegExp, head: string, unit: string, length: number): number {
  const text = `${head}${unit.repeat(length / unit.length)}\0\n!`;
  const before = process.cpuUsage();
  text.replace(pattern, '');
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function firstSlowPump(pattern: RegExp): string | undefined {
  for (const [head, unit] of pumpsOf(pattern)) {
    const time = (length: number) => cpuMsOf(pattern, head, unit, length);
    if (time(LENGTH) > SLOW_MS && time(LENGTH * 3) > 6 * Math.max(SLOW_MS, time(LENGTH)))
      return JSON.stringify([head, unit]);
  }
  return undefined;
}

async function main() {
  await collectConstructed();
  await collectLiterals();
  for (const [pattern, place] of places.values()) {
    let pump: string | undefined;
    try {
      pump = runInNewContext('test()', { test: () => firstSlowPump(pattern) }, { timeout: 60_000 });
    } catch {
      pump = 'no end';
    }
    if (pump) console.log(place, String(pattern).slice(0, 120), pump);
  }
  console.log(`${places.size} patterns tried.`);
}

void main();
