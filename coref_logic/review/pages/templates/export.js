// Search and order. A printout holds the rules that the search shows.
const byId = (id) => document.getElementById(id);
const cards = [...document.querySelectorAll("article")].map((element) => ({
  element,
  text: [...element.querySelectorAll(".english, pre")].map((part) => part.textContent).join(" ").toLowerCase(),
}));

function search() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  for (const { element, text } of cards) element.hidden = !words.every((word) => text.includes(word));
  for (const section of document.querySelectorAll("section")) section.hidden = !section.querySelector("article:not([hidden])");
  const shown = cards.filter(({ element }) => !element.hidden).length;
  byId("count").value = `${shown < cards.length ? `${shown} of ` : ""}${cards.length} rule${cards.length === 1 ? "" : "s"}`;
}

function sort() {
  const order = byId("sort").value, sign = order.startsWith("-") ? -1 : 1, field = order.replace("-", "");
  const rank = ({ element }) => (field in element.dataset ? sign * element.dataset[field] : Number.MAX_VALUE);
  for (const { element } of cards.toSorted((one, other) => rank(one) - rank(other))) element.parentElement.append(element);
}

byId("search").oninput = search;
byId("sort").onchange = sort;
byId("examples")?.addEventListener("change", ({ target }) => {
  for (const examples of document.querySelectorAll(".examples")) examples.open = target.checked;
});
// A link may lead to a rule that the search hides.
document.addEventListener("click", ({ target }) => {
  if (target.closest("a") && byId(target.closest("a").hash.slice(1)).hidden) {
    byId("search").value = "";
    search();
  }
});
addEventListener("beforeprint", () => document.querySelector(".terms")?.setAttribute("open", ""));
search();
