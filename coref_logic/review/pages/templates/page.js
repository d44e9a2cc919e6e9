// Fills the panel as mentions are selected. Text enters the page only as text nodes, never as markup.
const byId = (id) => document.getElementById(id);
const RULES = JSON.parse(byId("rules").textContent);
const FAULTS = {
  "wrong link": "The annotation does not join it with the antecedent that was chosen.",
  "missed link": "The annotation links it to something earlier.",
  "missed mention": "The annotation has this mention, and the result does not.",
  "spurious mention": "The annotation has no mention with these edges in any chain.",
};
const LISTED = 60, NEIGHBOURS = 12, FIRST_REASONS = 3, BINS = 80;
const articles = [...document.querySelectorAll("article")];
const panel = byId("panel");
let article, length, entities, mentions, errors, selected;

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}
const tidy = (text) => text.replace(/\s+/g, " ");
const cut = (text, most) => (text.length > most ? `${[...text].slice(0, most - 1).join("")}…` : text);
const wordsOf = (mention) => tidy(mention.marks.map((mark) => mark.textContent).join(""));
const quoted = (mention) => `“${cut(wordsOf(mention), 40)}”`;
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const count = (number) => number.toLocaleString("en");
const heading = (text) => make("h3", { class: "label" }, text);
const goTo = (mention) => make("button", { class: "go", onclick: () => select(mention) }, quoted(mention));
const showsErrors = () => errors && byId("show-errors").checked;

function load(number) {
  if (article) select(null);
  article = articles[number];
  for (const other of articles) other.hidden = other !== article;
  document.title = article.querySelector("h1").textContent;
  const data = JSON.parse(article.querySelector(":scope > script").textContent);
  length = data.length;
  entities = data.entities.map(([id, name, colour]) => ({ id, name: tidy(name), colour, chain: [] }));
  mentions = data.mentions.map(([start, entity, antecedent, confidence, rules], index) => (
    { index, start, entity: entities[entity], antecedent, confidence, rules, marks: [] }
  ));
  for (const mark of article.querySelectorAll("mark")) mentions[mark.dataset.m].marks.push(mark);
  for (const mention of mentions) mention.entity?.chain.push(mention);
  errors = data.errors?.map(([at, fault, expected]) => Object.assign(mentions[at], { fault, expected }));
  byId("errors-switch").hidden = !errors;
  select(null);
}

// --- The panel with nothing selected.

function paged(items, row) {
  const list = make("ul", {});
  const more = make("button", { class: "more", onclick: () => extend().querySelector("button").focus() });
  function extend() {
    const rows = items.slice(list.children.length, list.children.length + LISTED).map((item) => make("li", {}, row(item)));
    list.append(...rows);
    more.textContent = `Show more (${count(items.length - list.children.length)} left)`;
    more.hidden = list.children.length === items.length;
    return rows[0];
  }
  extend();
  return make("div", {}, list, more);
}

function overview() {
  const largest = entities.toSorted((one, other) => other.chain.length - one.chain.length);
  const row = (entity) => make("button", { class: `row ${entity.colour}`, onclick: () => select(entity.chain[0]) },
    make("span", { class: "number" }, `${entity.id}`),
    make("span", { class: "words" }, entity.name),
    make("span", { class: "quiet", title: "mentions" }, count(entity.chain.length)));
  const list = make("div", { id: "entities" });
  const search = make("input", { type: "search", placeholder: "Find an entity", "aria-label": "Find an entity", oninput: find });
  function find() {
    const holds = (text) => text.toLowerCase().includes(search.value.trim().toLowerCase());
    const named = new Set(largest.filter((entity) => holds(entity.name)));
    const others = largest.filter((entity) => !named.has(entity) && entity.chain.some((m) => holds(wordsOf(m))));
    const found = [...named, ...others];
    list.replaceChildren(found.length ? paged(found, row) : make("p", { class: "quiet" }, "No entity found."));
  }
  find();
  const key = (name) => make("kbd", {}, name);
  return [
    make("p", { class: "quiet" }, "Select a mention to see its chain and why it was linked."),
    make("p", { class: "quiet keys" }, "In the text: ", key("←"), " ", key("→"), " mentions, ", key("p"), " ", key("n"),
      " along the chain, ", key("a"), " antecedent, ", errors && [key("e"), " next error, "], key("Esc"), " clear."),
    showsErrors() && [heading("Errors"), errors.length ? Object.keys(FAULTS).map(faultRow) : make("p", {}, "None.")],
    heading("Entities"), search, list,
  ];
}

function faultRow(fault) {
  const found = errors.filter((mention) => mention.fault === fault);
  return found.length && make("button", { class: "row", onclick: () => select(found[0]) },
    make("span", { class: "words" }, `${fault.startsWith("missed") ? "○" : "✕"} ${capital(fault)}s`),
    make("span", { class: "quiet" }, count(found.length)));
}

// --- The panel for one mention.

function details(mention) {
  const { entity } = mention, chain = entity?.chain ?? [mention], at = chain.indexOf(mention);
  const stepper = (label, sign, by) => make("button",
    { "aria-label": label, title: label, onclick: () => select(step(chain, by)) }, sign);
  const inside = mentions[mention.marks[0]?.parentElement.dataset.m];
  return make("div", { class: entity?.colour ?? "" },
    make("div", { class: "tools" },
      make("button", { onclick: clear }, "Close"),
      entity && [make("span", { class: "quiet" }, `mention ${count(at + 1)} of ${count(chain.length)}`),
        stepper("Previous in the chain", "←", -1), stepper("Next in the chain", "→", 1)]),
    make("h2", {}, cut(entity?.name ?? wordsOf(mention), 120), entity && make("span", { class: "number" }, `${entity.id}`)),
    entity && length > 3000 && distribution(mention),
    inside?.entity && make("p", { class: "quiet" }, `${quoted(mention)} is inside `, goTo(inside)),
    showsErrors() && mention.fault && faultNote(mention),
    entity && [heading("Why"), make("div", { id: "why" }, why(mention, at)), heading("Chain"), chainList(chain, at)]);
}

function distribution(mention) {
  const binOf = ({ start }) => Math.floor((start * BINS) / length), bins = Array(BINS).fill(0);
  for (const member of mention.entity.chain) bins[binOf(member)] += 1;
  const most = Math.max(...bins);
  return make("div", { class: "where", title: "Where it is mentioned, from the start of the text to the end" },
    bins.map((found, bin) => make("i", {
      class: bin === binOf(mention) ? "here" : "", style: `height: ${found && 20 + (80 * found) / most}%`,
    })));
}

function faultNote(mention) {
  const expected = mentions[mention.expected], alike = errors.filter((other) => other.fault === mention.fault);
  return make("div", { class: "fault" },
    make("p", {}, make("b", {}, `${capital(mention.fault)}. `), FAULTS[mention.fault]),
    expected && make("p", {}, "Annotated antecedent: ", goTo(expected)),
    alike.length > 1 && make("button", { class: "more", "aria-label": "Next error of this kind", onclick: () => select(step(alike, 1)) },
      `Next of this kind (${count(alike.indexOf(mention) + 1)} of ${count(alike.length)})`));
}

function why(mention, at) {
  const antecedent = mentions[mention.antecedent];
  if (!antecedent) {
    const follower = mention.entity.chain.find((other) => other.antecedent === mention.index && other.index < mention.index);
    if (!at) return make("p", {}, `${quoted(mention)} is the ${mention.entity.chain.length > 1 ? "first" : "only"} mention of this entity.`);
    if (follower) return make("p", {}, `${quoted(mention)} has no antecedent, but `, goTo(follower), " points forward to it.");
    return make("p", {}, `${quoted(mention)} has no antecedent. A correction or a must_link rule joins it, or a mention linked to it, to this entity.`);
  }
  const rules = mention.rules.map((number) => RULES[number]);
  const alike = quoted(antecedent).toLowerCase() === quoted(mention).toLowerCase();
  const which = !alike ? "" : antecedent.index < mention.index ? "the earlier " : "the later ";
  const items = rules.map((rule) => reason(rule, which + quoted(antecedent), quoted(mention)));
  const rest = items.length > FIRST_REASONS + 1 ? items.splice(FIRST_REASONS) : [];
  return [
    make("p", {}, `${quoted(mention)} is linked to ${which}`, goTo(antecedent),
      mention.confidence !== null && ` with confidence ${mention.confidence.toFixed(2)}`, ".",
      rules[0]?.kind === "vote" && " These rules voted for it:"),
    make("ul", { class: "reasons" }, items),
    rest.length && make("details", {}, make("summary", { class: "quiet" }, `${rest.length} weaker rules`), make("ul", { class: "reasons" }, rest)),
  ];
}

function reason(rule, antecedent, mention) {
  const worded = (text) => text.replace(/[\ue000\ue001]/g, (slot) => (slot === "\ue000" ? antecedent : mention));
  const clause = ([text, models], index) => [
    index ? ["; ", worded(text)] : capital(worded(text)),
    models.length && [" ", make("span", { class: "model", title: `From ${models.join(", ")}` }, "neural model")],
  ];
  const figure = rule.figure === null ? "" : rule.kind === "link" ? `${rule.figure}%` : `+${rule.figure}`;
  return make("li", { class: "reason" }, make("b", {}, figure), make("div", {},
    rule.alternatives.map((clauses, index) => make("div", {}, index && make("i", {}, "Or: "),
      clauses.length ? clauses.map(clause) : "Holds for every pair", ".")),
    make("code", {}, `${rule.name} · ${rule.place}`)));
}

function chainList(chain, at) {
  const first = Math.max(0, at - NEIGHBOURS);
  const row = (mention) => make("button", { class: "row", "aria-current": mention === selected, onclick: () => select(mention) },
    make("span", { class: "words quiet" }, inContext(mention)));
  return make("div", { id: "chain" },
    first && make("button", { class: "more", onclick: () => select(chain[0]) }, `Go to the first (${count(first)} earlier)`),
    paged(chain.slice(first), row));
}

function inContext(mention) {
  if (!mention.marks.length) return [];
  const [first, last] = [mention.marks[0], mention.marks.at(-1)], before = new Range(), after = new Range();
  before.selectNodeContents(first.closest("p"));
  before.setEndBefore(first);
  after.selectNodeContents(last.closest("p"));
  after.setStartAfter(last);
  const lead = tidy(before.toString().slice(-80));
  return [lead.length > 22 ? `…${lead.slice(-22).replace(/^\S*\s/, "")}` : lead,
    make("b", {}, wordsOf(mention)), tidy(after.toString().slice(0, 80))];
}

// --- Selecting.

function step(list, by) {
  if (by > 0) return list.find(({ index }) => index > (selected?.index ?? -1)) ?? list[0];
  return list.findLast(({ index }) => index < (selected?.index ?? 0)) ?? list.at(-1);
}

function paint(on) {
  const set = (mention, name) => mention?.marks.forEach((mark) => mark.classList.toggle(name, on));
  for (const member of selected?.entity?.chain ?? []) set(member, "chain");
  set(mentions[selected?.antecedent], "antecedent");
  set(selected, "selected");
}

function openPanel(open) {
  document.body.classList.toggle("open", open);
  byId("open-panel").setAttribute("aria-expanded", open);
}

function select(mention) {
  const control = panel.contains(document.activeElement) && document.activeElement;
  paint(false);
  selected = mention;
  paint(true);
  panel.replaceChildren(mention ? details(mention) : make("div", {}, overview()));
  panel.scrollTop = 0;
  openPanel(Boolean(mention));
  byId("spoken").textContent = mention ? [wordsOf(mention), mention.entity?.name, mention.fault].filter(Boolean).join(", ") : "";
  const mark = mention?.marks[0];
  if (!mark) return;
  // A button that is pressed again and again keeps the focus, though the panel is made anew.
  const again = control && [...panel.querySelectorAll("[aria-label]")].find((other) => other.ariaLabel === control.ariaLabel);
  mark.tabIndex = -1;
  (again || mark).focus({ preventScroll: true });
  const { top } = mark.getBoundingClientRect();
  mark.scrollIntoView({ block: top < 0 || top > innerHeight ? "center" : "nearest" });
}

function clear() {
  const mark = selected?.marks[0];
  select(null);
  mark?.focus({ preventScroll: true });
}

function mentionAt(element) {
  let mark = element.closest("mark");
  while (mark && !showsErrors() && mark.matches(".unfound")) mark = mark.parentElement.closest("mark");
  return mark && mentions[mark.dataset.m];
}

document.addEventListener("click", ({ target }) => {
  if (target.closest(".text") && getSelection().isCollapsed) select(mentionAt(target));
});
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !event.target.closest(".text, #panel") || event.target.matches("input")) return;
  const visible = () => mentions.filter((mention) => mention.entity || showsErrors());
  const along = (list, by) => () => {
    selected ??= mentionAt(event.target);
    if (list()?.length) select(step(list(), by));
  };
  const chain = () => selected?.entity?.chain, faults = () => showsErrors() && errors;
  const action = {
    ArrowRight: along(visible, 1), ArrowLeft: along(visible, -1), n: along(chain, 1), p: along(chain, -1),
    e: along(faults, 1), E: along(faults, -1), a: () => select(mentions[selected?.antecedent] ?? selected), Escape: clear,
  }[event.key];
  if (!action || (event.shiftKey && event.key !== "E")) return;
  event.preventDefault();
  action();
});
byId("open-panel").onclick = () => {
  const open = Boolean(selected) || !document.body.classList.contains("open");
  select(null);
  openPanel(open);
};
byId("show-errors").onchange = ({ target }) => {
  document.body.classList.toggle("plain", !target.checked);
  select(null);
};

const chooser = byId("documents");
articles.forEach((each) => chooser.add(new Option(each.querySelector("h1").textContent)));
chooser.hidden = articles.length < 2;
chooser.onchange = () => {
  load(chooser.selectedIndex);
  scrollTo(0, 0);
};
// After the text, so that Tab leads from a mention to its reasons.
document.body.append(panel);
if (articles.length) load(0);
