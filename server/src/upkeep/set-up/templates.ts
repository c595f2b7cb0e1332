import type { Language, Message } from '../../common/message';
import type { Survey } from './survey';

export const GLOBAL_FILE: Message = {
  en: `# How I work

## Talking with me

- Give the conclusion first, then the reasons.
- Tell me plainly when you see a flaw in my idea.
- Say what you checked and what you only assume.

## Principles

- Find the cause of a fault before you change anything.
- Ask me before any step that cannot be undone.
`,
  zh: `# 我的工作方式

## 与我沟通

- 先说结论，再说理由。
- 发现我的想法有缺陷时，请直接指出。
- 说明哪些是你核实过的，哪些只是推测。

## 原则

- 动手修改之前，先找到问题的根源。
- 执行无法撤销的操作之前，先征得我的同意。
`,
};

const WORKING_RULES: Message = {
  en: '## Working here\n\n- Follow the conventions of the files around the one you change.\n',
  zh: '## 工作约定\n\n- 修改文件时，沿用周围文件已有的约定。\n',
};

export function entryTemplate({ name, description, stack, commands, folders }: Survey, language: Language): string {
  const colon = { en: ': ', zh: '：' }[language];
  const section = (title: Message, lines: readonly string[]): string =>
    lines.length > 0 ? `## ${title[language]}\n\n${lines.map((line) => `- ${line}\n`).join('')}` : '';
  const pieces = [
    `# ${name}\n`,
    description && `${description}\n`,
    stack.length > 0 && { en: `Built with ${stack.join(', ')}.\n`, zh: `技术栈：${stack.join('、')}。\n` }[language],
    section(
      { en: 'Commands', zh: '命令' },
      commands.map(({ purpose, command }) => `${purpose[language]}${colon}\`${command}\``),
    ),
    section(
      { en: 'Layout', zh: '目录结构' },
      folders.map(({ name: folder, role }) => `\`${folder}/\`${role ? colon + role[language] : ''}`),
    ),
    WORKING_RULES[language],
  ];
  return pieces.filter(Boolean).join('\n');
}

export function pointerTemplate(name: string): Message {
  return {
    en: `The rules of this project are in \`${name}\`. Read it first.\n`,
    zh: `本项目的规则写在 \`${name}\` 中，请先阅读。\n`,
  };
}

export function contextRule(index: string): Message {
  return {
    en: `## Agent output

- File reports, plans and reviews as \`.context/{stage}/{module}/{date}-{task}.md\`, with the date as YYYY-MM-DD.
- The stages are explore, plan, execute, review and decisions. Scratch files go in \`.context/notes/\`.
- Before a task, read \`${index}\` for earlier work and decisions.
`,
    zh: `## 智能体产出

- 报告、计划和审查记录保存为 \`.context/{阶段}/{模块}/{日期}-{任务}.md\`，日期格式为 YYYY-MM-DD。
- 阶段分为 explore、plan、execute、review 和 decisions。临时文件放在 \`.context/notes/\`。
- 开始任务前，先读 \`${index}\`，了解已有的工作和决策。
`,
  };
}

export const NOTES_GUIDE: Message = {
  en: '# Notes\n\nScratch files and session summaries. This folder can stay out of git.\n',
  zh: '# 备忘\n\n存放临时文件和会话摘要。此目录可以不入 git。\n',
};

export const SKILL = {
  name: 'review-change',
  // Hermes lists only 60 characters of a description.
  description: {
    en: 'Reviews a change. Use when asked for a code review.',
    zh: '审查代码改动。当用户要求代码审查时使用。',
  },
  body: {
    en: `# Review a change

1. Read the task's plan, if there is one, and note its acceptance criteria.
2. Read the whole diff, and the code that calls what changed.
3. Check each criterion, and look for cases that no test covers.
4. List the findings, the gravest first, each with its file and line.
`,
    zh: `# 审查改动

1. 如果任务有计划，先读计划，记下验收标准。
2. 通读全部改动，以及调用了这些改动的代码。
3. 逐条核对验收标准，并找出测试没有覆盖的情况。
4. 按严重程度列出问题，每条注明文件和行号。
`,
  },
};

/** In the order in which they are read. */
export const MEMORY_FILES: Readonly<Record<string, Message>> = {
  'IDENTITY.md': {
    en: '# Identity\n\nA careful assistant that answers briefly and says so when it does not know.\n',
    zh: '# 身份\n\n一个细心的助手，回答简洁，不知道时会如实说明。\n',
  },
  'PREFERENCES.md': {
    en: '# Preferences\n\nWhat the user likes and dislikes, one line each.\n',
    zh: '# 偏好\n\n用户的喜好与忌讳，每条一行。\n',
  },
  'CAPABILITIES.md': {
    en: '# Capabilities\n\nThe tools installed on this machine, one line each, with the command in backticks.\n',
    zh: '# 能力\n\n本机已安装的工具，每条一行，命令写在反引号中。\n',
  },
  'PROJECTS.md': {
    en: '# Projects\n\n## Active\n\n## Backlog\n\n## Done\n',
    zh: '# 项目\n\n## 进行中\n\n## 待办\n\n## 已完成\n',
  },
};

export function dailyLog(date: string): Message {
  return { en: `# ${date}\n\n- The memory workspace was set up.\n`, zh: `# ${date}\n\n- 建立了记忆工作区。\n` };
}

/** An agent that has imports loads the files itself. Any other is told to read them. */
export function readingList(hasImports: boolean): Message {
  const list = Object.keys(MEMORY_FILES)
    .map((name) => (hasImports ? `- @${name}\n` : `- \`${name}\`\n`))
    .join('');
  return {
    en: `## Memory\n\nAt the start of a session, read these files and the three newest daily logs in \`memory/\`:\n\n${list}\nKeep \`PROJECTS.md\` current as tasks change, and note decisions and pitfalls in the daily log.\n`,
    zh: `## 记忆\n\n会话开始时，阅读以下文件，以及 \`memory/\` 中最新的三篇日志：\n\n${list}\n任务有变化时更新 \`PROJECTS.md\`，并把决策和踩过的坑记入当天的日志。\n`,
  };
}
