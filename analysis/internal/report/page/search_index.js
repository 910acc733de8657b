// Finds markers by name, and papers by title.

const TYPO_LETTERS = 4, TWO_TYPOS_LETTERS = 8; // a shorter name is a slip away from too many others
const FAR_MORE_USED = 5; // times
const SMALL_WORDS = new Set("an the of for in on to is it as at by and or all with".split(" ")); // among other words, "is" is not IS

/** As names.Fold does. @type {(text: string) => string} */
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}0-9+]/gu, "");

/** A bit for each letter or digit that a text has, some of them shared. @type {(text: string) => number} */
const letterBits = (text) => {
  let bits = 0;
  for (let i = 0; i < text.length; i++) bits |= 1 << text.charCodeAt(i);
  return bits;
};

/** @type {(text: string) => string[]} */
const titleWords = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").match(/[\p{L}0-9+]+/gu) ?? [];

/** @typedef {{ marker: Marker, text: string, isName: boolean, bits: number }} Spelling */
/** @typedef {{ spellings: Spelling[], titles: string[], origins?: Origins }} SearchIndex */
/** @typedef {{ markers: Marker[], titles: string[] }} Origins those that are not loaded */

/** @type {SearchIndex | undefined} */
let madeIndex;

/** Each word has a space before it. @type {(work: Work | Paper) => string} */
const searchedText = ({ title, author, year, arxiv, doi }) =>
  ` ${titleWords(`${title} ${author} ${year || ""} ${arxiv} ${doi}`).join(" ")}`;

/** The spellings come in the order of their markers, the most used first. @type {(data: Data) => SearchIndex} */
const searchIndex = (data) => (madeIndex ??= {
  spellings: data.markers.flatMap((marker) =>
    [fold(marker.name), ...marker.lookup].map((text, i) => ({ marker, text, isName: i === 0, bits: letterBits(text) }))),
  titles: data.papers.map(searchedText),
});

/**
 * Whether so many slips turn one text into the other: a letter added, dropped, changed, or swapped.
 * @type {(a: string, b: string, slips: number) => boolean}
 */
const withinSlips = (a, b, slips) => {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return [[1, 0], [0, 1], [1, 1], ...(swapped ? [[2, 2]] : [])].some(([i, j]) => withinSlips(a.slice(at + i), b.slice(at + j), slips - 1));
};

/** The spellings that a text may be a slip for, the nearest first. @type {(spellings: Spelling[], key: string) => Spelling[]} */
const nearSpellings = (spellings, key) => {
  if (key.length < TYPO_LETTERS) return [];
  const slips = key.length < TWO_TYPOS_LETTERS ? 1 : 2, bits = letterBits(key);
  /** A slip takes away at most one letter, so this rules out nearly all spellings quickly. @type {(lost: number) => boolean} */
  const few = (lost) => {
    for (let i = 0; i < slips; i++) lost &= lost - 1;
    return lost === 0;
  };
  const near = spellings.filter((s) => few(bits & ~s.bits) && few(s.bits & ~bits) && withinSlips(key, s.text, slips));
  return [...near.filter((s) => withinSlips(key, s.text, 1)), ...near];
};

/**
 * The spellings that are some of the words: names before general terms, and the longer first.
 * @type {(spellings: Spelling[], parts: string[]) => Spelling[]}
 */
const partSpellings = (spellings, parts) => {
  /** @type {Map<string, number>} */ const runs = new Map(); // of words, with their numbers
  parts.forEach((_, start) => {
    for (let end = start + 1; end <= parts.length; end++) runs.set(parts.slice(start, end).join(""), end - start);
  });
  return spellings.filter((s) => s.text.length > 1 && !SMALL_WORDS.has(s.text) && runs.has(s.text))
    .sort((a, b) => Number(a.marker.general) - Number(b.marker.general) || Number(runs.get(b.text)) - Number(runs.get(a.text)));
};

/**
 * The whole matches first, and then ever looser ones. If no name begins with the query, the first are guesses:
 * a slip of the finger, or a name with other words around it.
 * @type {(data: Data, query: string) => { markers: Marker[], guessed: boolean }}
 */
const searchMarkers = (data, query) => {
  const key = fold(query), { spellings } = searchIndex(data), parts = query.split(/[\s,:;()]+/).map(fold).filter(Boolean);
  if (!key) return { markers: [], guessed: false };
  const holding = spellings.filter((s) => s.text.includes(key));
  const whole = [
    ...holding.filter((s) => s.text === key && s.isName),
    ...holding.filter((s) => s.text === key),
    ...spellings.filter((s) => Math.abs(s.text.length - key.length) === 1 && (s.text + "s" === key || s.text === key + "s")),
  ];
  const begun = holding.filter((s) => s.isName && s.text.startsWith(key));
  // Papers make slips too. So a name that fits exactly is followed by the more used ones that may be meant,
  // and if only one paper has it, and it has no origin of its own, a far more used one goes first.
  const users = Math.max(0, ...whole.map((s) => s.marker.papers));
  /** @type {(m: Marker) => boolean} */
  const hasOtherOrigin = (m) =>
    whole.some((s) => s.marker.traced && (!m.traced || bestWork(data, s.marker).title !== bestWork(data, m).title));
  const likely = users ? spellings.filter((s) => s.marker.papers > users) : spellings;
  const meant = users === 1 && key.length >= TWO_TYPOS_LETTERS
    ? likely.filter((s) => s.marker.papers >= FAR_MORE_USED && !key.includes(s.text) && !/\d/.test(key) && withinSlips(key, s.text, 1))
      .filter((s) => !hasOtherOrigin(s.marker))
    : [];
  const guesses = [...nearSpellings(likely, key), ...(parts.length > 1 ? partSpellings(likely, parts) : [])];
  const found = [...meant, ...whole, ...(whole.length ? guesses : []), ...begun, ...guesses,
    ...holding.filter((s) => s.isName), ...holding];
  if (found.length === 0) found.push(...parts.flatMap((word) => nearSpellings(spellings, word)));
  return { markers: [...new Set(found.map((s) => s.marker))], guessed: found.length > 0 && whole.length + holding.length === 0 };
};

/**
 * The words that a paper must have. Of an id or a link as people paste it, that is the bare arXiv number or DOI.
 * @type {(query: string) => string[]}
 */
const wantedWords = (query) => {
  const arxiv = /(?<![\d./])\d{4}\.\d{4,5}(?!\d)|(?<=(?:abs|pdf|html|papers)\/|arxiv\.)\d{4}\.\d{4,5}|[a-z-]+\/\d{7}(?!\d)/i.exec(query);
  const doi = /10\.\d{4,}(?:\/|%2F)[^\s?#]+/i.exec(query);
  return titleWords(arxiv?.[0] ?? doi?.[0].replace(/%2F/gi, "/") ?? query.replace(/\bet\.? al\b/i, ""));
};

/**
 * The places of the texts that have all the words: first those that begin with them. If none has, a word may have a slip.
 * @type {(titles: string[], query: string) => number[]}
 */
const searchTitles = (titles, query) => {
  const parts = wantedWords(query).map((word) => ` ${word}`), key = parts.join("");
  /** @type {number[][]} */ const [begun, phrase, scattered] = [[], [], []];
  titles.forEach((title, i) => {
    if (!key || !parts.every((word) => title.includes(word))) return;
    (title.startsWith(key) ? begun : title.includes(key) ? phrase : scattered).push(i);
  });
  const exact = [...begun.sort((a, b) => titles[a].length - titles[b].length), ...phrase, ...scattered];
  if (exact.length || !key) return exact;
  /** @type {(title: string, word: string) => boolean} */
  const hasSlip = (title, word) => /^ \D+$/.test(word) && word.length > TYPO_LETTERS &&
    title.split(" ").some((own) => withinSlips(word.slice(1), own, word.length > TWO_TYPOS_LETTERS ? 2 : 1));
  return titles.flatMap((title, i) => {
    const lacking = parts.filter((word) => !title.includes(word));
    return lacking.length <= Math.ceil(parts.length / 2) && lacking.every((word) => hasSlip(title, word)) ? [i] : [];
  });
};

/** By title, first author, year or identifier. @type {(data: Data, query: string) => Paper[]} */
const searchPapers = (data, query) => searchTitles(searchIndex(data).titles, query).map((i) => data.papers[i]);

/** The markers whose origin is found like a paper, though it is not loaded. @type {(data: Data, query: string) => Marker[]} */
const searchOrigins = (data, query) => {
  const index = searchIndex(data);
  if (!index.origins) {
    const markers = data.markers.filter((m) => m.traced && !m.general && !bestWork(data, m).id);
    index.origins = { markers, titles: markers.map((m) => searchedText(bestWork(data, m))) };
  }
  const { markers, titles } = index.origins;
  return searchTitles(titles, query).map((i) => markers[i]);
};
