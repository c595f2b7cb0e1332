import { describe, expect, it } from 'vitest';
import { cli, editorOn } from '../support/in-process';
import { uriOf } from '../support/lsp-client';
import { app, inMemory } from '../support/tree';

const TOKEN = ['ghp', 'Zq7Rw2Lm9Xc4Vb8Nt5Ky3Hd6Jf1Gs0PuWeAo'].join('_');
const PIECE = TOKEN.slice(4, 12);
const header = (name: string, description: string) => `---\nname: ${name}\ndescription: ${description}\n---\nBody.\n`;
const VIEWS = [['show'], ['tree'], ['compare'], ['why', '.claude/skills/a/SKILL.md:2']];

const PLACES = {
  'the name of a skill': {
    '.claude/skills/a/SKILL.md': header(TOKEN, 'Reports.'),
    '.agents/skills/b/SKILL.md': header(TOKEN, 'Reports.'),
  },
  'a description': { '.claude/skills/a/SKILL.md': header('a', TOKEN) },
  'the name of a subagent': { '.claude/agents/b.md': header(TOKEN, 'Reviews.') },
  "a rule's scope": { '.claude/rules/r.md': `---\npaths: ${TOKEN}/**\n---\nUse tabs.\n` },
  'the name of a folder': { [`.claude/skills/${TOKEN}/SKILL.md`]: header('b', 'Reports.') },
  'the name of a module': { [`.context/plan/${TOKEN}/2026-06-03-login.md`]: '# Plan\n' },
  'a file that is cut through it': { 'AGENTS.md': `${'word '.repeat(6_550)}${TOKEN}\n` },
};

const projectWith = (files: Record<string, string>) =>
  inMemory(
    app({
      'CLAUDE.md': 'Output goes under `.context/`.\n',
      '.claude/skills/a/SKILL.md': header('a', 'Reports.'),
      ...files,
    }),
  );

describe.each(Object.entries(PLACES))('a credential in %s', (_place, files) => {
  it.each(['claude-code', 'codex'])('is printed by no view of %s', async (agent) => {
    const runs = [...VIEWS.flatMap((view) => [view, [...view, '--format', 'json']]), ['show', '--format', 'prompt']];
    for (const args of runs) {
      const { out, code } = await cli(projectWith(files), ...args, '--agent', agent);
      expect(code).toBe(0);
      expect(out.includes(PIECE), args.join(' ')).toBe(false);
    }
  });
});

it('shows all with --reveal', async () => {
  const { out } = await cli(projectWith(PLACES['a description']), 'show', '--format', 'json', '--reveal');
  expect(out).toContain(TOKEN);
});

it('masks a line from the middle of a private key', async () => {
  const lines = [
    'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7',
    'VJTUt9Us8cKjMzEfYyjiWA4R4M2bS1GB4t7NXp98C3SC6dVMvDui',
  ];
  const text = [['-----BEGIN', 'PRIVATE KEY-----'].join(' '), ...lines].join('\n');
  const answer = await cli(projectWith({ 'CLAUDE.md': text }), 'why', 'CLAUDE.md:3', '--format', 'json');
  expect(answer.json().text).toMatch(/^\*+$/);
});

it('leaves the editor the true path to open, and no title that quotes a credential', async () => {
  const { workspace, cwd } = projectWith({
    ...PLACES['the name of a folder'],
    'CLAUDE.md': `# Shop\n\n## ${TOKEN}\n\nText.\n`,
  });
  const editor = await editorOn(workspace.host, [cwd]);
  const [skill] = (await editor.request('contextLayers/tree', {}))[2].children[0].children.slice(-1);
  expect(skill).toMatchObject({ label: '*'.repeat(TOKEN.length), path: `${cwd}/.claude/skills/${TOKEN}/SKILL.md` });
  const ways = await editor.request('contextLayers/extractSection', {
    textDocument: { uri: uriOf(`${cwd}/CLAUDE.md`) },
    position: { line: 2, character: 0 },
  });
  expect(ways).not.toEqual([]);
  for (const { title } of ways) expect(title.toLowerCase()).not.toContain(PIECE.toLowerCase());
});
