// Which questions a state shows. The list's rows are the index: a card shows when one of its rows does.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const FILTERS = ["search", "category", "topic", "difficulty", "rule", "flag"];
const NO_FILTERS = Object.fromEntries(FILTERS.map((name) => [name, ""]));
const filtersOn = (state) => FILTERS.filter((name) => state[name].trim());
const WORDS = ".q, .a, .options li";
const EXTRAS = ".extras span";

const indexed = new WeakMap();
function indexOf(group) {
  const textOf = (row, selector) => folded(all(selector, row).map((part) => part.textContent).join("\t"));
  const read = (element) => {
    let words, extras;
    return {
      element,
      ...element.dataset,
      isQuestion: !element.matches(".gap"),
      text: (view) =>
        (words ??= textOf(element, WORDS)) + (view === "list" ? `\t${(extras ??= textOf(element, EXTRAS))}` : ""),
    };
  };
  if (!indexed.has(group)) indexed.set(group, all(".row", group).map(read));
  return indexed.get(group);
}
const allRows = () => all(".group").flatMap(indexOf);

const among = (listed, wanted) => !wanted || (!!listed && (wanted === "*" || listed.split("|").includes(wanted)));

function isAtCell(row, { sheet, cell }) {
  if (!cell || !among(row.cells.toLowerCase(), cell)) return false;
  const place = `, ${row.element.querySelector(".where").textContent.toLowerCase()}`;
  return !sheet || place.includes(`, ${sheet},`);
}

function rowsFor(state) {
  const search = parseSearch(state.search);
  const isFound = (row) =>
    search.card
      ? row.card === search.card
      : !search.patterns.length || isAtCell(row, search) || hasAll(row.text(state.view), search.patterns);
  return allRows().filter(
    (row) =>
      ["category", "topic", "difficulty"].every((name) => !state[name] || row[name] === state[name]) &&
      among(row.rule, state.rule) &&
      among(row.flag, state.flag) &&
      isFound(row),
  );
}

function describe(name, value) {
  const noun = name === "rule" ? "finding" : name;
  if (value === "*") return `any ${noun}`;
  return `${noun} “\u2068${name === "category" ? byId(name).selectedOptions[0].text : value.trim()}\u2069”`;
}

// Says what is in the way, with a button for each change that would show something.
function explainNothing(state) {
  const on = filtersOn(state);
  const isSpent = state.rule && !allRows().some((row) => among(row.rule, state.rule));
  const said = isSpent
    ? `No ${state.rule === "*" ? "" : `${state.rule} `}findings are left.`
    : `No question matches ${on.map((name) => describe(name, state[name])).join(" and ")}.`;
  const ways = [
    ...on.map((name) => [`Clear ${describe(name, state[name])}`, { [name]: "" }]),
    ["Look in the List’s other columns", { view: "list" }],
    ...(on.length > 1 ? [["Clear everything", NO_FILTERS]] : []),
  ];
  const buttons = ways.flatMap(([label, change]) => {
    const count = rowsFor({ ...state, ...change }).filter((row) => row.isQuestion).length;
    const textContent = `${label}: ${counted(count, "question")}`;
    return count ? [create("button", { textContent, onclick: () => go(change) })] : [];
  });
  byId("nothing").replaceChildren(create("p", { textContent: said }), ...buttons);
}

function drawResults(state) {
  const on = filtersOn(state);
  const rows = allRows();
  const shown = new Set(rowsFor(state));
  const onCard = new Map();
  for (const row of rows) row.element.toggleAttribute("hidden", !shown.has(row));
  for (const row of shown) (onCard.get(row.card) ?? onCard.set(row.card, []).get(row.card)).push(row);
  for (const group of all(".group")) group.toggleAttribute("hidden", !indexOf(group).some((row) => shown.has(row)));
  for (const card of all("article")) card.toggleAttribute("hidden", !onCard.has(card.dataset.place));
  for (const note of all("#deck-notes li")) {
    const isWanted = on.every((name) => name === "rule") && among(note.dataset.rule, state.rule);
    note.hidden = !isWanted && state.view !== "overview";
  }
  byId("deck-notes").hidden = !all("#deck-notes li:not([hidden])").length;
  byId("nothing").hidden = !on.length || shown.size > 0 || !byId("deck-notes").hidden;
  if (!byId("nothing").hidden) explainNothing(state);

  const [some, every] = [[...shown], rows].map((those) => those.filter((row) => row.isQuestion).length);
  const gaps = on.length ? shown.size - some : 0;
  const tally = `${some.toLocaleString("en")} of ${counted(every, "question")}`;
  byId("shown").value = gaps ? `${tally}, ${counted(gaps, "gap")}` : tally;
  byId("scope").hidden = !on.length;
  byId("scope").textContent = `Only ${tally}: ${on.map((name) => describe(name, state[name])).join(", ")}`;
  markResults(state, onCard);
}
