import { expect, it } from 'vitest';
import { startAgent } from '../support/start-agent';

const AGENTS = ['codex', 'gemini-cli', 'opencode', 'copilot-cli'];

// Each row was tried on the four agents.
it.each([
  ['description: Use when: asked', ['codex', 'gemini-cli', 'opencode']],
  ['description: x\nargument-hint: [a] [b]', ['codex', 'gemini-cli']],
  ['description: `x` first', ['codex', 'gemini-cli']],
  ['description: "unclosed', ['gemini-cli']],
  ['description: "quoted" and more', ['gemini-cli']],
  ['description: x\nname: a', ['gemini-cli']],
  ['description: x\nmore text', ['gemini-cli']],
  ['description: x\n  use when: y', ['gemini-cli']],
])('lists a skill with %j only in %j', (lines, listing) => {
  const files = { '.agents/skills/a/SKILL.md': `---\nname: a\n${lines}\n---\n` };
  expect(AGENTS.filter((id) => startAgent(id, files).skills.length > 0)).toEqual(listing);
});
