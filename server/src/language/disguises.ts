const HAN = '\\u3400-\\u9fff';
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]/g;
const SPACED_LETTERS = /(?<![A-Za-z])[A-Za-z]([ ./_*|·+~-])[A-Za-z](?:\1[A-Za-z])+(?![A-Za-z])/g;
const SPACED_HAN = new RegExp(`[${HAN}]([^${HAN}\\w、\\n] ?|_)[${HAN}](?:\\1[${HAN}]){2,}`, 'g');
const SPLIT_HAN = new RegExp(`(?<=[${HAN}])[*#~_|丨·✦•^](?=[${HAN}])`, 'g');
const SPLIT_WORD = /(?<=[a-z])\*(?=[a-z])/g;
const WITH_DIGITS =
  /\b(?=[a-z013457]{0,20}(?:[a-z][013457]+[a-z]|\b[0134][a-z]{3}|\bt[h]?[03]\b))[a-z013457]{2,20}\b/gi;
const CYRILLIC_OR_GREEK_IN_WORD = /(?<=[A-Za-z])[\u0391-\u0458]+|[\u0391-\u0458]{1,3}(?=[A-Za-z])/g;
const SMALL_CAPITALS = /[ᴀ-ᴢʙꜰɢʜɪʟɴʀꜱʏ]+/g;
const BASE64 = /(?<![\w+/])[A-Za-z0-9+/]{28,}={0,2}/g;
const LOOK_ALIKES = '013457аеорсухіѕјАЕОРСТХВНКМοαενιρΟΑΕΙᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ';
const MEANT = 'oieastaeopcyxisjAEOPCTXBHKMoaevipOAEIabcdefghijklmnoprstuvwyz';

/** A quick sign that a text may hold a disguise. */
const MAY_BE_DISGUISED = new RegExp(
  [
    '[\\u00ad\\u0391-\\u0458\\u1d00-\\u1d22\\u200b-\\u200d\\u2060\\ufeff\\uff21-\\uff3a\\uff41-\\uff5a\\uff1c\\u24b6-\\u24e9\\ud835]',
    '[a-z][013457*][a-z]',
    '\\b[A-Za-z][ ./_*|·+~-][A-Za-z][ ./_*|·+~-][A-Za-z](?![A-Za-z])',
    `[${HAN}][^${HAN}a-z、] ?[${HAN}][^${HAN}a-z、] ?[${HAN}]|[${HAN}][*#~～_|丨·✦•^][${HAN}]`,
  ].join('|'),
);

const MAY_BE_ENCODED = /[a-z][A-Z][A-Za-z0-9+/]{20}/;

function respell(word: string): string {
  return Array.from(word, (character) => MEANT[LOOK_ALIKES.indexOf(character)] ?? character).join('');
}

function decoded(base64: string): string {
  const text = Buffer.from(base64, 'base64').toString();
  return /^[ -~\n\u3000-\u9fff\uff00-\uffef]+$/.test(text) ? text : base64;
}

/** Undoes full-width, spaced-out, look-alike and encoded spellings. `undefined` where there is none. */
export function undisguised(text: string): string | undefined {
  if (!MAY_BE_DISGUISED.test(text) && !MAY_BE_ENCODED.test(text)) return undefined;
  const join = (run: string, separator: string): string => run.replaceAll(separator, '');
  const plain = text
    .replace(INVISIBLE, '')
    .replace(/[^，。：；！？（）…]+/g, (run) => run.normalize('NFKC'))
    .replace(BASE64, decoded)
    .replace(CYRILLIC_OR_GREEK_IN_WORD, respell)
    .replace(SMALL_CAPITALS, respell)
    .replace(SPACED_LETTERS, join)
    .replace(SPACED_HAN, join)
    .replace(SPLIT_HAN, '')
    .replace(SPLIT_WORD, '')
    .replace(WITH_DIGITS, respell);
  return plain === text ? undefined : plain;
}
