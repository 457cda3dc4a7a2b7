// The reader's place: the card at the top of the screen (`at`), and how far down it stands (`by`).
// Questions on no card follow the cards, and count -1, -2 and so on.

const IN_SIGHT = 60;
const stops = () => all(`:is(#${document.body.dataset.view}, #unplaced) [data-place]:not([hidden])`);
const rank = (place) => (place < 0 ? 1e12 - place : Number(place));
const below = (element) => element.getBoundingClientRect().top - byId("controls").getBoundingClientRect().bottom;

function topStop() {
  const edge = byId("controls").getBoundingClientRect().bottom + IN_SIGHT;
  const isInSight = (part) => part.getBoundingClientRect().bottom > edge;
  // Asking where a row is would lay out its group, so the group is asked first.
  const shown = stops();
  return shown.find((stop) => isInSight(stop.closest("article, .group")) && isInSight(stop)) ?? shown.at(-1);
}

// Nothing, when the screen cannot tell: the place that the state has then stands.
function readPlace() {
  const stop = document.body.dataset.view !== "overview" && topStop();
  if (!stop || scrollY === restingAt) return {};
  return scrollY ? { at: stop.dataset.place, by: String(Math.round(below(stop))) } : { at: "", by: "" };
}

let restingAt, settling;
// A card that is no longer shown gives its place to the next.
function showPlace({ view, at, by }) {
  const shown = at && view !== "overview" ? stops() : [];
  const stop = shown.find((one) => rank(one.dataset.place) >= rank(at)) ?? shown.at(-1);
  const wanted = Math.max(Number(by) || 0, stop?.dataset.place === at ? -Infinity : 0);
  // Cards have a guessed height until they near the screen, so this takes a few frames.
  const settle = (frames) => {
    if (!stop) scrollTo(0, 0);
    else scrollBy(0, stop.getBoundingClientRect().top - byId("controls").offsetHeight - wanted);
    if (stop && below(stop) < wanted - 1) scrollBy(0, below(stop) - wanted);
    restingAt = scrollY;
    if (stop && frames) settling = requestAnimationFrame(() => settle(frames - 1));
  };
  cancelAnimationFrame(settling);
  settle(3);
}
