import { memoize } from '../../common/memo';
import { itemAt, type Span } from '../../common/span';
import { type Block, isCode } from '../../document/blocks';
import type { Document } from '../../document/document';
import { shellCommandsOf, type Word } from './shell';

/** Words that look like a path. Whether they are meant as one is decided later. */
export interface Mention {
  /** Without a line number, symbol or anchor after it. */
  readonly path: string;
  readonly span: Span;
  readonly block: Block;
  /** `code`: a whole code span. `command`: the script that a command runs. `prose`: no markup at all. */
  readonly form: 'code' | 'command' | 'prose';
  /** Written after a variable that stands for the skill's own folder. */
  readonly isBundled: boolean;
}

export const MAX_PATH_LENGTH = 300;

const PATH_THEN_PLACE = /^([\w.\u3400-\u9fff][\w./@+\u3400-\u9fff-]*)(?:[:#][\w:.,#()-]*)?$/;
const IN_PROSE = /(?<![^\s*(（：，、\u3400-\u9fff])(?:[\w.-]{1,80}\/){1,12}[\w.-]{1,80}\.[a-z]{1,5}(?![\w/*<{-]|\.\w)/g;
const HAS_FILE_IN_FOLDER = /\/[\w.-]{1,80}\.[a-z]/;
const INTERPRETER = /^(?:(?:ba|z)?sh|source|python3?|node|tsx|ts-node|bun|deno|ruby|perl|pwsh|pytest|uv|npx|run)$/;
/** Claude Code puts the skill's own folder in place of the first; OpenClaw does for the second. */
const SKILL_FOLDER_VARIABLE = /^(?:\$\{CLAUDE_SKILL_DIR\}|\{baseDir\})\//;

/** A closed list, because `ctx.logger` and `example.com` have the same shape as a file's name. */
const FILE_NAME =
  /[^/.]\.(?:md[cx]?|txt|rst|adoc|json[c5l]?|ya?ml|toml|ini|cfg|conf|xml|csv|properties|plist|lock|html?|s?css|less|[cm]?[jt]s|[jt]sx|vue|svelte|astro|pyi?|ipynb|rb|erb|go|rs|java|kts?|scala|swift|dart|cc?|cpp|h|hpp|cs|csproj|sln|php|lua|exs?|zig|nix|(?:ba|z|fi)?sh|ps1|bat|sql|graphql|proto|prisma|tf|gradle|mk|cmake|j2|tmpl|tpl|example|svg|png|jpe?g|gif|webp|pdf)$/;

export function isFileName(path: string): boolean {
  return FILE_NAME.test(path);
}

function pathAt(written: string, offset: number): Pick<Mention, 'path' | 'span' | 'isBundled'> | undefined {
  if (written.length > MAX_PATH_LENGTH) return undefined;
  const skipped = SKILL_FOLDER_VARIABLE.exec(written)?.[0].length ?? 0;
  const path = PATH_THEN_PLACE.exec(written.slice(skipped))?.[1];
  if (!path || !(path.includes('/') || isFileName(path)) || /\/\/|\.\.\.|^[./]*$/.test(path)) return undefined;
  return { path, span: { start: offset + skipped, end: offset + skipped + path.length }, isBundled: skipped > 0 };
}

function inCodeSpans(document: Document): Mention[] {
  const { codeSpans, links } = document.inlines();
  return codeSpans.flatMap(({ content, contentSpan, block }) => {
    const found = itemAt(links, contentSpan.start) ? undefined : pathAt(content, contentSpan.start);
    return found ? [{ ...found, block, form: 'code' }] : [];
  });
}

/** The program itself, or the first argument of an interpreter. */
export function scriptRunBy(words: readonly Word[]): Word | undefined {
  return words.find(({ text }) => !INTERPRETER.test(text));
}

function inCommands(document: Document): Mention[] {
  return shellCommandsOf(document).flatMap(({ words, block }) => {
    const script = scriptRunBy(words);
    if (!script?.text.includes('/') || (script === words[0] && !/^[.${]/.test(script.text))) return [];
    const found = pathAt(script.text, script.span.start);
    return found && isFileName(found.path) ? [{ ...found, block, form: 'command' }] : [];
  });
}

function inProse(document: Document): Mention[] {
  const { codeSpans, links, comments } = document.inlines();
  const isPlain = (offset: number): boolean => ![codeSpans, links, comments].some((marked) => itemAt(marked, offset));
  return document.outline().blocks.flatMap((block) => {
    const text = document.slice(block.span);
    if (isCode(block) || !HAS_FILE_IN_FOLDER.test(text)) return [];
    return Array.from(text.matchAll(IN_PROSE)).flatMap(({ 0: written, index }): Mention[] => {
      const start = block.span.start + index;
      const found = isPlain(start) ? pathAt(written, start) : undefined;
      return found ? [{ ...found, block, form: 'prose' }] : [];
    });
  });
}

/** In order. */
export const mentionsOf = memoize((document: Document): readonly Mention[] =>
  document.text.includes('/') || document.text.includes('`')
    ? [...inCodeSpans(document), ...inCommands(document), ...inProse(document)].sort(
        (a, b) => a.span.start - b.span.start,
      )
    : [],
);
