// Showing what matched, and which row a finding means.

let marking = { patterns: [], searched: "" };

// Measuring text lays it out, so a part is marked only as it nears the screen.
const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearScreen.unobserve(target);
      markMatches(target);
    }
  },
  { rootMargin: "50%" },
);

function markResults(state, onCard) {
  const { patterns } = parseSearch(state.search);
  marking = { patterns, searched: state.view === "list" ? `${WORDS}, ${EXTRAS}` : WORDS };
  nearScreen.disconnect();
  for (const added of all(".match, .unprinted")) added.remove();
  for (const mark of all("mark")) mark.replaceWith(...mark.childNodes);
  for (const card of all("article:not([hidden])")) lightRows(card, onCard.get(card.dataset.place), state);
  if (patterns.length) for (const part of all(":is(article, .group):not([hidden])")) nearScreen.observe(part);
}

function lightRows(card, rows, state) {
  const lit = filtersOn(state).length ? rows.map((row) => row.category) : null;
  if (!lit && !card.querySelector(".dim, li")) return;
  const notes = all("li[data-rule]", card).filter((note) => among(note.dataset.rule, state.rule));
  for (const part of all("[data-category]", card)) {
    const own = notes.filter((note) => note.dataset.category === part.dataset.category);
    part.classList.toggle("dim", !!lit && !lit.includes("") && !lit.includes(part.dataset.category));
    if (part.matches("g")) {
      const severity = ["error", "warning"].find((name) => own.some((note) => note.classList.contains(name)));
      for (const name of ["error", "warning"]) part.classList.toggle(name, name === severity);
    }
  }
  for (const row of marking.patterns.length ? rows : []) showUnprinted(card, row);
}

// A match that is not on the card, such as an option or text that overflows, is shown beside it.
function showUnprinted(card, row) {
  const faces = all("g[data-category]", card).filter((part) => part.dataset.category === row.category);
  const printed = folded(faces.flatMap((part) => all("text", part)).map((line) => line.textContent).join("\n"));
  if (hasAll(printed, marking.patterns) || !hasAll(row.text("cards"), marking.patterns)) return;
  const copy = create("div", { className: "unprinted" });
  copy.append(...all(":scope > :is(.chip, .q, .a, .options)", row.element).map((part) => part.cloneNode(true)));
  card.querySelector("aside").append(copy);
}

function markMatches(part) {
  for (const text of all(marking.searched, part).filter((text) => !text.closest("[hidden]"))) {
    for (const range of rangesIn([text], marking.patterns).reverse()) range.surroundContents(create("mark"));
  }
  for (const row of all("g[data-category]:not(.dim)", part)) {
    for (const range of rangesIn(all("text", row), marking.patterns)) markOnCard(range);
  }
}

// SVG text has no background, and Firefox cannot measure a range in it, so its letters are measured.
function markOnCard(range) {
  const line = range.startContainer.parentElement.closest("text");
  const length = range.toString().length;
  range.setStart(line, 0);
  const end = Math.min(range.toString().length, line.getNumberOfChars());
  const boxes = Array.from({ length: Math.min(length, end) }, (_, back) => line.getExtentOfChar(end - 1 - back));
  if (!boxes.length) return;
  const x = Math.min(...boxes.map((box) => box.x));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const mark = document.createElementNS(line.namespaceURI, "rect");
  const shape = { x, width, y: boxes[0].y, height: boxes[0].height, class: "match" };
  for (const [name, value] of Object.entries(shape)) mark.setAttribute(name, value);
  line.before(mark);
}
