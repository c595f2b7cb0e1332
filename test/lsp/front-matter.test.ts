import { describe, expect, it } from 'vitest';
import { editorOn } from '../support/in-process';
import { uriOf } from '../support/lsp-client';
import { app, inMemory } from '../support/tree';

const SKILL = '.claude/skills/report/SKILL.md';

/** Asks at the place of the `|`. */
async function ask(method: string, name: string, marked: string, locale = 'en') {
  const text = marked.replace('|', '');
  const { workspace, at, cwd } = inMemory(app({ [name]: text }));
  const editor = await editorOn(workspace.host, [cwd], { locale });
  const lines = marked.slice(0, marked.indexOf('|')).split('\n');
  const position = { line: lines.length - 1, character: lines.at(-1)!.length };
  return editor.request(`textDocument/${method}`, { textDocument: { uri: uriOf(at(`home/app/${name}`)) }, position });
}

async function offered(name: string, marked: string): Promise<string[]> {
  const list = await ask('completion', name, marked);
  return (list?.items ?? []).map((item: { textEdit: { newText: string } }) => item.textEdit.newText);
}

describe('front matter', () => {
  it('completes the keys that are not there yet, also before the closing fence is typed', async () => {
    const keys = await offered(SKILL, '---\r\nname: report\r\ndis|\r\n---\r\n');
    expect(keys).toContain('disable-model-invocation: ');
    expect(keys).not.toContain('name: ');
    expect(await offered('.claude/agents/a.md', '---\n|')).toContain('permissionMode: ');
    expect(await offered('.claude/rules/a.md', '---\n|\n---\n')).toEqual(['paths: ']);
  });

  it('completes values', async () => {
    expect(await offered(SKILL, '---\ncontext:|\n---\n')).toEqual([' fork']);
    expect(await offered(SKILL, '---\nuser-invocable: f|\n---\n')).toEqual(['true', 'false']);
  });

  it('offers nothing in the body or in free text', async () => {
    expect(await offered(SKILL, '---\nname: a\n---\n|')).toEqual([]);
    expect(await offered(SKILL, '---\ndescription: Use|\n---\n')).toEqual([]);
  });

  it("explains a key on hover, in the user's language", async () => {
    expect((await ask('hover', SKILL, '---\ncon|text: fork\n---\n', 'zh-cn')).contents.value).toContain('子智能体');
    expect(await ask('hover', SKILL, '---\nconstr|uctor: a\n---\n')).toBeNull();
  });
});
