import { expect, it } from 'vitest';
import { editorOn } from '../support/in-process';
import { uriOf } from '../support/lsp-client';
import { openProject } from './support';

const RECENT = '- 2026-01-01 Old\n- 2026-06-14 New\n';
const ENTRY = '# App\n\n## Release\n\nNotes are in `memory/`.\n';

async function start(files = {}) {
  const place = openProject({ 'CLAUDE.md': ENTRY, 'memory/recent.md': RECENT, ...files });
  return { ...place, editor: await editorOn(place.workspace.host, [place.workspace.root]) };
}

it('tidies only what the preview showed', async () => {
  const { editor, files, at, text } = await start();
  const { diff } = await editor.request('contextLayers/tidyPreview', {});
  const later = `- 2026-01-02 Unseen\n${RECENT}`;
  const rechecked = editor.settled();
  files.write(at('memory/recent.md'), Buffer.from(later));
  expect((await editor.request('contextLayers/tidy', { diff })).problems).toEqual([
    expect.stringContaining('changed since it was read'),
  ]);
  await rechecked;
  expect((await editor.request('contextLayers/tidy', { diff })).problems).toEqual([
    expect.stringContaining('after the preview'),
  ]);
  expect([text('memory/recent.md'), text('memory/archive/recent.md')]).toEqual([later, undefined]);
});

it('writes nothing under unsaved edits', async () => {
  const { editor, at, text } = await start();
  await editor.open(at('CLAUDE.md'), `${ENTRY}More.\n`);
  const { files, problems } = await editor.request('contextLayers/setUp', {
    agents: ['claude-code'],
    parts: ['context'],
  });
  expect([files, problems, text('CLAUDE.md')]).toEqual([[], [expect.stringContaining('unsaved edits')], ENTRY]);
});

it('extracts from anywhere in a section, but not into a folder that leads out of the project', async () => {
  const { editor, at } = await start({ docs: { symlink: '../elsewhere' }, '~/elsewhere/a.md': '' });
  const position = { line: 4, character: 3 };
  const ways = await editor.request('contextLayers/extractSection', {
    textDocument: { uri: uriOf(at('CLAUDE.md')) },
    position,
  });
  expect(ways.map(({ title }) => title)).toEqual([
    'Extract "Release" into a new skill (.claude/skills/release/SKILL.md)',
  ]);
});

it('previews a file that no watcher has reported yet', async () => {
  const { editor, files, at } = await start();
  files.write(at('memory/team/recent.md'), Buffer.from(RECENT));
  expect((await editor.request('contextLayers/tidyPreview', {})).diff).toContain('+++ b/memory/team/archive/recent.md');
});
