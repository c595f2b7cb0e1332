import { furnishForOpenCode } from '../random/opencode';
import { type Entry, entryOf } from '../recording';
import { type Driver, inCase, ownSkills, PROMPT, type Session, skillsInXml, stringsIn } from './driver';

interface Turn {
  messages: { role: string; content: unknown }[];
}

function textFrom(role: string, { messages }: Turn): string {
  return stringsIn(messages.flatMap((message) => (message.role === role ? message.content : []))).join('\n');
}

/** Nothing marks where a file ends, so each must arrive whole. */
function entriesIn(text: string, when: Entry['when'], { sourceOf }: Session): Entry[] {
  const blocks = text.split(/^Instructions from: /m).slice(1);
  return blocks.map((block) => {
    const [, path = '', body = ''] = /^([^\n]*)\n?(.*)$/s.exec(inCase(block)) ?? [];
    const source = sourceOf(path)?.trim();
    return entryOf(path, when, source !== undefined && body.trim().startsWith(source) ? source : body);
  });
}

function hasNamesakes({ tree, sourceOf }: Session): boolean {
  const names = Object.keys(tree.files).flatMap((path) => /^name: (.*)$/m.exec(sourceOf(path) ?? '')?.[1] ?? []);
  const hasLinks = Object.values(tree.files).some(
    (file) => typeof file !== 'string' && file.symlink?.includes('skill'),
  );
  return hasLinks || new Set(names).size < names.length;
}

export const openCode: Driver<Turn> = {
  id: 'opencode',
  package: 'opencode-ai',
  executable: `opencode-linux-${process.arch}/bin/opencode`,
  launch(url) {
    const models = { 'mock-model': { limit: { context: 1_000_000, output: 8_000 } } };
    const mock = { npm: '@ai-sdk/openai-compatible', options: { baseURL: `${url}/v1`, apiKey: 'dummy' }, models };
    const off = { autoupdate: false, share: 'disabled', snapshot: false, lsp: false, formatter: false };
    return {
      args: ['run', '--title', 'case', '-m', 'mock/mock-model', PROMPT],
      env: {
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...off, provider: { mock } }),
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
        OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
        npm_config_offline: 'true',
      },
    };
  },
  isTurn: (url, body) => url.endsWith('/chat/completions') && body.includes('"tools":'),
  reply(file, turn) {
    const read = { name: 'read', arguments: JSON.stringify({ filePath: file }) };
    const calls = [{ index: 0, id: `call_${turn}`, type: 'function', function: read }];
    const delta = { role: 'assistant', ...(file ? { tool_calls: calls } : { content: 'done' }) };
    const end = { index: 0, delta: {}, finish_reason: file ? 'tool_calls' : 'stop' };
    const id = `response_${turn}`;
    return [
      { id, choices: [{ index: 0, delta }] },
      { id, choices: [end], usage: { prompt_tokens: 1, completion_tokens: 1 } },
      '[DONE]',
    ];
  },
  read(session, bare) {
    const system = textFrom('system', session.turns[0]!);
    const results = textFrom('tool', session.turns.at(-1)!);
    const { skills, skillFiles } = ownSkills(skillsInXml(system), skillsInXml(textFrom('system', bare)));
    return {
      loaded: [...entriesIn(system, 'start', session), ...entriesIn(results, 'touch', session)],
      skills,
      // Which of two skills with one name OpenCode keeps varies from run to run.
      skillFiles: hasNamesakes(session) ? undefined : skillFiles,
    };
  },
  furnish: furnishForOpenCode,
};
