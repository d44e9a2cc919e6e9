// Runs after page.js, and adds what writes corrections. The server holds the result; this only draws it.
const { titles, file } = JSON.parse(byId("setup").textContent);
const token = new URLSearchParams(location.search).get("token");
const OPTIONS = 4, LINES = 4, POLL_MS = 400, PIECE = 12;
// `note` is what the last action did, and `asking` a choice that waits for its second mention.
let view = {}, note, asking, suggested, inQueue = false, waiting = 0, lost = false;
const undoable = [], skipped = new Set(), pending = new Map();

async function fetched(path, body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(path, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).detail ?? response.statusText);
  return response;
}
const ask = async (path, body) => (await fetched(path, body)).json();

// One thing at a time, in the order asked, so that no answer is drawn over a later one.
let queue = Promise.resolve();
function inTurn(work) {
  waiting += 1;
  document.body.classList.add("busy");
  queue = queue.then(work).catch(refused).finally(() => document.body.classList.toggle("busy", --waiting > 0));
  return queue;
}

function refused(error) {
  note = make("div", { class: "note refused", role: "alert" }, make("b", {}, "Nothing was changed. "), capital(error.message));
  again();
}

// --- Drawing.

function again() {
  const open = Boolean(selected || note) || document.body.classList.contains("open");
  select(selected);
  openPanel(open);
}

function showFault(title, message) {
  byId("fault").hidden = !message;
  byId("fault").replaceChildren(make("b", {}, title), make("pre", {}, message));
}

const pause = () => new Promise((resume) => setTimeout(resume));

// A novel's markup is read a few blocks at a time, so that the browser stays awake.
async function built(html) {
  const [opening, ...blocks] = html.split(/(?=<div class=block>)/), end = blocks.at(-1).indexOf("</div>") + "</div>".length;
  const holder = document.createElement("div");
  holder.innerHTML = opening + blocks.at(-1).slice(end);
  blocks.push(blocks.pop().slice(0, end));
  for (let at = 0; at < blocks.length; at += PIECE) {
    holder.querySelector(".text").insertAdjacentHTML("beforeend", blocks.slice(at, at + PIECE).join(""));
    if (at) await pause();
  }
  return holder.firstElementChild;
}

async function draw(next, fresh = false) {
  showFault(next.html || view.html ? "The rules have a fault. This is the last good result." : "This text cannot be resolved.", next.fault);
  view = { ...view, ...next };
  if (!next.html) return;
  const article = await built(next.html);
  const place = !fresh && placeOf(selected), open = document.body.classList.contains("open");
  // Blocks off screen keep their heights, so that the text stays where it was.
  const heights = fresh ? [] : [...document.querySelectorAll(".block")].map((block) => block.offsetHeight), top = scrollY;
  article.querySelectorAll(".block").forEach((block, at) => heights[at] && (block.style.containIntrinsicSize = `auto ${heights[at]}px`));
  view.html = true;
  const asked = place ? asking : null; // It outlasts the new result.
  load(article);
  byId("main").replaceChildren(article);
  markPending();
  scrollTo(0, top);
  asking = asked;
  document.body.classList.toggle("choosing", Boolean(asking));
  if (itemAt(place)) select(itemAt(place));
  else openPanel(open);
  byId("doubts").textContent = `Doubts (${count(view.doubts.count)})`;
  byId("doubts").disabled = !view.doubts.count;
  titles.forEach((title, at) => (chooser.options[at].text = view.reviewed.includes(at) ? `✓ ${title}` : title));
}

function changeList({ count: all, first }, describe = changeRow) {
  return make("ul", { class: "changes" }, first.map((each) => make("li", {}, describe(each))),
    all > first.length && make("li", { class: "quiet" }, `and ${count(all - first.length)} more`));
}

function changeRow([start, end, isQuotation, was, is]) {
  const place = [start, end, isQuotation], item = itemAt(place);
  item?.marks.forEach((mark) => mark.classList.add("changed"));
  return make("button", { class: "row", onclick: () => itemAt(place) && jump(itemAt(place)) },
    make("span", { class: "words" }, item ? quoted(item) : "A phrase", make("span", { class: "quiet" }, ` ${cut(was, 30)} → `), cut(is, 30)));
}

function report(title, lines = [], chosen = null, remark = "") {
  const others = view.changes.first.filter(([start, end]) => start !== chosen?.[0] || end !== chosen?.[1]);
  const all = view.changes.count - (view.changes.first.length - others.length);
  note = make("div", { class: "note", id: "outcome", role: "status" },
    make("div", { class: "tools" }, make("b", {}, title), lines.length && undoable.length && make("button", { onclick: undo }, "Undo")),
    lines.map((line) => make("pre", {}, line)), remark && make("p", {}, remark),
    make("p", { class: "quiet" }, all ? `${chosen ? "Also changed" : "Changed"}: ${count(all)}` : `Nothing ${chosen ? "else " : ""}changed.`),
    changeList({ count: all, first: others }));
}

// --- Changing the file.

// The panel is drawn anew after a change, so the second click of a double click, or a key that is held
// down, would land on another choice.
let hasWritten = false;
for (const type of ["click", "keydown"]) {
  addEventListener(type, (event) => {
    if (!(event.repeat || event.detail > 1)) hasWritten = false;
    else if (hasWritten) (event.preventDefault(), event.stopImmediatePropagation());
  }, { capture: true });
}

function write(what, body, after = again) {
  const number = shown, place = placeOf(selected), fromQueue = inQueue;
  hasWritten = true;
  stopAsking();
  return inTurn(async () => {
    const done = await ask(`/documents/${number}/${what}`, body).finally(() => pending.delete(body) && markPending());
    if (done.key) undoable.push({ number, key: done.key, place, fromQueue });
    byId("undo").disabled = !undoable.length;
    suggested = null;
    if (number !== shown) return;
    await draw(done.view);
    const title = !done.key ? "Undone" : !done.added.length ? `Removed from ${file}` : done.removed.length ? `Replaced in ${file}` : `Added to ${file}`;
    report(title, !done.key ? [] : done.added.length ? done.added.map((text) => text.replace(/^%.*\n/gm, "")) : done.removed, body.at,
      done.met === false && "Another of your lines overrules it: the two are as they were.");
    after();
  });
}

// A long text takes seconds to resolve again. Meanwhile the choice shows as pending, and others can be made.
function choose(kind, item, other, value = "") {
  const span = (each) => each && [each.start, each.end], body = { kind, at: span(item), other: span(other) ?? null, value };
  const joins = kind === "refers_to" || kind === "said_by", isLast = inQueue && !doubtAfter();
  pending.set(body, { number: shown, place: placeOf(item), label: joins ? cut(other.entity?.name ?? wordsOf(other), 24) : "" });
  write("choices", body, isLast ? nextDoubt : again);
  markPending();
  note = make("p", { class: "note", role: "status" }, `Writing to ${file}. The rest of the text will follow.`);
  if (inQueue && !isLast) nextDoubt();
  else again();
}

function markPending() {
  for (const mark of document.querySelectorAll("[data-pending]")) delete mark.dataset.pending;
  for (const { number, place, label } of pending.values()) {
    if (number === shown) itemAt(place)?.marks.at(-1)?.setAttribute("data-pending", label);
  }
}
addEventListener("beforeunload", (event) => pending.size && event.preventDefault());

function undo() {
  if (!undoable.length || waiting) return;
  if (view.fault) return refused(new Error("mend the fault in your file first"));
  const { number, key, place, fromQueue } = undoable.pop();
  byId("undo").disabled = !undoable.length;
  if (number !== shown) openDocument((chooser.selectedIndex = shown = number));
  write("undo", { key }, () => {
    skipped.delete(`${number} ${place}`);
    inQueue = fromQueue;
    if (itemAt(place)) jump(itemAt(place));
    else again();
  });
}

function beginAsking(question, about, answer, among = entities) {
  asking = { question, about: placeOf(about), answer, among };
  document.body.classList.add("choosing");
  note = null;
  again();
}

function stopAsking() {
  asking = null;
  document.body.classList.remove("choosing");
  document.querySelector("mark.pointed")?.classList.remove("pointed");
}

// While a question waits, the arrow keys point at one phrase after another, and Enter takes it.
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key], pointed = document.querySelector("mark.pointed");
  if (!asking || event.target.matches("input, select") || !(by || (event.key === "Enter" && event.target === pointed))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!by) return asking.answer(itemUnder(pointed));
  const from = pointed ? Number(pointed.dataset.m) : selected.isQuotation ? mentions.findLastIndex(({ start }) => start < selected.start) + (by < 0) : selected.index;
  const mark = mentions[from + by]?.marks[0];
  if (!mark) return;
  pointed?.classList.remove("pointed");
  mark.classList.add("pointed");
  mark.tabIndex = -1;
  mark.focus();
}, { capture: true });

// --- What a mention may refer to.

// The mention that best shows which entity is meant: the latest before this place that is no pronoun.
function standing(entity, item) {
  const others = entity.chain.filter((each) => each !== item), earlier = others.filter((each) => each.start < item.start);
  return earlier.findLast(isNominal) ?? others.find(isNominal) ?? earlier.at(-1) ?? others[0];
}
const isNominal = ({ kind }) => kind === "name" || kind?.endsWith(" noun");
const naming = (mention) => (isNominal(mention) ? mention : (standing(mention.entity, mention) ?? mention));
const fullest = (entity) => entity.chain.find((each) => each.kind === "name" && entity.name.includes(wordsOf(each))) ?? naming(entity.chain[0]);

// The likeliest other entities: near, much mentioned, and of a fitting kind or with a word in common.
function likely(item) {
  const at = item.isQuotation ? mentions.findLastIndex(({ start }) => start < item.end + 60) + 1 : item.index;
  const own = (item.speaker ?? item).entity, long = (each) => wordsOf(each).toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  const person = item.isQuotation || ["he/she", "I/we/you"].includes(item.kind), words = item.isQuotation ? [] : long(item);
  const scores = new Map();
  for (const [back, other] of mentions.slice(Math.max(0, at - 300), at).reverse().entries()) {
    if (!other.entity || other.entity === own || (other.end > item.start && other.start < item.end)) continue;
    const isPerson = other.entity.type === "person", ownType = !person && isNominal(item) && own?.type;
    if (person && !isPerson && other.kind !== "name" && !other.kind.includes("/")) continue;
    const fits = person || ownType === "person" ? isPerson : item.kind === "they" ? /s$|^the[ym]/.test(wordsOf(other)) : !isPerson + (other.entity.type === ownType) / 2;
    const shares = long(other).some((word) => words.includes(word)), dull = ["time", "quantity"].includes(other.entity.type);
    const score = 3 * fits + 4 * shares - 2 * dull + Math.min(Math.log(other.entity.chain.length), 2) - Math.log(back + 3);
    scores.set(other.entity, Math.max(score, scores.get(other.entity) ?? -Infinity));
  }
  return [...scores.keys()].sort((one, other) => scores.get(other) - scores.get(one)).slice(0, OPTIONS);
}

const pointTo = (item, other) => choose(item.isQuotation ? "said_by" : "refers_to", item, other);
const current = (item) => (item.isQuotation ? item.speaker : mentions[item.antecedent]);
const pick = (item) => beginAsking(item.isQuotation ? "Who says this?" : `What does ${quoted(item)} refer to?`, item, (other) => pointTo(item, other));

function confirm(item) {
  if (current(item)) pointTo(item, current(item));
  else if (item.entity?.chain[0] === item) choose("is_new", item);
}

// --- The panel.

const action = (label, onclick, shortcut) => make("button", { onclick, "aria-keyshortcuts": shortcut ?? null }, label,
  shortcut && make("kbd", { "aria-hidden": "true" }, shortcut));
const doubtAt = (item) => view.doubts.first.findIndex(([start, end]) => start === item.start && end === item.end);

function lineRow({ statement, line, gloss, at, fault }) {
  const item = () => at[0] && (itemAt(at[0]) ?? itemAt([...at[0], true]));
  return make("div", { class: "line" },
    make("button", { class: "go", title: `${file}:${line}`, onclick: () => item() && jump(item()) }, gloss, fault && make("b", {}, ` But ${fault}`)),
    make("button", { onclick: () => write("removals", { statement }) }, "Remove"));
}

function entityChoices(mention) {
  const { entity } = mention, named = naming(mention);
  const name = make("input", { type: "text", value: entity.name, "aria-label": "Name", maxlength: 200 });
  const rename = (event) => (event.preventDefault(), choose("called", fullest(entity), null, name.value));
  const merge = () => beginAsking(`What is the same as “${cut(entity.name, 40)}”?`, mention,
    (other) => choose("same", fullest(entity), other.entity ? fullest(other.entity) : other));
  const part = () => beginAsking(`Which mention of this entity is not the same as ${quoted(mention)}?`, mention,
    (other) => choose("different", mention, other), []);
  return make("details", { id: "more" }, make("summary", {}, "Gender, name, merge or part"),
    make("div", { class: "buttons" }, `${quoted(named)} is`,
      ["male", "female", "neuter"].map((gender) => action(gender, () => choose("gender_of", named, null, gender)))),
    make("form", { class: "buttons", onsubmit: rename }, name, make("button", {}, "Rename")),
    make("div", { class: "buttons" }, action("Merge with…", merge), entity.chain[1] && action("Part from…", part)));
}

function suggest() {
  if (waiting) return;
  inTurn(async () => {
    [suggested, note] = [await ask("/suggestions", {}), null];
    select(null);
    openPanel(true);
    byId("suggestions").scrollIntoView({ block: "nearest" });
  });
}

function suggestion(rule) {
  const { gloss, text, needless, changes, score } = rule, rest = { ...suggested, rules: suggested.rules.filter((other) => other !== rule) };
  const change = ({ context, old, new: now }) => make("p", {}, context, make("span", { class: "quiet" }, ` (${cut(old, 30)} → ${cut(now, 30)})`));
  const accept = () => write("rules", { text }, () => ((suggested = rest.rules.length ? rest : null), again()));
  return make("div", { class: "suggestion" }, make("p", {}, make("b", {}, gloss)),
    make("p", {}, `It does the work of ${needless.length} corrections.`,
      score && ` CoNLL F1 on the corpus: ${score.map((each) => (100 * each).toFixed(2)).join(" → ")}.`),
    make("p", { class: "quiet" }, `Other mentions that it would move: ${count(changes.length)}`),
    changeList({ count: changes.length, first: changes.slice(0, LISTED) }, change),
    make("details", {}, make("summary", {}, "The rule and its examples"), make("pre", {}, text)),
    make("div", { class: "buttons" }, action(`Add to ${file}`, accept)));
}

added.top = () => {
  if (`${asking?.about}` !== `${placeOf(selected)}`) stopAsking();
  return note;
};

added.details = (item) => {
  if (!file) return make("p", { class: "quiet" }, "To correct this, start the server with --rules default --rules mine.lp.");
  if (asking) {
    const { question, answer, among } = asking, others = among.filter((entity) => entity !== item.entity);
    return make("div", { class: "note asking" },
      make("div", { class: "tools" }, make("b", {}, question), make("button", { onclick: cancel }, "Cancel")),
      make("p", {}, "Select it in the text, by a click or with ", key("←"), " ", key("→"), " and ", key("Enter"), others.length ? "; or find it here." : "."),
      others.length && entityList(others.toSorted((one, other) => other.chain.length - one.chain.length), (entity) => answer(standing(entity, item))));
  }
  const doubt = view.doubts.first[doubtAt(item)], now = current(item), isFirst = item.entity?.chain[0] === item;
  const own = view.corrections.filter(({ at }) => at.some(([start, end]) => start === item.start && end === item.end));
  const option = (entity, at) => entityRow(entity, () => pointTo(item, standing(entity, item)), make("kbd", { "aria-hidden": "true" }, `${at + 1}`));
  return [
    !item.isQuotation && !item.entity && make("p", {}, `${quoted(item)} is not taken for a mention.`),
    doubt && make("p", { class: "quiet", id: "doubt" }, `Doubt ${count(doubtAt(item) + 1)} of ${count(view.doubts.count)}: `,
      doubt[3] !== null && `${item.isQuotation ? "the speaker" : "this link"} is ${Math.round(100 * doubt[3])}% sure, `, `${count(doubt[4])} mention${doubt[4] > 1 ? "s" : ""} at stake.`),
    own.length && [heading("You said"), own.map(lineRow)],
    heading(item.isQuotation ? "Wrong? Choose who says it" : "Wrong? Choose what it refers to"),
    make("div", { class: "options" }, likely(item).map(option)),
    make("div", { class: "buttons" }, action(item.isQuotation ? "Someone else…" : "Something else…", () => pick(item), "c"),
      !item.isQuotation && [(!isFirst || item.entity.members.length) && action("Nothing earlier", () => choose("is_new", item), "f"),
        item.entity && action("Refers to nothing", () => choose("refers_to_nothing", item), "x")],
      (now || (doubt && isFirst)) && action("It is right", () => confirm(item), "y"), inQueue && action("Skip", nextDoubt, "d")),
    item.entity && entityChoices(item),
  ];
};

const explain = (item, full) => ask(`/documents/${shown}/explanation?start=${item.start}&end=${item.end}&quotation=${item.isQuotation ?? false}&full=${full}`)
  .then((found) => found.text, (error) => error.message);

// One question at a time, so that a key that is held down leaves none for mentions that it has passed.
let sentences = Promise.resolve();
added.sentence = (item) => {
  const line = make("p", { class: "sentence" }, item.reason ?? "…");
  sentences = sentences.then(async () => line.isConnected && (line.textContent = item.reason ??= await explain(item, false)));
  return line;
};

added.reasons = (item) => {
  const text = make("pre", {}, "…"), ontoggle = async ({ target }) => target.open && (text.textContent = await explain(item, true));
  return make("details", { id: "explanation", ontoggle }, make("summary", {}, "Rules and points"), text);
};

added.overview = () => {
  if (!file || !view.html) return [];
  const reviewed = make("input", { type: "checkbox", onchange: ({ target }) => write("review", { done: target.checked }) });
  // The latest come first, after any that miss their words.
  const lines = view.corrections.toReversed().sort((one, other) => !one.fault - !other.fault);
  reviewed.checked = view.reviewed.includes(shown);
  const save = (to, name) => () => inTurn(async () => {
    const href = URL.createObjectURL(await (await fetched(`/corpus?to=${to}`)).blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  return [
    make("p", { class: "quiet" }, "If the link is wrong, choose the right answer."),
    view.warnings.length && make("div", { class: "note refused", id: "warnings" }, view.warnings.map((text) => make("pre", {}, text))),
    view.corrections.length && [heading(`Your corrections, in ${file}`), make("div", { id: "corrections" }, paged(lines, lineRow, LINES))],
    make("div", { class: "buttons" }, action("Suggest rules from my corrections", suggest)),
    suggested && make("div", { id: "suggestions" }, make("p", { role: "status" }, suggested.summary), suggested.rules.map(suggestion)),
    make("div", { class: "buttons" }, make("label", {}, reviewed, " This text is reviewed")),
    view.reviewed.length && make("div", { class: "buttons" }, `Export ${count(view.reviewed.length)} reviewed:`,
      action("JSON Lines", save("json", "reviewed.jsonl")), action("CoNLL-U", save("conllu", "reviewed.conllu"))),
  ];
};

added.click = (item) => {
  const isTaken = Boolean(asking) || waiting > pending.size;
  if (asking && item && !item.isQuotation) asking.answer(item);
  else if (!asking) [note, inQueue] = [null, false];
  return isTaken;
};

function cancel() {
  stopAsking();
  again();
}

// The first doubt that has not been passed over. One that is answered leaves the queue by itself.
const doubtAfter = () => view.doubts.first.map((doubt) => doubt.slice(0, 3))
  .find((place) => !skipped.has(`${shown} ${place}`) && !(inQueue && `${place}` === `${placeOf(selected)}`));

function nextDoubt() {
  const next = doubtAfter();
  if (inQueue && selected) skipped.add(`${shown} ${placeOf(selected)}`);
  inQueue = Boolean(next);
  if (!next) skipped.clear();
  if (!next) note = make("div", {}, note, make("p", { class: "note", role: "status" }, view.doubts.count ? "That was the last doubt." : "No doubts are left."));
  jump(itemAt(next));
  openPanel(true);
}

const onSelected = (work) => () => selected && !asking && work(selected);
const onMention = (kind) => onSelected((item) => !item.isQuotation && choose(kind, item));
if (file && titles.length) {
  added.keys = {
    d: () => view.html && waiting <= pending.size && ((note = null), nextDoubt()), u: undo, y: onSelected(confirm), c: onSelected(pick),
    f: onMention("is_new"), x: onMention("refers_to_nothing"),
    Escape: () => (asking ? cancel() : (([note, inQueue] = [null, false]), clear())),
  };
  for (let at = 0; at < OPTIONS; at += 1) added.keys[at + 1] = onSelected(() => panel.querySelectorAll(".options button")[at]?.click());
  byId("doubts").hidden = byId("undo").hidden = false;
  byId("doubts").onclick = added.keys.d;
  byId("undo").onclick = undo;
}
byId("open-panel").textContent = "Menu";

// --- Following the server: what it is at work on, and whether a rule file was changed elsewhere.

async function poll() {
  const seen = view.stamp, status = await ask("/status").catch(() => null), task = waiting && status?.task;
  if (!status) showFault("The server does not answer.", `If it was stopped, start it again and open its new address. All that you did is in ${file ?? "your files"}.`);
  else if (lost) view.stamp = null;
  lost = !status;
  byId("task").hidden = !task || task.seconds < 0.5;
  if (task) {
    const [label, bar] = byId("task").children;
    label.textContent = `${task.label}… ${Math.round(task.seconds)} s`;
    if (task.of) bar.value = Math.min(task.seconds / task.of, 0.97);
    else bar.removeAttribute("value");
  }
  if (status && !waiting && (view.stamp === null || (seen === view.stamp && status.stamp !== seen))) inTurn(follow);
  setTimeout(poll, POLL_MS);
}

async function follow() {
  const next = await ask(`/documents/${shown}?have=${view.version ?? 0}`).catch(() => null);
  if (!next) return;
  await draw(next);
  if (!next.html || !view.changes.count) return;
  report("The rules were changed elsewhere");
  again();
}

start(titles, (number) => inTurn(async () => {
  [view, note, inQueue] = [{}, null, false];
  const next = await ask(`/documents/${number}`);
  if (!next.html) {
    byId("main").replaceChildren();
    [entities, mentions, quotations] = [[], [], []];
    select(null);
  }
  await draw(next, true);
}));
if (titles.length) poll();
