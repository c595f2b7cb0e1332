import type { Command } from './command';

export const lspCommand: Command = {
  summary: { en: 'Run the language server, for other editors', zh: '运行语言服务器，供其他编辑器使用' },
  options: {
    stdio: { help: { en: 'Speak over standard input and output (the default)', zh: '通过标准输入输出通信（默认）' } },
    clientProcessId: { takes: 'id', help: { en: 'Exit when this process ends', zh: '该进程结束时退出' } },
  },
  examples: ['lsp --stdio'],
  async run({ isSet }): Promise<0> {
    // The protocol library takes its transport from the command line.
    if (!isSet('stdio')) process.argv.push('--stdio');
    await import('../lsp/main');
    return 0;
  },
};
