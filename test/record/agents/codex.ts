import { furnishForCodex } from '../random/codex';
import { type Entry, entryOf } from '../recording';
import { type Driver, ownSkills, PROMPT, type Session, stringsIn } from './driver';

interface Turn {
  input: unknown;
}

const INSTRUCTIONS = /^# AGENTS\.md instructions[^\n]*\n\n<INSTRUCTIONS>\n(.*)\n<\/INSTRUCTIONS>$/s;
const BETWEEN_FILES = /^\s*(?:--- project-doc ---)?\s*/;

const instructionsIn = ({ input }: Turn) => stringsIn(input).flatMap((text) => INSTRUCTIONS.exec(text)?.[1] ?? []);

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Codex names no files, so its text is used up from the left by the file that matches longest. */
function attribute(sent: string, session: Session): Entry[] {
  const { tree, sourceOf } = session;
  const rest = sent.replace(BETWEEN_FILES, '');
  if (rest === '') return [];
  const [best] = Object.keys(tree.files)
    .map((path) => ({ path, source: sourceOf(path)?.trim() ?? '' }))
    .map((file) => ({ ...file, length: sharedLength(file.source, rest) }))
    .sort((a, b) => b.length - a.length);
  if (!best?.length) throw new Error(`text from no file of the case: ${JSON.stringify(rest.slice(0, 60))}`);
  const isCut = best.length < best.source.length;
  // Nothing follows a cut.
  const length = isCut ? rest.length : best.length;
  const entry = entryOf(best.path, 'start', rest.slice(0, length), isCut);
  return [entry, ...attribute(rest.slice(length), session)];
}

function skillsIn({ input }: Turn) {
  const list = stringsIn(input).find((text) => text.startsWith('<skills_instructions>')) ?? '';
  const roots = new Map(Array.from(list.matchAll(/^- `(r\d+)` = `(.*)`$/gm), ([, name, root]) => [name, root]));
  return Array.from(list.matchAll(/^- (.+?): (.*)\(file: (.*)\)$/gm), ([, name = '', description = '', file = '']) => ({
    name,
    description: description.trim(),
    file: file.replace(/^r\d+/, (root) => roots.get(root) ?? root),
  }));
}

export const codex: Driver<Turn> = {
  id: 'codex',
  package: '@openai/codex',
  executable: '.bin/codex',
  launch(url) {
    const settings = [
      'model_provider="mock"',
      `model_providers.mock={name="mock",base_url="${url}/v1",env_key="MOCK_KEY",wire_api="responses"}`,
      'analytics.enabled=false',
      'check_for_update_on_startup=false',
    ];
    const flags = ['--skip-git-repo-check', '--ephemeral', '--disable', 'plugins', '--disable', 'apps'];
    return {
      args: ['exec', ...flags, ...settings.flatMap((line) => ['-c', line]), PROMPT],
      env: { MOCK_KEY: 'dummy' },
    };
  },
  isTurn: (url) => url.endsWith('/responses'),
  reply(file, turn) {
    const call = JSON.stringify({ cmd: `cat '${file}'`, login: false });
    const item = file
      ? { type: 'function_call', call_id: `call_${turn}`, name: 'exec_command', arguments: call }
      : { type: 'message', role: 'assistant', id: 'last', content: [{ type: 'output_text', text: 'done' }] };
    const response = { id: `response_${turn}` };
    return [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response },
    ];
  },
  read(session, bare) {
    const [first, last] = [session.turns[0]!, session.turns.at(-1)!];
    const loaded = instructionsIn(last).flatMap((text, index) =>
      attribute(text, session).map(
        (entry): Entry => (instructionsIn(first)[index] ? entry : { ...entry, when: 'touch' }),
      ),
    );
    return { loaded, ...ownSkills(skillsIn(first), skillsIn(bare)) };
  },
  furnish: furnishForCodex,
};
