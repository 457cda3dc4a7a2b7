// With --watch: taking in each new edition of the page. Only the parts that changed are parsed.

const PART = /<!--part (\w+)-->.*?<!--end-->/gs;
const SECTIONS = ["stamps", "cards", "list", "unplaced"];
const digests = new WeakMap();
// The other things that a save can change, as they were before the page was drawn.
const sources = new Map(all("[data-live]").map((part) => [part.dataset.live, part.innerHTML]));

const partsOf = (page) => SECTIONS.flatMap((id) => [...page.getElementById(id).children]);

function noteDigests(page) {
  for (const part of partsOf(page)) {
    digests.set(part, part.previousSibling.data.replace("part ", ""));
  }
}

function replaceParts(section, fresh, kept) {
  const wanted = [...fresh.children].map((part) => kept.get(digests.get(part)) ?? part);
  const staying = new Set(wanted);
  for (const node of [...section.childNodes]) if (!staying.has(node)) node.remove();
  let next = section.firstChild;
  for (const part of wanted) {
    if (part === next) next = next.nextSibling;
    else section.insertBefore(part, next);
  }
}

function takeIn(html) {
  record(readPlace());
  const kept = new Map(partsOf(document).map((part) => [digests.get(part), part]));
  const changes = html.replace(PART, (part, digest) => (kept.has(digest) ? `<!--part ${digest}--><i></i>` : part));
  const fresh = new DOMParser().parseFromString(changes, "text/html");
  noteDigests(fresh);
  const focused = document.activeElement.id;
  for (const id of SECTIONS) replaceParts(byId(id), fresh.getElementById(id), kept);
  for (const next of all("[data-live]", fresh)) {
    const [name, source] = [next.dataset.live, next.innerHTML];
    if (sources.get(name) !== source) document.querySelector(`[data-live="${name}"]`).replaceChildren(...next.childNodes);
    sources.set(name, source);
  }
  draw();
  byId(focused)?.focus({ preventScroll: true });
}

function notify(problem) {
  byId("problem").hidden = !problem;
  if (byId("problem").textContent !== problem) byId("problem").textContent = problem;
}

// The server holds each request until it has news.
async function follow(version) {
  let reply, html;
  try {
    reply = await fetch(location.pathname, { headers: { "X-Have": version } });
    html = await reply.text();
  } catch {
    notify("deckkit has stopped watching, so this page may be out of date.");
    return setTimeout(follow, 1000, "");
  }
  if (!reply.headers.has("X-Version")) return;
  if (html) takeIn(html);
  notify(decodeURIComponent(reply.headers.get("X-Problem")));
  follow(reply.headers.get("X-Version"));
}

if (["127.0.0.1", "localhost"].includes(location.hostname)) {
  noteDigests(document);
  addEventListener("DOMContentLoaded", () => follow(""));
}
