import { expect, test } from 'vitest';
import { check } from '../support/findings';

test.each([
  ['- 代码必须写测试。', '- 这个项目不用写测试。'],
  ['- Always reply in Chinese.', '- Always reply in English.'],
])('%s against %s', (upper, lower) => {
  expect(check({ '~/CLAUDE.md': upper, 'CLAUDE.md': lower }, { only: 'conflict/' })).toMatchObject([
    { file: 'CLAUDE.md', severity: 'warning' },
  ]);
});
