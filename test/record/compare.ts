import { diffArrays } from 'diff';
import type { Listed, Part } from '../../server/src/agents/agent';
import { agentsOf } from '../../server/src/agents/index';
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
  if (real.text !== undefined) return textDifference(expand(real.text), text);
  const length = real.charsAbout ?? real.chars ?? text.length;
  if (Math.abs(text.length - length) > (real.charsAbout === undefined ? 0 : CUT_TOLERANCE)) {
    return `${length} characters arrive, and we show ${text.length}`;
  }
  const lacking = real.contains?.find((marker) => !text.includes(marker));
  if (lacking) return `we lack ${lacking}`;
  return real.endsWith && textDifference(real.endsWith, text.slice(-real.endsWith.length));
}

function loadDifferences({ agent, orderFree, expect }: Recording, parts: readonly Part[], place: Place): string[] {
  const { workspace, short, at } = place;
  // Codex names no files, so a link or a copy cannot be told from its original.
  const original = (path: string) =>
    parts.find((part) => workspace.read(part.path)?.text === workspace.read(path)?.text);
  const nameOf = (path: string) => short(agent === 'codex' ? (original(path)?.path ?? path) : path);
  const named = <File extends Entry | Part>(files: readonly File[], pathOf: (file: File) => string) => {
    const lines = files.map((file) => ({ file, line: `${file.when} ${nameOf(pathOf(file))}` }));
    return orderFree ? lines.sort((a, b) => a.line.localeCompare(b.line)) : lines;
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

function listingDifferences(real: Expectation, listed: readonly Listed[], { short, expand }: Place): string[] {
  const skills = listed.filter(({ kind }) => kind !== 'subagent');
  const names = (items: readonly Listed[]) => items.map(({ name }) => name);
  const pairs = (table?: Record<string, string>) => table && Object.entries(table).map((pair) => pair.join(': '));
  const lists: [subject: string, real: string[] | undefined, ours: string[]][] = [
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

/** Where our loader's result for a case differs from what the agent sent. */
export function differencesFrom(recording: Recording): string[] {
  const place = inMemory(recording);
  const { workspace, cwd, at } = place;
  const agent = agentsOf(workspace).find(({ id }) => id === recording.agent)!;
  const start = { cwd, touched: (recording.touch ?? []).map(at), contextWindow: recording.contextWindow };
  return [
    ...loadDifferences(recording, agent.load(workspace, start).loaded, place),
    ...listingDifferences(recording.expect, agent.list(workspace, start).listed, place),
  ];
}
