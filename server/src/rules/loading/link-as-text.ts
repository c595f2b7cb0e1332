import { INSTRUCTION_KINDS } from '../../common/kinds';
import { excerpt } from '../../common/message';
import { parentOf } from '../../common/paths';
import type { FileRule } from '../rule';

const ONLY_A_PATH = /^([^\s@]{1,300}\.mdc?)(?:\r?\n)?$/;

export const linkAsText: FileRule = {
  id: 'loading/link-as-text',
  severity: 'info',
  kinds: INSTRUCTION_KINDS,
  *check({ project: { workspace }, file, document }) {
    const written = file.isSample ? undefined : ONLY_A_PATH.exec(document.text)?.[1];
    if (!written || !workspace.isFile(workspace.resolve(parentOf(file.path), written))) return;
    yield {
      span: document.firstLine,
      message: {
        en: `This file holds only the path "${excerpt(written)}", as a link does when git checks it out without link support, so the model gets that name and none of the text. Turn on core.symlinks and check it out again, or import the file with @.`,
        zh: `此文件只有“${excerpt(written)}”这个路径，git 在不支持符号链接时检出的链接就是这样，模型只会看到文件名，看不到内容。请开启 core.symlinks 后重新检出，或改用 @ 导入该文件。`,
      },
    };
  },
};
