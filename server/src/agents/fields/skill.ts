import { BOOLEAN, CLAUDE, EFFORTS, type FieldTable, MODELS } from './field';

export const SKILL_FIELDS: FieldTable = {
  name: {
    about: {
      en: 'Up to 64 lower-case letters, digits and hyphens, the same as the folder. Claude Code goes by the folder.',
      zh: '最多 64 个小写字母、数字和连字符，与目录同名。Claude Code 以目录名为准。',
    },
  },
  description: {
    about: {
      en: 'What it does and when to use it, in up to 1,024 characters. Sent in every session; leave the steps to the body.',
      zh: '它做什么、何时使用，最多 1,024 个字符。每次会话都会发送，执行步骤请写在正文里。',
    },
  },
  when_to_use: {
    about: {
      en: 'More trigger phrases, added to the description. The two are cut at 1,536 characters.',
      zh: '更多触发短语，追加在描述之后。两者合计在 1,536 个字符处截断。',
    },
    readBy: CLAUDE,
  },
  'allowed-tools': {
    about: {
      en: 'Tools that run without asking while this is in use, such as Bash(git status *).',
      zh: '使用期间无需询问即可运行的工具，例如 Bash(git status *)。',
    },
  },
  'disallowed-tools': {
    about: { en: 'Tools that are withheld while this is in use.', zh: '使用期间不可用的工具。' },
    readBy: CLAUDE,
  },
  'disable-model-invocation': {
    about: {
      en: 'Hides it from the model, so only you can start it. For work with side effects.',
      zh: '对模型隐藏，只有你能启动。适用于有副作用的操作。',
    },
    values: BOOLEAN,
    readBy: 'Claude Code, Copilot, Cursor, OpenClaw',
  },
  'user-invocable': {
    about: {
      en: 'With false it leaves the / menu, and only the model starts it.',
      zh: '设为 false 后不出现在 / 菜单中，只由模型启动。',
    },
    values: BOOLEAN,
    readBy: 'Claude Code, Copilot, Cursor, OpenClaw',
  },
  'argument-hint': {
    about: {
      en: 'Shown after the name in the / menu. Quote it if it starts with a bracket.',
      zh: '显示在 / 菜单中的名称之后。以方括号开头时请加引号。',
    },
    readBy: 'Claude Code, VS Code',
  },
  arguments: { about: { en: 'Names for the arguments, in order.', zh: '按顺序为各个参数命名。' }, readBy: CLAUDE },
  paths: {
    about: {
      en: 'Globs. The skill is listed only once a matching file is read.',
      zh: 'glob 模式。读取到匹配的文件后才会列出该技能。',
    },
    readBy: 'Claude Code, Cursor',
  },
  context: {
    about: {
      en: 'With fork it runs in a subagent, apart from the conversation.',
      zh: '设为 fork 后在子智能体中运行，与当前对话隔离。',
    },
    values: ['fork'],
    readBy: 'Claude Code, VS Code',
  },
  agent: {
    about: {
      en: 'The subagent that runs it, with "context: fork".',
      zh: '与“context: fork”搭配，指定运行它的子智能体。',
    },
    values: ['general-purpose', 'Explore', 'Plan'],
    readBy: CLAUDE,
  },
  background: {
    about: {
      en: 'Whether a forked skill runs in the background. True by default.',
      zh: 'fork 出的技能是否在后台运行，默认为 true。',
    },
    values: BOOLEAN,
    readBy: CLAUDE,
  },
  model: {
    about: { en: 'The model to use: an alias, an id, or inherit.', zh: '使用的模型：别名、ID 或 inherit。' },
    values: MODELS,
    readBy: CLAUDE,
  },
  effort: { about: { en: 'How much the model reasons.', zh: '模型的推理力度。' }, values: EFFORTS, readBy: CLAUDE },
  shell: {
    about: { en: 'The shell for the commands embedded in the body.', zh: '运行正文中内嵌命令所用的 shell。' },
    values: ['bash', 'powershell'],
    readBy: CLAUDE,
  },
  hooks: {
    about: {
      en: 'Hooks that come with it, in the shape of those in settings.json.',
      zh: '随它一起生效的钩子，结构与 settings.json 中的相同。',
    },
    readBy: CLAUDE,
  },
  license: {
    about: { en: 'The name of a licence, or of a bundled licence file.', zh: '许可证名称，或随附的许可证文件名。' },
  },
  compatibility: {
    about: {
      en: 'What it needs from its environment, in up to 500 characters.',
      zh: '它对运行环境的要求，最多 500 个字符。',
    },
  },
  metadata: {
    about: {
      en: 'Your own keys and values. OpenClaw reads its requirements from metadata.openclaw.',
      zh: '自定义的键和值。OpenClaw 从 metadata.openclaw 读取依赖要求。',
    },
  },
};
