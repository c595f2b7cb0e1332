import { misfiledRule } from './misfiled';

export const moduleRule = misfiledRule('module', ({ stageFolder }) => ({
  en: `This file lies directly in "${stageFolder}/", so an agent that looks up a module's history misses it. Move it to ${stageFolder}/{module}/.`,
  zh: `此文件直接放在“${stageFolder}/”下，智能体查找某个模块的历史时会漏掉它。请移到 ${stageFolder}/{模块}/。`,
}));
