"use strict";
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const folded = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'");
const among = (listed, wanted) =>
  !wanted || (!!listed && (wanted === "*" || listed.split("|").includes(wanted)));

// The list's rows are the index: a card shows when one of its rows does.
let rows, cards;
function readIndex() {
  cards = new Map(all("article").map((card) => [card.dataset.card, card]));
  rows = all(".row").map((element) => ({
    element,
    ...element.dataset,
    text: folded(all("p", element).map((p) => p.textContent).join(" ")),
  }));
}

function applyFilters() {
  const query = folded(byId("search").value).trim();
  const number = /^#(\d+)$/.exec(query)?.[1];
  const words = query.split(/\s+/);
  const [category, rule, flag] = ["category", "rule", "flag"].map((id) => byId(id).value);
  const matches = new Map();
  let count = 0;
  for (const row of rows) {
    const shown =
      (!category || row.category === category) &&
      (among(row.rules, rule) || among(cards.get(row.card)?.dataset.rules, rule)) &&
      among(row.flags, flag) &&
      (row.card === number || (!number && words.every((word) => row.text.includes(word))));
    row.element.hidden = !shown;
    if (shown && cards.has(row.card)) matches.set(row.card, [...(matches.get(row.card) ?? []), row.category]);
    count += shown;
  }
  for (const group of all(".group")) group.hidden = !group.querySelector(".row:not([hidden])");
  const filtering = !!(query || category || rule || flag);
  for (const [key, card] of cards) {
    card.hidden = !matches.has(key);
    for (const part of card.hidden ? [] : all("g[data-category]", card)) {
      part.classList.toggle("dim", filtering && !matches.get(key).includes(part.dataset.category));
    }
  }
  byId("shown").value = `${count.toLocaleString("en")} of ${rows.length.toLocaleString("en")} questions`;
}

byId("controls").addEventListener("submit", (event) => event.preventDefault());
byId("controls").addEventListener("input", applyFilters);
byId("views").addEventListener("click", ({ target }) => {
  if (!target.value) return;
  document.body.dataset.view = target.value;
  for (const button of all("#views button")) button.ariaPressed = button === target;
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
readIndex();
applyFilters();

// With --watch. The reader's place is the first card on the screen, and how far down it stands.
let lostPlace;
function replaceContents(html) {
  const top = all("article, .group").find((part) => part.getBoundingClientRect().bottom > 80);
  const place = lostPlace ?? (scrollY > 0 && top && [top.id, top.getBoundingClientRect().top]);
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const selector of ["#deck-style", "#title", "main", "#category", "#rule", "#flag"]) {
    const [old, next] = [document, fresh].map((page) => page.querySelector(selector));
    const chosen = old.value;
    if (old.isEqualNode(next)) continue;
    old.replaceChildren(...next.childNodes);
    if (old.options) old.value = all("option", old).some((o) => o.value === chosen) ? chosen : "";
  }
  readIndex();
  applyFilters();
  // A half-saved sheet may lack that card, and the next save will bring it back.
  lostPlace = place && !byId(place[0]) ? place : undefined;
  if (!place || lostPlace) return;
  const settle = () => scrollBy(0, byId(place[0]).getBoundingClientRect().top - place[1]);
  settle();
  requestAnimationFrame(() => requestAnimationFrame(settle));
}
for (const type of ["wheel", "touchmove", "keydown"]) addEventListener(type, () => (lostPlace = undefined));

async function follow(version) {
  let problem = "";
  try {
    const reply = await fetch(location.pathname, { headers: { "X-Have": version } });
    if (!reply.headers.has("X-Version")) return;
    if (reply.status === 200) replaceContents(await reply.text());
    version = reply.headers.get("X-Version");
    problem = decodeURIComponent(reply.headers.get("X-Problem"));
  } catch {
    problem = "deckkit has stopped watching.";
  }
  byId("problem").hidden = !problem;
  byId("problem").textContent = problem && `This is the last version that could be read. ${problem}`;
  setTimeout(follow, 150, version);
}
if (["127.0.0.1", "localhost"].includes(location.hostname)) follow("");
