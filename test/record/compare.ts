import { diffArrays } from 'diff';
import type { Listed, Listing, Load, Part } from '../../server/src/agents/agent';
import { agentsOf } from '../../server/src/agents/index';
import { compareText } from '../../server/src/common/collections';
import { inMemory } from '../support/tree';
import type { Entry, Expectation, Recording } from './recording';

type Place = ReturnType<typeof inMemory>;

const CUT_TOLERANCE = 400;
const EXCERPT = 60;
const MAX_LINE = 200;

/** `-` marks what only the agent has, and `+` what only we have. */
function listDifference(subject: string, real: readonly string[], ours: readonly string[]): string[] {
  const changes = diffArrays([...real], [...ours]).filter(({ added, removed }) => added || removed);
  const lines = changes.flatMap(({ added, value }) =>
    value.map((line) => `\n    ${added ? '+' : '-'} ${line.slice(0, MAX_LINE)}`),
  );
  return lines.length > 0 ? [`${subject}${lines.join('')}`] : [];
}

function textDifference(real: string, ours: string): string | undefined {
  if (real === ours) return undefined;
  let same = 0;
  while (real[same] === ours[same]) same++;
  const near = (text: string) => JSON.stringify(text.slice(Math.max(0, same - EXCERPT), same + EXCERPT));
  return `text at character ${same}\n    - ${near(real)}\n    + ${near(ours)}`;
}

function partDifference(real: Entry, part: Part, { expand }: Place): string | undefined {
  const text = part.text.trim();
  if (part.truncated !== Boolean(real.truncated)) return `cut by ${part.truncated ? 'us' : 'the agent'} only`;
  const length = real.charsAbout ?? real.chars ?? text.length;
  if (Math.abs(text.length - length) > (real.charsAbout === undefined ? 0 : CUT_TOLERANCE)) {
    return `${length} characters arrive, and we show ${text.length}`;
  }
  const lacking = real.contains?.find((piece) => !text.includes(expand(piece)));
  if (lacking) return `we lack ${lacking}`;
  const surplus = real.omits?.find((piece) => text.includes(piece));
  if (surplus) return `only we have ${surplus}`;
  if (real.text !== undefined) return textDifference(expand(real.text).trim(), text);
  return real.endsWith && textDifference(real.endsWith, text.slice(-real.endsWith.length));
}

function loadDifferences(
  { orderFree, touchOrderFree, expect }: Recording,
  parts: readonly Part[],
  place: Place,
  nameOf: (path: string) => string,
): string[] {
  const { at } = place;
  const named = <File extends Entry | Part>(files: readonly File[], pathOf: (file: File) => string) => {
    const lines = files.map((file) => ({ file, line: `${file.when} ${nameOf(pathOf(file))}` }));
    const rank = ({ file, line }: (typeof lines)[number]) =>
      orderFree || (touchOrderFree && file.when === 'touch') ? line : file.when;
    return lines.sort((a, b) => compareText(rank(a), rank(b)));
  };
  const real = named(expect.loaded, ({ path }) => at(path));
  const ours = named(parts, ({ path }) => path);
  const [realLines = [], ourLines = []] = [real, ours].map((files) => files.map(({ line }) => line));
  const outline = listDifference('files or their order', realLines, ourLines);
  if (outline.length > 0) return outline;
  return real.flatMap(({ file }, index) => {
    const difference = partDifference(file, ours[index]!.file, place);
    return difference ? `${file.path}: ${difference}` : [];
  });
}

function listingDifferences(
  real: Expectation,
  { skipped }: Load,
  { listed }: Listing,
  { short, expand }: Place,
): string[] {
  const skills = listed.filter(({ kind }) => kind !== 'subagent');
  const names = (items: readonly Listed[]) => items.map(({ name }) => name);
  const pairs = (table?: Record<string, string>) => table && Object.entries(table).map((pair) => pair.join(': '));
  const lists: [subject: string, real: string[] | undefined, ours: string[]][] = [
    ['blocked files', real.blocked, skipped.flatMap(({ path, reason }) => (reason === 'blocked' ? short(path) : []))],
    ['skills', real.skills, names(skills.filter(({ when }) => when === 'start'))],
    ['skills on touch', real.skillsOnTouch, names(skills.filter(({ when }) => when === 'touch'))],
    ['subagents', real.subagents, names(listed.filter(({ kind }) => kind === 'subagent'))],
    ['skill descriptions', pairs(real.skillDescriptions), skills.map((skill) => `${skill.name}: ${skill.description}`)],
    [
      'skill aliases',
      pairs(real.skillAliases),
      skills.flatMap(({ name, alias }) => (alias ? `${name}: ${alias}` : [])),
    ],
    [
      'skill files, with the length of each description',
      real.skillFiles?.map(({ name, path, descriptionChars }) => `${name} ${path} ${descriptionChars}`),
      skills.map(({ name, path, description }) => `${name} ${short(path)} ${description.length}`),
    ],
  ];
  return lists.flatMap(([subject, sent, ours]) =>
    sent ? listDifference(subject, sent.map(expand).sort(), ours.sort()) : [],
  );
}

/** Runs our loader on a case in memory, and says where its result differs from what the agent sent. */
export function compareWith(recording: Recording, { tellsCopiesApart = true } = {}) {
  const place = inMemory(recording);
  const { workspace, cwd, at, short } = place;
  const agent = agentsOf(workspace).find(({ id }) => id === recording.agent)!;
  const start = { cwd, touched: (recording.touch ?? []).map(at), contextWindow: recording.contextWindow };
  const [load, listing] = [agent.load(workspace, start), agent.list(workspace, start)];
  const original = (path: string) =>
    load.loaded.find((part) => workspace.read(part.path)?.text === workspace.read(path)?.text)?.path ?? path;
  const nameOf = (path: string) => short(tellsCopiesApart ? path : original(path));
  const differences = [
    ...loadDifferences(recording, load.loaded, place, nameOf),
    ...listingDifferences(recording.expect, load, listing, place),
  ];
  return { ...place, load, listing, differences };
}

/** For what a driver has read. Codex names no files, so a link or a copy cannot be told from its original. */
export function differencesFrom(recording: Recording): string[] {
  return compareWith(recording, { tellsCopiesApart: recording.agent !== 'codex' }).differences;
}
