import { excerpt } from '../../common/message';
import { joinPath, nameOf, parentOf } from '../../common/paths';
import { findDates, formatDay } from '../../language/dates';
import { hasForm, inForm } from '../../upkeep/formats';
import { lastUpdateOf } from '../../upkeep/last-update';
import { isLiving, upkeepOf } from '../../upkeep/memory-files';
import { moveFileFix } from '../artifact/misfiled';
import { type FileRule, type Report, type RuleContext, replaceWith } from '../rule';

function* checkName({ project: { workspace }, file: { path }, document }: RuleContext, form: string): Iterable<Report> {
  const name = nameOf(path);
  if (hasForm(form, name)) return;
  const stem = name.replace(/\.md$/i, '');
  const proper = inForm(form, stem) ?? inForm(form, `${formatDay(lastUpdateOf(workspace, path, document))} ${stem}`);
  const newPath = proper && !/[/\\]/.test(proper) ? joinPath(parentOf(path), proper) : undefined;
  yield {
    span: document.firstLine,
    message: {
      en: `"${excerpt(name)}" does not have the configured form "${excerpt(form)}", so an agent that looks for that form misses the file. Rename it.`,
      zh: `“${excerpt(name)}”不符合配置的格式“${excerpt(form)}”，按该格式查找的智能体会漏掉它。请重命名。`,
    },
    fixes: newPath && !workspace.kindOf(newPath) ? [moveFileFix(workspace, path, newPath)] : [],
  };
}

/** Entry headings are those of the form's level, and those below the title that start with a date. */
function* checkHeadings({ file, document, cursor }: RuleContext, written: string): Iterable<Report> {
  const form = written.startsWith('#') ? written : `## ${written}`;
  const level = form.search(/[^#]/);
  for (const { title, headingSpan: span, level: own, parent } of document.outline().sections) {
    const isEntry = own === level || (own > 1 && (parent?.level ?? 0) < level && findDates(title)[0]?.start === 0);
    const isBeingTyped = cursor !== undefined && span.start <= cursor && cursor <= span.end;
    if (!isEntry || isBeingTyped || hasForm(form, `${'#'.repeat(own)} ${title}`)) continue;
    const proper = inForm(form, title);
    const fixTitle = { en: `Change to "${proper}"`, zh: `改为“${proper}”` };
    yield {
      span,
      message: {
        en: `"${excerpt(title)}" does not have the configured form "${excerpt(form)}", so a search for entries of that form misses it. Rewrite the heading.`,
        zh: `“${excerpt(title)}”不符合配置的格式“${excerpt(form)}”，按该格式查找记录时会漏掉它。请改写标题。`,
      },
      fixes: proper ? [replaceWith(fixTitle, file.path, span, proper)] : [],
    };
  }
}

export const formatRule: FileRule = {
  id: 'memory/format',
  severity: 'warning',
  kinds: ['memory'],
  *check(context) {
    const { project, file } = context;
    if (!isLiving(project.workspace, file)) return;
    const { name, heading } = upkeepOf(project.workspace, file.path);
    if (name) yield* checkName(context, name);
    if (heading) yield* checkHeadings(context, heading);
  },
};
