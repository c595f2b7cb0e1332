// Other ways to say what the vocabulary has words for.

/** What a piece of code shows without naming it, and the words for that. */
export const NOTATIONS: readonly (readonly [RegExp, string])[] = [
  [/#[\da-f]{6}\b/i, 'hardcoded hex value'],
  [/^(?:\/(?:home|Users|var|opt|srv)\/|[A-Z]:\\)/, 'absolute path'],
  [/^~\//, 'home directory'],
  [/from (?:\.|['"]\.\.?\/)/, 'relative import'],
  [/\.\*;?$|import \*/, 'wildcard import'],
  [/\w!(?:\.|$)/, 'non-null assertion'],
  [/ \? .+ : /, 'ternary'],
  [/^\$\(/, 'jQuery'],
  [/\$\{|\bf["']/, 'interpolation'],
  [/\.\.\.\w/, 'spread'],
  [/[^=!]==[^=]/, 'loose equality'],
  [/\) ?-> ?\w|\(\w+: \w+/, 'type hint'],
  [/^#define\b/, 'macro'],
  [/^for\b/, 'loop'],
  [/\(select\b/i, 'subquery'],
  [/^except:/, 'bare except'],
  [/\bstyle=/, 'inline style'],
  [/^git (?:checkout -b|switch -c)/, 'create branch'],
];

/** How a name that is given as an example is spelt. The first that fits. */
export const CASINGS: readonly (readonly [RegExp, string])[] = [
  [/^[A-Z\d]+(?:_[A-Z\d]+)+$/, 'upper snake case'],
  [/^[a-z\d]+(?:_[a-z\d]+)+$/, 'snake case'],
  [/^[a-z\d]+(?:-[a-z\d]+)+$/, 'kebab case'],
  [/^[a-z]+(?:[A-Z][a-z\d]*)+$/, 'camel case'],
  [/^(?:[A-Z][a-z\d]+){2,}$/, 'pascal case'],
];

/** Turns of phrase whose parts stand apart, and a plainer way to put each. A text that lacks the hint is not searched. */
export const REWORDINGS: readonly (readonly [hint: string, turn: RegExp, plainer: string])[] = [
  ['eave ', /\bleave ([^,;]+?) (?:alone|as (?:it )?is|as they are)\b/i, 'never change $1'],
  ['ed from ', /\b(?:moved|migrated|switched) from (\S+) to ([^\s,;]+)/i, 'use $2, not $1'],
  ['replace', /^(\S+) (?:has )?replace[sd] (\S+)$/i, 'use $1, not $2'],
  [' only ', /^(.+?) (?:is|are) only (?:for|allowed) /i, 'never $1 except '],
  [' only ', /^(.+?) only (?=for |when |if )/i, 'never $1 except '],
  ['只有', /^只有(.+?)才(?:能|可以?|允许|准)(.+?)。?$/, '禁止$2，$1除外'],
  [' as ', /, (?:but )?(?:keep|leav)\w* ([^,;]+?) as (?:it is|is|they are)/i, ', except $1'],
  ['保持', /，([^，]+?)保持(?:不变|原样|原文)/, '，$1除外'],
  ['`', /[(（](`[^`]+`)[)）]/, ' $1 '],
  ['/', /(?<=\d ?[A-Za-z]{0,12}(?: [A-Za-z]{1,12})?) ?\/ ?(?=(?:s|sec|second|min|minute|h|hr|hour|day)\b)/, ' per '],
  ['/', /(\d+ ?[\u3400-\u9fff]{1,3})\/(秒|分钟|小时|天)/, '每$2 $1'],
  ['beyond', /^(no .+?) beyond (?!\d)/i, '$1 except '],
  ['non-', /\bnon-(?!null|idem|empty|zero|block)(\w+) ([^,;.]+)/i, '$2 except $1'],
  ['or not', /, (?:\w+ ){1,3}or not\b/i, ''],
  [
    ' a',
    /\b(than|within|for|after|most|least|to) an? (?:full |whole )?(?=second|minute|hour|day|week|month|year)/i,
    '$1 1 ',
  ],
  ['除', /^除了?([^，]{1,15}?)[以之]?外，?(.+)/, '$2，$1除外'],
  ['，', /，([^，]{2,12}?)(?:则|就)?(?:不用|不必|不需要|随意|无所谓)。?$/, '，$1除外'],
  ['不', /不[能得可许]不/, '必须'],
  ['一', /(最多|至多|至少|超过|少于|只|仅|有)([^一，\d]?)一(?=[个次条份种])/, '$1$2 1 '],
  ['一半', /一半/, '50%'],
  ['', /(?<=\S.)[\u2700-\u27bf\u{1f300}-\u{1faff}]/u, ' emoji '],
];
