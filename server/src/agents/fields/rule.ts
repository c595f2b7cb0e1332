import { BOOLEAN, CLAUDE, type FieldTable } from './field';

export const CLAUDE_RULE_FIELDS: FieldTable = {
  paths: {
    about: {
      en: 'Globs. The rule loads once a matching file is read; without them it always loads.',
      zh: 'glob 模式。读取到匹配的文件后才加载该规则；不写则始终加载。',
    },
    readBy: CLAUDE,
  },
};

export const CURSOR_RULE_FIELDS: FieldTable = {
  description: {
    about: {
      en: 'When the rule is relevant. The model reads this to decide whether to fetch it.',
      zh: '该规则何时适用。模型据此决定是否读取它。',
    },
    readBy: 'Cursor',
  },
  globs: {
    about: {
      en: 'Globs with commas between them. The rule is attached when a matching file is in use.',
      zh: '以逗号分隔的 glob 模式。用到匹配的文件时附加该规则。',
    },
    readBy: 'Cursor',
  },
  alwaysApply: {
    about: {
      en: 'With true it is sent in every session, whatever the globs say.',
      zh: '设为 true 后每次会话都发送，不再看 globs。',
    },
    values: BOOLEAN,
    readBy: 'Cursor',
  },
};

export const COPILOT_RULE_FIELDS: FieldTable = {
  applyTo: {
    about: {
      en: 'Globs with commas between them; ** for every file.',
      zh: '以逗号分隔的 glob 模式；** 表示所有文件。',
    },
    readBy: 'Copilot',
  },
  description: { about: { en: 'What the instructions are about.', zh: '这些指令的主题。' }, readBy: 'Copilot' },
};
