// The view, the filters and the reader's place are one state. The address holds it, and the page is drawn from it.

const VIEWS = ["cards", "list", "overview"];
// `from` is where the reader was before filtering.
const START = { view: "cards", ...NO_FILTERS, at: "", by: "", from: "" };
let state = START;

function stateIn(address) {
  const given = new URLSearchParams(new URL(address).hash.slice(1));
  const found = Object.fromEntries(Object.keys(START).map((name) => [name, given.get(name) ?? START[name]]));
  return VIEWS.includes(found.view) ? found : { ...found, view: START.view };
}

function record(change, how = "replaceState") {
  state = { ...state, ...change };
  const address = `#${new URLSearchParams(Object.entries(state).filter(([name, value]) => value !== START[name]))}`;
  if (address !== (location.hash || "#")) history[how](null, "", address);
}

// A new filter opens at its first result. Clearing one stays with the result
// that the reader had scrolled to, or else goes back to where they were.
function placeAfter(change) {
  const [before, after] = [state, { ...state, ...change }].map(filtersOn);
  if (after.some((name) => change[name] && change[name] !== state[name])) {
    return { at: "", by: "", from: before.length ? state.from : state.at && `${state.at},${state.by}` };
  }
  if (before.length && !after.length) {
    const [at, by = ""] = state.at ? [state.at, state.by] : state.from.split(",");
    return { at, by, from: "" };
  }
  return change.view && change.view !== state.view ? { by: "" } : {};
}

function go(change, how = "pushState") {
  record(readPlace());
  record({ ...change, ...placeAfter(change) }, how);
  draw();
}

function drawControls() {
  document.body.dataset.view = state.view;
  for (const button of all("#views button")) button.setAttribute("aria-pressed", button.value === state.view);
  if (byId("search").value !== state.search) byId("search").value = state.search;
  const selects = all("#filters select");
  for (const select of selects) {
    const value = state[select.id];
    // A filter stays when the last thing that it found has been mended.
    if (![...select.options].some((option) => option.value === value)) select.add(new Option(`${value} (0)`, value));
    select.value = value;
    select.hidden &&= !value;
    select.classList.toggle("on", !!value);
  }
  const chosen = selects.filter((select) => select.value).length;
  byId("more").textContent = chosen ? `Filters (${chosen})` : "Filters";
  byId("more").classList.toggle("on", chosen > 0);
}

function draw() {
  drawControls();
  drawResults(state);
  showPlace(state);
}

function drawAddress() {
  state = stateIn(location.href);
  draw();
}

const focusResults = () => topStop()?.focus({ preventScroll: true });

byId("controls").addEventListener("input", ({ target }) => {
  // Back undoes a search whole, not letter by letter.
  const isRetyping = target.id === "search" && state.search && target.value;
  go({ [target.id]: target.value }, isRetyping ? "replaceState" : "pushState");
});
byId("views").addEventListener("click", ({ target }) => target.value && go({ view: target.value }));
byId("more").addEventListener("click", ({ target }) => {
  record(readPlace());
  target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") === "false");
  showPlace(state);
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go({ ...NO_FILTERS, search: stateIn(link.href).search, view: state.view === "list" ? "list" : "cards" });
});

byId("controls").addEventListener("submit", (event) => {
  event.preventDefault();
  focusResults();
});
// Tab leaves the toolbar for the card on the screen, not for the first in the deck.
byId("controls").addEventListener("keydown", (event) => {
  const last = all("#controls :is(button, input, select)").findLast((control) => control.offsetParent);
  if (event.key !== "Tab" || event.shiftKey || event.target !== last || !topStop()?.offsetParent) return;
  event.preventDefault();
  focusResults();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === byId("search")) return;
  event.preventDefault();
  if (state.view === "overview") go({ view: "cards" });
  byId("search").focus({ preventScroll: true });
  byId("search").select();
});

// Browsers limit how often the address may change, so a scroll is recorded when it pauses.
let pause;
addEventListener("scroll", () => {
  clearTimeout(pause);
  pause = setTimeout(() => record(readPlace()), 100);
});
addEventListener("popstate", drawAddress);
history.scrollRestoration = "manual";
addEventListener("DOMContentLoaded", drawAddress);
