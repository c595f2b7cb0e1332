import type { Effect } from '../agent';

export const NEXT_MESSAGE: Effect = {
  when: 'at-once',
  detail: { en: 'The file is read again for your next message.', zh: '发送下一条消息时会重新读取此文件。' },
};

export const NEXT_SESSION: Effect = {
  when: 'new-session',
  detail: {
    en: 'The file is read once in a session. Start a new one.',
    zh: '每个会话只读取一次此文件，请开启新会话。',
  },
};

export const NEXT_LAUNCH: Effect = {
  when: 'restart',
  detail: { en: 'The file is read when the agent starts. Restart it.', zh: '此文件在智能体启动时读取，请重启智能体。' },
};
