import { nameOf } from '../common/paths';
import type { Document } from '../document/document';
import { type Day, dayAt, findDates, type WrittenDate } from '../language/dates';
import type { Workspace } from '../workspace/workspace';

const UPDATE_LABEL =
  /(?:\b(?:last[ _-]?)?(?:updated(?:[ _](?:at|on))?|reviewed|modified|verified)|last[ _-]update|更新(?:于|时间|日期)?|核对)["'*_:： \t]{1,8}/gi;
const MAX_LEAD = 12;

/** The date in a line such as "Last updated: 2026-06-02", or in front matter. The newest, if there are several. */
export function statedUpdateOf({ text }: Document): WrittenDate | undefined {
  const stated = Array.from(text.matchAll(UPDATE_LABEL)).flatMap(({ 0: label, index }) => {
    const lead = text.slice(Math.max(0, index - MAX_LEAD), index);
    const from = index + label.length;
    const [date] = findDates(text.slice(from, from + 24));
    const opensPhrase = /(?:^|[\n|(（])[\s>*_#-]*(?:最后|最近|上次)?$/.test(lead);
    return date?.start === 0 && opensPhrase ? [{ ...date, start: from, end: from + date.end }] : [];
  });
  return stated.sort((a, b) => b.day - a.day)[0];
}

/** What the file or its name says comes first, since a checkout resets the time on the disk. */
export function lastUpdateOf(workspace: Workspace, path: string, document: Document): Day {
  const written = statedUpdateOf(document) ?? findDates(nameOf(path))[0];
  return written?.day ?? dayAt(new Date(workspace.status(path)?.modifiedMs ?? workspace.host.now()));
}
