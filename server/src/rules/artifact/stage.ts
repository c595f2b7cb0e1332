import { excerpt } from '../../common/message';
import { STAGES } from '../../upkeep/artifacts';
import { misfiledRule } from './misfiled';

export const stageRule = misfiledRule('stage', ({ stageFolder }) => {
  const name = excerpt(stageFolder);
  return {
    en: `${name ? `"${name}" is not a stage` : 'This file is in no stage folder'}, so an agent that looks up earlier work by stage misses it. Move it to one of: ${STAGES.join(', ')}.`,
    zh: `${name ? `“${name}”不是任务阶段` : '此文件不在任何阶段目录中'}，智能体按阶段查找历史工作时会漏掉它。请移到以下目录之一：${STAGES.join('、')}。`,
  };
});
