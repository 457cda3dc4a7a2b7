// What is typed in the search box, as patterns that find it however the sheet spells it.

const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", æ: "ae", œ: "oe", ß: "ss", þ: "th", ς: "σ", ٱ: "ا" };
// Accents, and Hebrew and Arabic vowel marks. In Thai or Hindi a mark makes another word.
const MARKS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u0610-\u06ed]|[\u0640\p{Cf}]/gu;
const QUOTES = /["'`‘’‚“”„«»‹›ʼʻ׳״]/g;

const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(MARKS, "")
    .replace(QUOTES, "")
    .replace(/[‐-―−־]/g, "-")
    .replace(/[łøđðıæœßþςٱ]/g, (letter) => PLAIN[letter]);

// A card's lines are joined by "\n", which may fall anywhere in a word, and may bring a hyphen.
function patternFor(term) {
  const pieces = [...term].map((character, index, all) => {
    if (/[\s-]/.test(character) && index && index < all.length - 1) return "[^\\p{L}\\p{N}\\t]+";
    if (/^\d(\d{3})+(?!\d)/.test(all.slice(index).join(""))) return `${character}[,. ]?`;
    return character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
  });
  return new RegExp(pieces.join("(?:-?\\n)?"), "gu");
}

function parseSearch(typed) {
  const card = /^\s*#\s*(\d+)\s*$/.exec(typed.normalize("NFKC"));
  if (card) return { card: String(Number(card[1])), patterns: [] };
  const ungrouped = typed.replace(/(?<![\d.,])\d{1,3}([,.\s]\d{3})+(?!\d)/g, (n) => n.replace(/\D/g, ""));
  const terms = (ungrouped.match(/["“„«][^"“”»]*["“”»]?|\S+/g) ?? []).map((term) =>
    folded(term).replace(/(?<=\S)[\s-]+(?=\S)/g, " ").trim(),
  );
  const [, sheet = "", cell] = /^(?:(.*)[,!] *)?([a-z]{1,3}\d+|(?:line|paragraph) \d+)$/.exec(typed.trim().toLowerCase()) ?? [];
  return { sheet, cell, patterns: terms.filter(Boolean).map(patternFor) };
}

const hasAll = (text, patterns) => patterns.every((pattern) => text.search(pattern) >= 0);

// A range for each stretch of a text node that a pattern matches. `lines` are read as one text.
function rangesIn(lines, patterns) {
  let text = "";
  const origins = [];
  for (const line of lines) {
    const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      for (const { 0: letter, index } of node.data.matchAll(/.\p{M}*/gsu)) {
        text += folded(letter);
        while (origins.length < text.length) origins.push({ node, start: index, end: index + letter.length });
      }
    }
    text += "\n";
    origins.push(null);
  }
  const found = new Set();
  for (const match of patterns.flatMap((pattern) => [...text.matchAll(pattern)])) {
    for (let at = match.index; at < match.index + match[0].length; at++) found.add(at);
  }
  const ranges = [];
  origins.forEach((origin, at) => {
    if (!origin || !found.has(at)) return;
    if (!found.has(at - 1) || origins[at - 1]?.node !== origin.node) {
      ranges.push(new Range());
      ranges.at(-1).setStart(origin.node, origin.start);
    }
    ranges.at(-1).setEnd(origin.node, origin.end);
  });
  return ranges;
}
