import { furnishForClaudeCode } from '../random/claude-code';
import { type Entry, type Expectation, entryOf, ROOT } from '../recording';
import { type Driver, PROMPT, type Session } from './driver';

type Content = string | { type: string; text?: string; content?: Content }[];

interface Turn {
  system: Content;
  messages: { content: Content }[];
}

type Items = Map<string, { alias?: string; description: string }>;

const FILE_HEADER = /(?:^|(?<=: ))Contents of \$\{ROOT\}\/(.+?)(?: \(([^()]*)\))?:\n\n/gm;
const END_OF_FILE =
  /<\/system-reminder>|\n<persisted-output>|\n\n(?:New skills discovered in |.*\bSkill tool:\n|<total_tokens>|The user hasn't heard )/;
const FOLDER_NOTE = / \((?:from|scoped to) (?:[^()]|\([^()]*\))*\/[^()]*\)/;
const SKILLS_HEADING = /^.*\bskills\b.*\bSkill tool.*:$/m;
const SUBAGENTS_HEADING = /^.*\bagent types\b.*\bAgent tool.*:$/m;

/** Every piece of text in a request, but for the files that the mock asked for. */
function textsOf({ system, messages }: Turn): string[] {
  const blocks = (content: Content = []) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);
  const reminders = ({ text = '' }) => text.match(/<system-reminder>.*?<\/system-reminder>/gs) ?? [];
  return [system, ...messages.map(({ content }) => content)]
    .flatMap((content) => blocks(content))
    .flatMap((block) => ('content' in block ? blocks(block.content).flatMap(reminders) : (block.text ?? [])));
}

function sectionsOf(turn: Turn) {
  return textsOf(turn).flatMap((text) =>
    [...text.matchAll(FILE_HEADER)].map(({ 0: header, 1: path = '', 2: note = '', index }, at, all) => ({
      path,
      isMemory: note.includes('memory'),
      body: text
        .slice(index + header.length, all[at + 1]?.index)
        .split(END_OF_FILE)[0]!
        .trim(),
    })),
  );
}

/** Auto memory arrives between notices of the agent's own, with each line quoted that is not so already. */
function memoryEntry(path: string, body: string, source: string): Entry {
  const written = new Set(source.split('\n').map((line) => line.trim()));
  const asWritten = (line: string) =>
    line.trim() !== '>' && written.has(line.trim()) ? line : line.replace(/^> ?/, '');
  const lines = (body.match(/^>[^\n]*(?:\n>[^\n]*)*/m)?.[0] ?? '').split('\n').map(asWritten);
  const kept = lines.slice(0, lines.findLastIndex((line) => line.trim() && source.includes(line.trim())) + 1);
  return entryOf(path, 'start', kept.join('\n'), kept.length < lines.length);
}

/** A file that was cut ends with a quoted notice that names it, or with the end of a preview. */
function fileEntry(path: string, body: string, when: Entry['when']): Entry {
  const preview = /\n\.\.\.\n<\/persisted-output>$/.exec(body);
  if (preview) return { path, when, truncated: true, charsAbout: preview.index };
  const notice = /\n> .*$/.exec(body);
  const isCut = notice?.[0].includes(`${ROOT}/${path}`) ?? false;
  return entryOf(path, when, isCut ? body.slice(0, notice!.index) : body, isCut);
}

/** The `- name (alias): description` items under a heading, without the note on a nested skill's folder. */
function itemsUnder(heading: RegExp, turn: Turn): Items {
  const items = textsOf(turn)
    .flatMap((text) => text.split(heading).slice(1))
    .map((rest) => rest.trimStart().split(/\n\n(?!- )|\n<\/system-reminder>/)[0]!)
    .flatMap((list) => list.split(/(?:^|\n)- /).slice(1));
  return new Map(
    items.map((item) => {
      const [, name = '', alias, text = ''] = /^(.+?)(?: \(([^()]*)\))?(?:: (.*))?$/s.exec(item.trim()) ?? [];
      return [name, { alias, description: text.replace(FOLDER_NOTE, '') }];
    }),
  );
}

/** An item is the case's own if an empty project lacks it, or if its description is in one of the case's files. */
function ownItems(heading: RegExp, turn: Turn, bare: Turn, { tree }: Session<Turn>): Items {
  const builtIn = itemsUnder(heading, bare);
  const written = JSON.stringify(tree.files);
  const isOwn = (description: string) => description !== '' && written.includes(description.slice(0, 20));
  return new Map(
    [...itemsUnder(heading, turn)].filter(([name, item]) => !builtIn.has(name) || isOwn(item.description)),
  );
}

function read(session: Session<Turn>, bare: Turn): Expectation {
  const [first, last] = [session.turns[0]!, session.turns.at(-1)!];
  const atStart = sectionsOf(first).length;
  const early = ownItems(SKILLS_HEADING, first, bare, session);
  const all = [...ownItems(SKILLS_HEADING, last, bare, session)];
  return {
    loaded: sectionsOf(last).map(({ path, body, isMemory }, index) =>
      isMemory
        ? memoryEntry(path, body, session.sourceOf(path) ?? '')
        : fileEntry(path, body, index < atStart ? 'start' : 'touch'),
    ),
    skills: [...early.keys()].sort(),
    skillsOnTouch: all.flatMap(([name]) => (early.has(name) ? [] : name)).sort(),
    skillDescriptions: Object.fromEntries(all.map(([name, { description }]) => [name, description])),
    skillAliases: Object.fromEntries(all.flatMap(([name, { alias }]) => (alias ? [[name, alias]] : []))),
    subagents: [...ownItems(SUBAGENTS_HEADING, first, bare, session).keys()].sort(),
  };
}

export const claudeCode: Driver<Turn> = {
  id: 'claude-code',
  package: '@anthropic-ai/claude-code',
  executable: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
  launch: (url) => ({
    args: ['-p', PROMPT],
    env: { ANTHROPIC_API_KEY: 'dummy', ANTHROPIC_BASE_URL: url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
  }),
  isTurn: (url, body) => /^\/v1\/messages(?:\?|$)/.test(url) && body.includes('"tools":[{') && body.includes(PROMPT),
  reply(file, turn) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = { id: `msg_${turn}`, type: 'message', role: 'assistant', model: 'mock', content: [], usage };
    const [block, delta] = file
      ? [
          { type: 'tool_use', id: `toolu_${turn}`, name: 'Read', input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify({ file_path: file }) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text: 'done' },
        ];
    return [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: file ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
  },
  read,
  furnish: furnishForClaudeCode,
};
