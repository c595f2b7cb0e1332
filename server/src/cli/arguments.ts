import { parseArgs } from 'node:util';
import type { Command, Invocation, Option } from './command';
import { UsageError } from './usage-error';

export type Arguments = Pick<Invocation, 'operands' | 'isSet' | 'text' | 'texts' | 'count'>;

function checkOption(rawName: string, option: Option | undefined, value: string | undefined): void {
  if (!option) throw new UsageError({ en: `There is no option ${rawName}.`, zh: `没有 ${rawName} 这个选项。` });
  const { takes } = option;
  if (!takes && value !== undefined)
    throw new UsageError({ en: `${rawName} takes no value.`, zh: `${rawName} 不接受取值。` });
  if (takes && (value === undefined || value.startsWith('--')))
    throw new UsageError({ en: `${rawName} needs a value.`, zh: `${rawName} 需要一个取值。` });
  if (Array.isArray(takes) && !takes.includes(value)) {
    throw new UsageError({
      en: `${rawName} takes ${takes.join(', ')}, not "${value}".`,
      zh: `${rawName} 可取 ${takes.join('、')}，不能是“${value}”。`,
    });
  }
}

/** Not in strict mode, whose messages are only in English. */
export function parseArguments(command: Command, args: readonly string[]): Arguments {
  const types = Object.entries(command.options).map(([name, { takes }]) => [
    name,
    { type: takes ? 'string' : 'boolean' },
  ]);
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const given = tokens.filter((token) => token.kind === 'option');
  for (const { name, rawName, value } of given)
    checkOption(rawName, Object.hasOwn(command.options, name) ? command.options[name] : undefined, value);
  if (!command.operands && positionals.length > 0) {
    throw new UsageError({ en: `"${positionals[0]}" is not expected here.`, zh: `这里不应出现“${positionals[0]}”。` });
  }
  const texts = (option: string): string[] =>
    given.filter(({ name }) => name === option).map(({ value }) => value ?? '');
  const text = (option: string): string | undefined => {
    const takes = command.options[option]?.takes;
    return texts(option).at(-1) ?? (Array.isArray(takes) ? takes[0] : undefined);
  };
  const count = (option: string): number | undefined => {
    const written = text(option);
    if (written === undefined) return undefined;
    const [, digits, unit = ''] = /^(\d[\d,_]*)([km]?)$/i.exec(written) ?? [];
    if (!digits)
      throw new UsageError({
        en: `--${option} takes a whole number, not "${written}".`,
        zh: `--${option} 需要整数，不能是“${written}”。`,
      });
    return Number(digits.replace(/\D/g, '')) * ({ k: 1_000, m: 1_000_000 }[unit.toLowerCase()] ?? 1);
  };
  return { operands: positionals, isSet: (option) => texts(option).length > 0, text, texts, count };
}
