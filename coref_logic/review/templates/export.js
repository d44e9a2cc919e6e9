// Search and order. A printout holds the rules that the search shows.
const byId = (id) => document.getElementById(id);
const plain = (text) => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[−–]/g, "-");
const cards = [...document.querySelectorAll("article")].map((element) => ({
  element,
  home: element.parentElement,
  text: plain([...element.querySelectorAll(".english, pre")].map((part) => part.textContent).join(" ")),
}));

// "pronouns" finds "pronoun", and a phrase in quotes is also looked for without them.
function finder(typed) {
  const forms = (word) => [word, ...(word.length > 3 ? [word.replace(/s$/, ""), word.replace(/(?<=s|x|ch)es$/, ""), word.replace(/ies$/, "y")] : [])];
  const inSome = (word) => cards.some(({ text }) => text.includes(word));
  const words = plain(typed).replace(/(^|\s)'|'(?=\s|$)/g, '$1"').match(/"[^"]+"|\S+/g) ?? [];
  const wanted = words.map((word) => forms(inSome(word) ? word : word.replaceAll('"', "")));
  return (text) => wanted.every((each) => each.some((form) => text.includes(form)));
}

function search() {
  const finds = finder(byId("search").value);
  for (const { element, text } of cards) element.hidden = !finds(text);
  for (const section of document.querySelectorAll("section")) section.hidden = !section.querySelector("article:not([hidden])");
  const shown = cards.filter(({ element }) => !element.hidden).length;
  byId("count").value = `${shown < cards.length ? `${shown} of ` : ""}${cards.length} rule${cards.length === 1 ? "" : "s"}`;
}

function sort() {
  const order = byId("sort").value, sign = order.startsWith("-") ? -1 : 1, field = order.replace("-", "");
  const rank = ({ element }) => (field in element.dataset ? sign * element.dataset[field] : Number.MAX_VALUE);
  for (const { element, home } of cards.toSorted((one, other) => rank(one) - rank(other))) (order ? byId("sorted") : home).append(element);
  search();
}

function showExamples() {
  for (const examples of document.querySelectorAll(".examples")) examples.open = byId("examples").checked;
}

// The controls are kept in the history's entry, so that Back brings them and their list back together.
function remember() {
  history.replaceState({ search: byId("search").value, sort: byId("sort").value, examples: byId("examples")?.checked }, "");
}

function restore() {
  const { state } = history;
  if (!state) return;
  byId("search").value = state.search;
  search();
  if (byId("sort").value !== state.sort) (byId("sort").value = state.sort), sort();
  if (byId("examples") && byId("examples").checked !== state.examples) (byId("examples").checked = state.examples), showExamples();
}

function fromTheTop(change) {
  return () => {
    change();
    remember();
    const top = document.querySelector("header").getBoundingClientRect().bottom + scrollY;
    if (scrollY > top) scrollTo(0, top);
  };
}

byId("search").oninput = fromTheTop(search);
byId("sort").onchange = fromTheTop(sort);
byId("examples")?.addEventListener("change", () => (showExamples(), remember()));
// A link may lead to a rule that the search hides.
document.addEventListener("click", ({ target }) => {
  if (!target.closest("a")) return;
  remember();
  if (byId(target.closest("a").hash.slice(1)).hidden) {
    byId("search").value = "";
    search();
  }
});
addEventListener("popstate", () => (history.state ? restore() : remember()));
addEventListener("beforeprint", () => document.querySelector(".terms")?.setAttribute("open", ""));
search();
restore();
