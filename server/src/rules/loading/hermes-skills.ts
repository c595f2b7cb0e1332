import { excerpt, joinMessages } from '../../common/message';
import { isInside, joinPath } from '../../common/paths';
import { entriesAbout } from '../../layers/fate';
import type { FileRule } from '../rule';
import { activeAgent } from '../sessions';
import { textOfField } from '../skill/fields';

const SAYS_WHEN = /\buse (?:this |it )?(?:skill )?(?:when|for|after|before|if)\b|时使用|适用于|当用户/i;

export const untrustedSkills: FileRule = {
  id: 'loading/untrusted-skills',
  severity: 'info',
  kinds: ['skill'],
  *check({ project, file, document }) {
    const hermes = activeAgent(project, 'hermes');
    const folder = joinPath(project.workspace.root, '.hermes/skills');
    if (!hermes || !isInside(folder, file.path)) return;
    // One cause holds for the whole folder. A skip that blames a settings file is the user's choice.
    const first = project
      .list(hermes)
      .skipped.find(({ path, reason, by }) => reason === 'disabled' && !by && isInside(folder, path));
    if (first?.path === file.path)
      yield { span: document.firstLine, agents: [hermes], message: joinMessages(first.detail, first.remedy) };
  },
};

export const cutDescription: FileRule = {
  id: 'loading/cut-description',
  severity: 'info',
  kinds: ['skill'],
  *check({ project, file, document }) {
    const hermes = activeAgent(project, 'hermes');
    const [listed] = hermes ? entriesAbout(project.workspace, project.list(hermes).listed, file.realPath) : [];
    if (!hermes || !listed?.isDescriptionCut || SAYS_WHEN.test(listed.description)) return;
    const span = document.field('description')?.keySpan;
    const words = SAYS_WHEN.exec(textOfField(document, 'description'))?.[0];
    if (!span || !words) return;
    const shown = excerpt(listed.description, 80);
    yield {
      span,
      agents: [hermes],
      message: {
        en: `Hermes cuts this description to "${shown}", so the model never sees the part with "${words}". Say first when to use the skill.`,
        zh: `Hermes 会把这段描述截为“${shown}”，模型看不到含“${words}”的部分。请先写何时使用该技能。`,
      },
    };
  },
};
