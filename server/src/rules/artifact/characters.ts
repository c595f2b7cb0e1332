import { AWKWARD_CHARACTER } from '../../upkeep/filing';
import { misfiledRule, pathInContext } from './misfiled';

export const charactersRule = misfiledRule('characters', (artifact) => {
  const found = [...new Set(pathInContext(artifact))].filter((character) => AWKWARD_CHARACTER.test(character));
  const shown = found.join(' ').replace('\u3000', 'U+3000');
  return {
    en: `The path holds quotes or full-width characters (${shown}). An agent tends to retype them in another form and then cannot find the file. Rename it.`,
    zh: `路径中含有引号或全角字符（${shown}）。智能体常把它们写成另一种形式，从而找不到文件。请重命名。`,
  };
});
