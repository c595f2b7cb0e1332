import type { FileRule } from '../rule';
import { textOfField } from './fields';
import { hasSteps } from './steps';

/** What follows is a list of occasions, and belongs in a description even when it is numbered. */
const OCCASIONS =
  /\b(?:when(?:ever)?|if|for|triggers?|including|helps?|covers?|supports?)\b|触发|适用|场景|以下情况|包括|支持|当/i;

export const stepsInDescription: FileRule = {
  id: 'skill/steps-in-description',
  severity: 'info',
  kinds: ['skill'],
  *check({ document }) {
    const span = document.field('description')?.valueSpan;
    // In any language, "(1) this, (2) that" counts occasions.
    const text = textOfField(document, 'description').replace(/\(\d\)/g, '');
    if (!span || !hasSteps(text)) return;
    const firstNumber = text.search(/\b1[.)）、]|①/);
    const leadIn =
      text
        .slice(0, Math.max(0, firstNumber))
        .split(/\. |。/)
        .at(-1) ?? '';
    if (OCCASIONS.test(leadIn)) return;
    yield {
      span,
      message: {
        en: 'This description holds steps. It is sent in every session, and the model may follow it without reading the skill. Move the steps into the body.',
        zh: '这段描述里写了执行步骤。它每次会话都会发送，模型可能照着它做而不去读技能正文。请把步骤移到正文。',
      },
    };
  },
};
