import { expect, it } from 'vitest';
import { inMemory } from '../support/tree';
import { projectWith } from './inputs';
import { survive } from './survive';

const TOKEN = ['ghp', 'Zq7Rw2Lm9Xc4Vb8Nt5Ky3Hd6Jf1Gs0PuWeAo'].join('_');

it.each([TOKEN, `bot-${TOKEN}`, `words that push it over the cut: ${TOKEN}`])(
  'quotes no part of a credential (%#)',
  async (words) => {
    const { output, rulesOn } = await survive(
      inMemory(
        projectWith({
          'CLAUDE.md': `- Always use tabs with ${words}.\n- Never use tabs with ${words}.\n\n[a](src/${TOKEN}.md), \`npm run ${TOKEN}\``,
          '.claude/rules/r.md': `---\npaths: "${words}"\n---\nUse tabs.`,
          '.claude/agents/a.md': `---\nname: "${words}"\ndescription: Use when asked.\n---\nDo it.`,
          '.claude/skills/s/SKILL.md': `---\nname: "${words}"\ndescription: Use when asked.\n---\nDo it.`,
          '.context-layers.json': JSON.stringify({ contextWindow: words, [words]: 1, rules: { [words]: 'off' } }),
        }),
      ),
    );
    expect(rulesOn('CLAUDE.md')).toContain('security/credential');
    expect(output).not.toContain(TOKEN.slice(4, 10));
  },
);
