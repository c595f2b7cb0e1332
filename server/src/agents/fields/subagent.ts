import { BOOLEAN, CLAUDE, EFFORTS, type FieldTable, MODELS } from './field';

export const SUBAGENT_FIELDS: FieldTable = {
  name: {
    about: {
      en: 'Required. Lower-case letters and hyphens; with a colon the subagent is dropped.',
      zh: '必填。使用小写字母和连字符；含冒号时该子智能体会被丢弃。',
    },
  },
  description: {
    about: {
      en: 'Required. When to hand work to this subagent. Sent in every session.',
      zh: '必填。何时把任务交给这个子智能体。每次会话都会发送。',
    },
  },
  tools: {
    about: { en: 'The tools that it may use. Without this it inherits all.', zh: '它可以使用的工具。不写则继承全部。' },
  },
  disallowedTools: { about: { en: 'Tools that are taken away from it.', zh: '不允许它使用的工具。' }, readBy: CLAUDE },
  skills: {
    about: {
      en: 'Skills whose whole body is loaded when it starts. None may set disable-model-invocation.',
      zh: '启动时加载完整正文的技能。这些技能不能设置 disable-model-invocation。',
    },
    readBy: CLAUDE,
  },
  model: {
    about: { en: 'The model to use: an alias, an id, or inherit.', zh: '使用的模型：别名、ID 或 inherit。' },
    values: MODELS,
  },
  effort: { about: { en: 'How much the model reasons.', zh: '模型的推理力度。' }, values: EFFORTS, readBy: CLAUDE },
  permissionMode: {
    about: { en: 'How it asks for permission.', zh: '它请求权限的方式。' },
    values: ['default', 'manual', 'acceptEdits', 'auto', 'dontAsk', 'bypassPermissions', 'plan'],
    readBy: CLAUDE,
  },
  maxTurns: { about: { en: 'The most turns that it may take.', zh: '它最多可以进行的轮数。' }, readBy: CLAUDE },
  mcpServers: { about: { en: 'The MCP servers that it can use.', zh: '它可以使用的 MCP 服务器。' }, readBy: CLAUDE },
  hooks: { about: { en: 'Hooks that apply while it runs.', zh: '它运行期间生效的钩子。' }, readBy: CLAUDE },
  memory: {
    about: { en: 'Where it keeps a memory of its own between sessions.', zh: '它在会话之间保存自己记忆的位置。' },
    values: ['user', 'project', 'local'],
    readBy: CLAUDE,
  },
  isolation: {
    about: {
      en: 'With worktree it works in a git worktree of its own.',
      zh: '设为 worktree 后在独立的 git 工作树中工作。',
    },
    values: ['worktree'],
    readBy: CLAUDE,
  },
  background: {
    about: { en: 'Whether it always runs in the background.', zh: '是否总是在后台运行。' },
    values: BOOLEAN,
    readBy: CLAUDE,
  },
  omitClaudeMd: {
    about: { en: 'With true it gets no CLAUDE.md files.', zh: '设为 true 后不加载 CLAUDE.md 文件。' },
    values: BOOLEAN,
    readBy: CLAUDE,
  },
  initialPrompt: {
    about: { en: 'The first message, when it runs as the main agent.', zh: '作为主智能体运行时的第一条消息。' },
    readBy: CLAUDE,
  },
  color: {
    about: { en: 'Its colour in the interface.', zh: '它在界面中的颜色。' },
    values: ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'pink', 'cyan'],
    readBy: CLAUDE,
  },
};
