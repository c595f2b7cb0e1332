import { describe, expect, it } from 'vitest';
import { applyChanges } from '../../server/src/workspace/apply';
import { app, inMemory } from '../support/tree';

function open(tree, options = {}) {
  const { workspace, files, cwd, home } = inMemory(app(tree), options);
  const at = (name) => (name.startsWith('~/') ? home + name.slice(1) : `${cwd}/${name}`);
  const edit = (name, start, end, text) => ({ kind: 'edit', path: at(name), span: { start, end }, text }) as const;
  const create = (name, text = 'new') => ({ kind: 'create', path: at(name), text }) as const;
  const rename = (name, newName) => ({ kind: 'rename', path: at(name), newPath: at(newName) }) as const;
  return { workspace, files, at, edit, create, rename, text: (name) => files.readBytes(at(name)).toString() };
}

describe('applyChanges', () => {
  it('keeps the BOM and line ends, and counts every span in the text as read', () => {
    const { workspace, edit, create, text, at } = open({ 'a.md': '\uFEFFone\r\ntwo\r\n' });
    const result = applyChanges(workspace, [edit('a.md', 0, 3, '1\n1'), create('b.md'), edit('a.md', 5, 8, '2')]);
    expect(result).toEqual({ written: [at('a.md'), at('b.md')], failure: undefined });
    expect(text('a.md')).toBe('\uFEFF1\r\n1\r\n2\r\n');
    expect(workspace.read(at('b.md'))?.text).toBe('new');
  });

  it('writes through a link to the real file, in the project and in the home folder', () => {
    const { workspace, edit, text } = open({
      'AGENTS.md': 'a',
      'CLAUDE.md': { symlink: 'AGENTS.md' },
      '~/dotfiles/c.md': 'c',
      '~/CLAUDE.md': { symlink: 'dotfiles/c.md' },
    });
    applyChanges(workspace, [edit('CLAUDE.md', 1, 1, '!'), edit('~/CLAUDE.md', 1, 1, '!')]);
    expect([text('AGENTS.md'), text('~/dotfiles/c.md')]).toEqual(['a!', 'c!']);
  });

  const tree = {
    'a.md': 'a',
    'b.md': 'b',
    'gbk.md': { base64: '1tDOxA==' },
    'dangling.md': { symlink: 'nowhere' },
    'out.md': { symlink: '../private/x.md' },
    out: { symlink: '../private' },
    hooks: { symlink: '.git' },
    '.env': 'A=1',
    'env.md': { symlink: '.env' },
    '~/private/x.md': 'x',
  };
  it.each([
    ['already exists', (p) => p.create('a.md')],
    ['already exists', (p) => p.create('dangling.md')],
    ['already exists', (p) => p.rename('a.md', 'b.md')],
    ['not valid UTF-8', (p) => p.edit('gbk.md', 0, 0, 'x')],
    ['out of the project', (p) => p.edit('out.md', 0, 0, 'x')],
    ['out of the project', (p) => p.create('out/deep/y.md')],
    ['out of the project', (p) => p.rename('a.md', 'out/a.md')],
    ['out of the project', (p) => p.rename('out/x.md', 'x.md')],
    ['protected', (p) => p.create('hooks/pre-commit')],
    ['protected', (p) => p.edit('env.md', 0, 0, 'x')],
    ['missing', (p) => p.edit('none.md', 0, 0, 'x')],
  ])('writes nothing when a change is refused: %s (%#)', (cause, change) => {
    const place = open(tree);
    const { written, failure } = applyChanges(place.workspace, [place.create('first.md'), change(place)]);
    expect(failure?.en).toContain(cause);
    expect(written).toEqual([]);
    expect(place.files.status(place.at('first.md'))).toBeUndefined();
  });

  it('leaves a read-only file alone', () => {
    const { workspace, edit, at } = open(tree);
    applyChanges(workspace, [{ kind: 'make-read-only', path: at('a.md') }]);
    expect(applyChanges(workspace, [edit('a.md', 0, 1, '')]).failure?.en).toContain('read-only');
  });

  it('leaves a file alone that changed since it was read, and starts nothing', () => {
    const { workspace, files, edit, create, text, at } = open(tree);
    workspace.read(at('a.md'));
    files.write(at('a.md'), Buffer.from('newer'));
    const { written, failure } = applyChanges(workspace, [create('archive.md'), edit('a.md', 0, 1, '')]);
    expect([written, failure?.en, text('a.md')]).toEqual([[], expect.stringContaining('changed since'), 'newer']);
  });

  it('stops at the first failed write', () => {
    const { workspace, files, edit, create, text } = open(tree);
    files.write = () => {
      throw new Error('disk full');
    };
    expect(applyChanges(workspace, [create('archive.md'), edit('a.md', 0, 1, '')]).failure?.en).toContain('archive.md');
    expect(text('a.md')).toBe('a');
  });

  it('changes the letter case of a name on a disk that ignores case', () => {
    const { workspace, rename, at } = open({ 's/skill.md': 'x' }, { platform: 'darwin' });
    expect(applyChanges(workspace, [rename('s/skill.md', 's/SKILL.md')]).failure).toBeUndefined();
    expect(workspace.list(at('s')).map(({ name }) => name)).toEqual(['SKILL.md']);
  });
});
