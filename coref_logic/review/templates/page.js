// Fills the panel as mentions are selected. Text enters the page only as text nodes, never as markup.
const byId = (id) => document.getElementById(id);
const FAULTS = {
  "wrong link": "The annotation does not join it with the antecedent that was chosen.",
  "missed link": "The annotation links it to something earlier.",
  "missed mention": "The annotation has this mention, and the result does not.",
  "spurious mention": "The annotation has no mention with these edges in any chain.",
};
const LISTED = 60, NEIGHBOURS = 12, BINS = 80, LONG = 3000, PICTURED = 10;
const panel = byId("panel"), chooser = byId("documents");
let length, chapters, pieces, cards, entities = [], mentions = [], quotations = [], errors, selected, lastEntity, openDocument;
// What the workbench adds: parts of the panel, keys, and a first look at each click in the text.
const added = { top: () => [], overview: () => [], details: () => [], sentence: () => [], reasons: () => [], keys: {}, click: () => false };

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}
const tidy = (text) => text.replace(/\s+/g, " ");
const bare = (text) => tidy(text.normalize("NFD").replace(/\p{M}|['’]/gu, "").replace(/\p{P}/gu, " ")).trim().toLowerCase();
const cut = (text, most) => (text.length > most ? `${[...text].slice(0, most - 1).join("")}…` : text);
const wordsOf = (item) => (item.words ??= tidy(item.marks.map((mark) => mark.textContent).join("")));
const quoted = (mention) => `“${cut(wordsOf(mention), 40)}”`;
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const count = (number) => number.toLocaleString("en");
const heading = (text) => make("h3", { class: "label" }, text);
const key = (name) => make("kbd", {}, name);
const goTo = (mention) => make("button", { class: "go", onclick: () => jump(mention) }, quoted(mention));
const showsErrors = () => errors && byId("show-errors").checked;
const placeOf = (item) => item && [item.start, item.end, item.isQuotation ?? false];
const itemAt = (place) => place && (place[2] ? quotations : mentions).find(({ start, end }) => start === place[0] && end === place[1]);

function load(article) {
  paint(false);
  selected = lastEntity = null;
  document.title = article.querySelector("h1").textContent;
  const data = JSON.parse(article.querySelector(":scope > script").textContent);
  ({ length, chapters, pieces, cards } = data);
  entities = data.entities.map(([id, name, colour, type, members]) => ({ id, name, colour, type, members, chain: [] }));
  mentions = data.mentions.map(([start, end, entity, kind, antecedent, sentence, rules], index) => (
    { index, start, end, entity: entities[entity], kind: data.kinds[kind], antecedent, sentence, rules, marks: [] }
  ));
  quotations = data.quotations.map(([start, end, words, speaker, addressee, sentence, rules], index) => (
    { isQuotation: true, index, start, end, words, speaker: mentions[speaker], addressee: mentions[addressee], sentence, rules, marks: [] }
  ));
  for (const mark of article.querySelectorAll("mark")) mentions[mark.getAttribute("data-m")].marks.push(mark);
  for (const label of article.querySelectorAll(".said")) quotations[label.dataset.q].marks.push(label);
  for (const mention of mentions) mention.entity?.chain.push(mention);
  for (const indices of data.annotated) {
    const chain = indices.map((index) => mentions[index]);
    chain.forEach((mention, at) => Object.assign(mention, { annotated: chain, expected: chain[at - 1] }));
  }
  errors = data.errors?.map(([at, fault]) => Object.assign(mentions[at], { fault }));
  byId("errors-switch").hidden = !errors;
  select(null);
}

// --- The panel with nothing selected.

function paged(items, row, atFirst = LISTED) {
  const list = make("ul", {});
  const more = make("button", { class: "more", onclick: () => extend(LISTED).querySelector("button").focus() });
  function extend(number) {
    const rows = items.slice(list.children.length, list.children.length + number).map((item) => make("li", {}, row(item)));
    list.append(...rows);
    more.textContent = `Show more (${count(items.length - list.children.length)} left)`;
    more.hidden = list.children.length === items.length;
    return rows[0];
  }
  extend(atFirst);
  return make("div", {}, list, more);
}

function entityRow(entity, onclick, last = make("span", { class: "quiet", title: "mentions" }, count(entity.chain.length))) {
  return make("button", { class: `row ${entity.colour}`, onclick },
    make("span", { class: "number" }, `${entity.id}`), make("span", { class: "words" }, entity.name), last);
}

const bySize = () => entities.toSorted((one, other) => other.chain.length - one.chain.length);

function entityList(all, pick) {
  const list = make("div", { id: "entities" });
  const search = make("input", { type: "search", placeholder: "Find an entity", "aria-label": "Find an entity", oninput: find });
  function row(entity) {
    const button = entityRow(entity, () => pick(entity));
    button.ariaCurrent = entity === lastEntity;
    return button;
  }
  function find() {
    const wanted = bare(search.value), holds = (text) => bare(text).includes(wanted);
    const named = new Set(all.filter((entity) => holds(entity.name)));
    const found = [...named, ...all.filter((entity) => !named.has(entity) && entity.chain.some((m) => holds(wordsOf(m))))];
    // The entity that was last looked at keeps a row, however far down the list it is.
    if (found.indexOf(lastEntity) >= LISTED) found.splice(LISTED - 1, 0, ...found.splice(found.indexOf(lastEntity), 1));
    list.replaceChildren(found.length ? paged(found, row) : make("p", { class: "quiet" }, "No entity found."));
  }
  find();
  return [search, list];
}

function overview() {
  const largest = bySize(), people = largest.filter((entity) => entity.type === "person" && entity.chain[1]);
  const pictured = (entity) => entityRow(entity, () => jump(entity.chain[0]), distribution(entity));
  return make("div", { class: "body" }, added.top(),
    make("p", { class: "quiet" }, "Select a mention to see its chain and why it was linked."),
    added.overview(),
    showsErrors() && [heading("Errors"), errors.length ? Object.keys(FAULTS).map(faultRow) : make("p", {}, "None.")],
    length > LONG && people[1] && [heading("Who appears where"), make("div", { class: "appearances" }, people.slice(0, PICTURED).map(pictured))],
    heading("Entities"), entityList(largest, (entity) => jump(entity.chain[0])),
    make("p", { class: "quiet keys" }, "Keys: ", key("←"), " ", key("→"), " mentions, ", key("p"), " ", key("n"),
      " along the chain, ", key("a"), " antecedent, ", key("b"), " back, ", quotations.length && [key("q"), " next quotation, "],
      errors && [key("e"), " next error, "], key("Esc"), " clear."));
}

function faultRow(fault) {
  const found = errors.filter((mention) => mention.fault === fault);
  return found.length && make("button", { class: "row", onclick: () => jump(found[0]) },
    make("span", { class: "words" }, `${fault.startsWith("missed") ? "○" : "✕"} ${capital(fault)}s`),
    make("span", { class: "quiet" }, count(found.length)));
}

// --- The panel for one mention or quotation.

function steppers(list, said, previous, next) {
  const stepper = (label, sign, by) => make("button",
    { "aria-label": label, title: label, onclick: () => jump(step(list, by)) }, sign);
  const at = list.indexOf(selected);
  return [make("span", { class: "quiet" }, at >= 0 && `${said} ${count(at + 1)} of ${count(list.length)}`),
    stepper(previous, "←", -1), stepper(next, "→", 1)];
}

function tools(...more) {
  return make("div", { class: "tools" }, make("button", { onclick: clear }, "Close"),
    make("button", { "aria-label": "Back", disabled: history.state?.depth ? null : "", onclick: back }, "Back"), more);
}

function details(mention) {
  const { entity } = mention, chain = entity?.chain ?? [mention], at = chain.indexOf(mention);
  const inside = mentions[mention.marks[0]?.parentElement.dataset.m];
  const alike = showsErrors() && mention.fault && errors.filter((other) => other.fault === mention.fault);
  return [
    tools(entity && steppers(chain, "mention", "Previous in the chain", "Next in the chain")),
    alike && make("div", { class: "tools" }, steppers(alike, mention.fault, "Previous error of this kind", "Next error of this kind")),
    make("div", { class: `body ${entity?.colour ?? ""}` }, added.top(),
      make("h2", {}, cut(entity?.name ?? wordsOf(mention), 120), entity && make("span", { class: "number" }, `${entity.id}`)),
      entity && length > LONG && distribution(entity, mention),
      inside && make("p", { class: "quiet" }, `${quoted(mention)} is inside `, goTo(inside)),
      entity?.members.length && make("p", { id: "members" }, "This group is made of ", entity.members.map((number, index) => [index && " and ",
        make("button", { class: "go", onclick: () => jump(latest(entities[number], mention)) }, entities[number].name)]), "."),
      showsErrors() && mention.fault && faultNote(mention),
      why(mention, { Antecedent: mentions[mention.antecedent] }), added.details(mention), added.reasons(mention)),
    entity && make("div", { class: `foot ${entity.colour}`, id: "chain" }, heading("Chain"), chainList(chain, at)),
  ];
}

const latest = (entity, before) => entity.chain.findLast(({ start }) => start < before.start) ?? entity.chain[0];

function quotationDetails(quotation) {
  const { speaker, addressee } = quotation;
  return [
    tools(steppers(quotations, "quotation", "Previous quotation", "Next quotation")),
    make("div", { class: "body" }, added.top(),
      make("h2", {}, speaker ? cut(speaker.entity?.name ?? wordsOf(speaker), 120) : "No speaker"),
      make("p", { class: "quiet" }, cut(quotation.words, 160)),
      why(quotation, { Speaker: speaker, Addressee: addressee }), added.details(quotation), added.reasons(quotation)),
  ];
}

function distribution(entity, mention) {
  const binOf = ({ start }) => Math.floor((start * BINS) / length), bins = Array(BINS).fill(0);
  for (const member of entity.chain) bins[binOf(member)] += 1;
  const most = Math.max(...bins);
  const tick = ([start, title]) => make("b", { title, style: `left: ${(100 * start) / length}%` });
  return make("span", { class: "where", title: "Where it is mentioned, from the start of the text to the end" },
    bins.map((found, bin) => make("i", {
      class: mention && bin === binOf(mention) ? "here" : "", style: `height: ${found && 20 + (80 * found) / most}%`,
    })), chapters.map(tick));
}

function faultNote(mention) {
  const { annotated, expected } = mention, at = annotated?.indexOf(mention);
  const near = annotated?.slice(Math.max(0, at - NEIGHBOURS / 2), at + NEIGHBOURS / 2);
  const link = (member) => (member === mention ? make("b", {}, quoted(member)) : goTo(member));
  return make("div", { class: "fault" },
    make("p", {}, make("b", {}, `${capital(mention.fault)}. `), FAULTS[mention.fault]),
    annotated && make("p", {}, expected ? ["Annotated antecedent: ", goTo(expected)] : "In the annotation it has no antecedent."),
    annotated?.[1] && make("p", { id: "annotated" }, `Annotated chain of ${count(annotated.length)}: `,
      near[0] !== annotated[0] && "… ", near.map((member, index) => [index && " · ", link(member)]), near.at(-1) !== annotated.at(-1) && " …"));
}

// The sentence that `explain` gives, a way to each mention that it rests on, and the rules behind it.
function why(item, leads) {
  const sentence = item.sentence?.map((piece) => pieces[piece]).join(""), rules = item.rules ?? [];
  const rows = rules.map((card, at) => at % 2 === 0 && ruleRow(cards[card], rules[at + 1], item));
  return make("div", { id: "why" }, sentence ? make("p", { class: "sentence" }, sentence) : added.sentence(item),
    make("p", { class: "quiet" }, Object.entries(leads).map(([role, other]) => other && [`${role}: `, goTo(other), " "])),
    rules.length && make("details", {}, make("summary", { class: "quiet" }, "Rules and points"), make("ul", { class: "reasons" }, rows)));
}

function ruleRow({ name, kind, place, conditions }, figure, item) {
  const other = mentions[item.antecedent], words = { "\ue000": other ? quoted(other) : "a member", "\ue001": quoted(item) };
  const worded = (text) => text.replace(/[\ue000\ue001]/g, (slot) => words[slot]);
  const clause = ([text, models], index) => [
    index ? ["; ", worded(text)] : capital(worded(text)),
    models.length && [" ", make("span", { class: "model", title: `From ${models.join(", ")}` }, "neural model")],
  ];
  const shown = kind.endsWith("vote") ? (figure < 0 ? `−${-figure}` : `+${figure}`) : kind.endsWith("link") && kind !== "must_link" && `${figure}%`;
  return make("li", { class: "reason" }, make("b", { class: figure < 0 ? "against" : null }, shown),
    make("div", {}, conditions.map(clause), conditions.length && ".", make("code", {}, `${name} · ${place}`)));
}

function chainList(chain, at) {
  const first = Math.max(0, at - NEIGHBOURS);
  const row = (mention) => make("button", { class: "row", "aria-current": mention === selected, onclick: () => jump(mention) },
    make("span", { class: "words quiet" }, inContext(mention)));
  return [first && make("button", { class: "more", onclick: () => jump(chain[0]) }, `Go to the first (${count(first)} earlier)`),
    paged(chain.slice(first), row)];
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
  const from = !selected ? -1 : selected.isQuotation === list[0].isQuotation ? selected.index : null;
  const after = (item) => (from === null ? item.start - selected.start + 0.5 : item.index - from);
  return by > 0 ? (list.find((item) => after(item) > 0) ?? list[0]) : (list.findLast((item) => after(item) < 0) ?? list.at(-1));
}

let painted = [];
function paint(on) {
  for (const [mark, name] of painted.splice(0)) mark.classList.remove(name);
  if (!on || !selected) return;
  const set = (item, name) => item?.marks.forEach((mark) => (mark.classList.add(name), painted.push([mark, name])));
  for (const member of selected.entity?.chain ?? []) set(member, "chain");
  set(selected.speaker ?? mentions[selected.antecedent], "antecedent");
  set(selected, "selected");
  if (!(showsErrors() && selected.fault)) return;
  for (const member of selected.annotated ?? []) set(member, "annotated");
  set(selected.expected, "expected");
}

function openPanel(open) {
  document.body.classList.toggle("open", open);
  byId("open-panel").setAttribute("aria-expanded", open);
}

function select(item) {
  const control = panel.contains(document.activeElement) && document.activeElement;
  lastEntity = item ? null : (selected?.entity ?? lastEntity);
  selected = item;
  paint(true);
  panel.replaceChildren(...[!item ? overview() : item.isQuotation ? quotationDetails(item) : details(item)].flat().filter(Boolean));
  panel.scrollTop = 0;
  openPanel(Boolean(item));
  const row = panel.querySelector('[aria-current="true"]'), box = row?.closest(".body, .foot");
  if (row && row.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom - 8) {
    box.scrollTop = row.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2;
  }
  byId("spoken").textContent = item ? [wordsOf(item), (item.speaker ?? item).entity?.name, item.fault].filter(Boolean).join(", ") : "";
  const mark = item?.marks[0];
  if (!mark) return;
  // A button that is pressed again and again keeps the focus, though the panel is made anew.
  const again = control && [...panel.querySelectorAll("[aria-label]:enabled")].find((other) => other.ariaLabel === control.ariaLabel);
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

// Each selection is a step of the browser's history, so that both its Back and ours return from it.
let shown = 0;
const here = (item, depth) => ({ document: shown, place: placeOf(item), depth });
function remember(next) {
  const depth = history.state?.depth ?? 0;
  history.replaceState(here(selected, depth), "");
  history.pushState({ ...here(null, depth + 1), ...next }, "");
}

function jump(item) {
  if ((item ?? null) !== (selected ?? null)) remember({ place: placeOf(item) });
  select(item);
}

function back() {
  if (history.state?.depth) history.back();
}

async function restore(state) {
  if (state.document !== shown) await openDocument((chooser.selectedIndex = shown = state.document));
  select(itemAt(state.place));
}

function itemUnder(element) {
  if (element.matches(".said")) return quotations[element.dataset.q];
  let mark = element.closest("mark");
  while (mark && !showsErrors() && mark.matches(".unfound")) mark = mark.parentElement.closest("mark");
  return mark && mentions[mark.dataset.m];
}

document.addEventListener("click", ({ target }) => {
  if (target.closest(".text") && getSelection().isCollapsed && !added.click(itemUnder(target))) jump(itemUnder(target));
});
document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("select, input:not([type=checkbox])") && event.key !== "Escape";
  if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
  const visible = () => mentions.filter((mention) => mention.entity || (showsErrors() && mention.fault) || mention.marks[0]?.matches(".spare"));
  const along = (list, by) => () => {
    selected ??= itemUnder(event.target);
    if (list()?.length) (event.repeat ? select : jump)(step(list(), by));
  };
  const chain = () => selected?.entity?.chain, faults = () => showsErrors() && errors;
  const action = {
    ArrowRight: along(visible, 1), ArrowLeft: along(visible, -1), n: along(chain, 1), p: along(chain, -1),
    e: along(faults, 1), E: along(faults, -1), q: along(() => quotations, 1), Q: along(() => quotations, -1),
    a: () => jump(selected?.speaker ?? mentions[selected?.antecedent] ?? selected), b: back, Escape: clear, ...added.keys,
  }[event.key];
  if (!action || (event.shiftKey && event.key.length > 1)) return;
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

// `open` puts the document of that number on the page, and loads it.
async function start(titles, open) {
  openDocument = open;
  for (const title of titles) chooser.add(new Option(title));
  chooser.hidden = titles.length < 2;
  chooser.onchange = async () => {
    remember({ document: chooser.selectedIndex });
    await open((shown = chooser.selectedIndex));
    chooser.blur();
    scrollTo(0, 0);
  };
  // After the text, so that Tab leads from a mention to its reasons.
  document.body.append(panel);
  if (!titles.length) return;
  addEventListener("popstate", ({ state }) => state && restore(state));
  const earlier = history.state?.document < titles.length && history.state;
  await open((chooser.selectedIndex = shown = earlier ? earlier.document : 0));
  if (earlier) select(itemAt(earlier.place));
}
