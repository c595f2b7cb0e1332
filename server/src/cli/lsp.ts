import type { Command } from './command';

export const lspCommand: Command = {
  summary: { en: 'Run the language server, for other editors', zh: '运行语言服务器，供其他编辑器使用' },
  options: {
    stdio: { help: { en: 'Speak over standard input and output (the default)', zh: '通过标准输入输出通信（默认）' } },
    clientProcessId: { takes: 'id', help: { en: 'Exit when this process ends', zh: '该进程结束时退出' } },
  },
  examples: ['lsp --stdio'],
  async run(): Promise<0> {
    const [{ createConnection }, { serve }, { diskHost }] = await Promise.all([
      import('vscode-languageserver/node'),
      import('../lsp/serve'),
      import('../workspace/disk'),
    ]);
    serve(createConnection(process.stdin, process.stdout), diskHost);
    return 0;
  },
};
