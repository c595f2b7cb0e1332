import { memoize } from '../../common/memo';
import { formatCount } from '../../common/message';
import { joinPath } from '../../common/paths';
import type { Span } from '../../common/span';
import { booleanAt, numberAt } from '../../document/settings-files';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Loss, Part, Skip } from '../agent';
import type { Outcome } from '../steps/outcomes';
import { fileIn } from '../steps/places';
import { emptySkip, misplacedSkip, switchedOff } from '../steps/skips';
import { countCharacters } from './characters';
import { HERMES, type Home } from './home';
import { blockedNote, explainHits, hasText, readFile } from './reading';
import { type Hit, scan } from './scanner';

export const STORES = [
  {
    name: 'MEMORY.md',
    title: 'MEMORY (your personal notes)',
    switchKey: 'memory_enabled',
    limitKey: 'memory_char_limit',
    defaultLimit: 2_200,
  },
  {
    name: 'USER.md',
    title: 'USER PROFILE (who the user is)',
    switchKey: 'user_profile_enabled',
    limitKey: 'user_char_limit',
    defaultLimit: 1_375,
  },
] as const;

type Store = (typeof STORES)[number];

export const MEMORY_FOLDER = 'memories';
export const MEMORY_NAMES = STORES.map(({ name }) => name);

interface Entry {
  readonly text: string;
  readonly span: Span;
  readonly isRepeat: boolean;
  readonly hits: readonly Hit[];
}

const SEPARATOR = '\n§\n';
const RULE = '═'.repeat(46);

const entriesOf = memoize(({ text: whole }: Source): readonly Entry[] => {
  const separators = Array.from(whole.matchAll(/(?:\r\n?|\n)§(?:\r\n?|\n)/g));
  const known = new Set<string>();
  return [0, ...separators.map(({ 0: separator, index }) => index + separator.length)].flatMap((from, index) => {
    const padded = whole.slice(from, separators[index]?.index);
    const written = padded.trim();
    const text = written.replace(/\r\n?/g, '\n');
    if (text === '') return [];
    const start = from + padded.length - padded.trimStart().length;
    const isRepeat = known.has(text);
    known.add(text);
    return { text, span: { start, end: start + written.length }, isRepeat, hits: scan(written, 'memory') };
  });
});

function lossOf({ span, isRepeat, hits }: Entry): Loss[] {
  if (hits.length > 0) return [{ span, cause: 'blocked', ...explainHits(hits, { en: 'this entry', zh: '这条记忆' }) }];
  const detail = { en: 'Hermes sends a repeated entry once.', zh: '重复的记忆条目，Hermes 只发送一次。' };
  return isRepeat ? [{ span, cause: 'stripped', detail }] : [];
}

function allBlockedSkip(path: string, entries: readonly Entry[]): Skip {
  const hits = entries.flatMap((entry) => entry.hits);
  const triggers = entries.flatMap(({ span: { start }, hits: own }) =>
    own.map(({ span }) => ({ start: start + span.start, end: start + span.end })),
  );
  return { path, reason: 'blocked', triggers, ...explainHits(hits, { en: 'every entry', zh: '全部记忆条目' }) };
}

/** The limit only makes the memory tool refuse to write: an oversize file loads whole. */
function partOf(path: string, entries: readonly Entry[], store: Store, limit: number): Part {
  const unique = entries.filter(({ isRepeat }) => !isRepeat);
  const framed = (): string => {
    const shown = unique.map(({ text, hits }) => (hits.length > 0 ? blockedNote(`${store.name} entry`, hits) : text));
    const body = shown.join(SEPARATOR);
    const used = countCharacters(body);
    const percent = Math.min(100, Math.trunc((100 * used) / limit));
    return [RULE, `${store.title} [${percent}% — ${formatCount(used)}/${formatCount(limit)} chars]`, RULE, body].join(
      '\n',
    );
  };
  return {
    path,
    kind: 'memory',
    when: 'start',
    tier: 'volatile',
    why: { en: "It is this profile's memory, for every project.", zh: '这是当前配置档的记忆，对所有项目生效。' },
    text: unique.flatMap(({ text, hits }) => (hits.length > 0 ? [] : text)).join(SEPARATOR),
    framed,
    truncated: false,
    losses: entries.flatMap(lossOf),
  };
}

function loadStore(workspace: Workspace, { config, configPath }: Home, store: Store, path: string): Outcome {
  if (booleanAt(config, 'memory', store.switchKey) === false) {
    return { ...switchedOff(HERMES, `memory.${store.switchKey}`, configPath), path };
  }
  const file = readFile(workspace, path);
  if (!hasText(file)) return file;
  const entries = entriesOf(file.source);
  if (entries.length === 0) return emptySkip(path);
  if (entries.every(({ hits }) => hits.length > 0)) return allBlockedSkip(path, entries);
  return partOf(path, entries, store, numberAt(config, 'memory', store.limitKey) || store.defaultLimit);
}

export function loadMemory(workspace: Workspace, home: Home): Outcome[] {
  const folder = joinPath(home.folder, MEMORY_FOLDER);
  return STORES.flatMap((store) => {
    const [path, stray] = [folder, home.folder].map((place) => fileIn(workspace, place, store.name));
    return [
      ...(path ? [loadStore(workspace, home, store, path)] : []),
      ...(stray ? [misplacedSkip(workspace, HERMES, stray, joinPath(folder, store.name))] : []),
    ];
  });
}
