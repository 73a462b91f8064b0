// What the person sees and presses. answers.js comes first.

const byId = (id) => document.getElementById(id);
const PLACE = `at-${items[0].id}`;
const counted = (n, thing) => `${n} ${thing}${n === 1 ? "" : "s"}`;

// A listener starts on a board of drawings that belong to no study. That vote is not kept.
const PRACTICE = -1;
const DRAWINGS = [
  '<path d="M16 9 6 27h8v8h4v-8h8z" fill="#2d7d46"/>',
  '<path d="M16 10 4 22h3v12h18V22h3z" fill="#b5482f"/><path d="M14 26h4v8h-4z" fill="#fff"/>',
  '<path d="M20 11a11 11 0 1 0 7 16 10 10 0 0 1-7-16z" fill="#e0a800"/>',
  '<path d="M15 9v17H6zM17 13v13h8zM4 28h24l-4 6H8z" fill="#0062a0"/>',
  '<path d="M4 22q9-10 18-2l6-5v14l-6-5q-9 8-18-2z" fill="#e07020"/><circle cx="9" cy="21" r="1"/>',
  '<path d="M16 33C-4 20 10 8 16 18 22 8 36 20 16 33z" fill="#b03070"/>',
].map((shapes) => ({
  picture: `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 44"><path d="M0 0h32v44H0z" fill="#eef2f5"/>${shapes}</svg>`)}`,
}));
const FIRST = sheet.listening ? PRACTICE : 0;

let at = 0;
let active = 0;
let enlarged = 0;

function go(position, remark = "") {
  at = Math.max(FIRST, Math.min(items.length, position));
  keep(PLACE, at);
  active = items[at] ? Math.max(0, firstOpenQuestion()) : 0;
  byId("last").textContent = remark;
  draw();
  window.scrollTo(0, 0);
}

const firstOpenQuestion = () => questions(items[at]).findIndex((question) => !answer(items[at], question));

function nextOpenClue(from) {
  const position = items.findIndex((item, i) => i >= from && !isDone(item));
  return position < 0 ? items.length : position;
}

function choose(index, code) {
  const item = items[at];
  const wasDone = isDone(item);
  change([{ item, question: questions(item)[index], code }]);
  // Someone who came back to correct a code may want to correct another.
  if (isDone(item) && (!wasDone || sheet.listening)) {
    const given = sheet.listening ? "voted" : questions(item).map((q) => answer(item, q)).join(", ");
    go(nextOpenClue(at + 1), `Clue ${at + 1}: ${given}`);
  } else {
    byId("last").textContent = "";
    activate(isDone(item) ? index + 1 : firstOpenQuestion());
  }
}

function activate(index) {
  active = Math.max(0, Math.min(questions(items[at]).length - 1, index));
  draw();
  const question = document.querySelector(".active");
  // On a phone the clue and the target lie over the top of the page.
  question.style.scrollMarginTop = `${byId("bar").offsetHeight}px`;
  question.scrollIntoView({ block: "nearest" });
}

function clear() {
  change(possibleQuestions(items[at]).map((question) => ({ item: items[at], question, code: "" })));
  go(at, "Cleared");
}

function undo() {
  recallAnswers();
  const before = undoable.pop();
  if (!before) return draw();
  record(before);
  go(items.indexOf(before[0].item), "Undone");
}

/** Digits count the options, unless those show numbers of their own. Past t there are no keys. */
function keysFor(labels) {
  if (labels.every((label) => /^\d$/.test(label))) return labels;
  const clash = labels.length > 9 || labels.some((label) => /\d/.test(label));
  return [...(clash ? "abcdefghijklmnopqrst" : "123456789")].slice(0, labels.length);
}

const board = () => (at === PRACTICE ? DRAWINGS : items[at].cards.map((index) => sheet.cards[index]));
const clue = () => (at === PRACTICE ? "bedtime" : items[at].clue);
const cardKeys = () => keysFor(board().map((card) => (card.picture ? "" : card.name)));

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

let lastTap = { timeStamp: -Infinity };

/** The second half of a double tap would land on whatever the first half brought up. */
function dropSecondTap(event) {
  if (event.detail === 0) return; // A key, not a finger.
  // Phones do not all count taps in `detail`.
  const near = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 32;
  const second = near && (event.detail > 1 || event.timeStamp - lastTap.timeStamp < 500);
  const turning = event.target === lastTap.target && event.target.closest("#previous, #next, #back");
  if (second && !turning) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = event;
  }
}

function face(position) {
  const card = board()[position];
  const mark = sheet.listening ? cardKeys()[position] : position === 0 && "Target";
  return [
    card.picture
      ? Object.assign(new Image(), { src: card.picture, alt: `Picture ${position + 1}` })
      : element("span", "name", `Card ${card.name}`),
    mark ? element("span", "tag", mark) : "",
  ];
}

function drawCard(position) {
  const button = element("button", !sheet.listening && position === 0 ? "card target" : "card", ...face(position));
  const voted = sheet.listening && items[at] && answer(items[at], questions(items[at])[0]) === board()[position].name;
  if (voted) button.append(element("span", "tag voted", "Your vote"));
  button.onclick = () => enlarge(position);
  return button;
}

function enlarge(position) {
  enlarged = (position + board().length) % board().length;
  byId("zoom-clue").textContent = clue();
  byId("zoom-card").replaceChildren(...face(enlarged));
  if (!byId("zoom").open) byId("zoom").showModal();
  byId(sheet.listening ? "vote" : "zoom-close").focus();
}

function vote() {
  if (!byId("zoom").open) return;
  byId("zoom").close();
  if (at === PRACTICE) go(nextOpenClue(0), "That was practice. Now the votes count.");
  else choose(0, board()[enlarged].name);
}

function drawQuestion(question, index) {
  const keys = keysFor(question.codes);
  const options = question.codes.map((code, i) => {
    const key = keys[i] && keys[i] !== code ? element("kbd", "", keys[i]) : "";
    const button = element("button", "", key, element("b", "", code), element("small", "", question.meanings[i]));
    button.setAttribute("aria-pressed", answer(items[at], question) === code);
    button.onclick = () => choose(index, code);
    return button;
  });
  const heading = element("h2", "", question.text);
  heading.onclick = () => activate(index);
  const section = element("section", index === active ? "question active" : "question", heading, element("div", "", ...options));
  return Object.assign(section, { tabIndex: -1 });
}

function unfinished() {
  const open = items.filter((item) => !isDone(item));
  const begun = open.filter(isBegun).length;
  return open.length ? `${open.length} of ${items.length} still unanswered${begun ? `, ${begun} of them in part` : ""}` : "";
}

/** A listener's board gets the columns that make its cards largest, with all of them in sight. */
function fitBoard() {
  if (!sheet.listening || byId("item").hidden) return;
  // A long clue gets smaller type rather than a scroll bar.
  const { style } = byId("clue");
  style.fontSize = "";
  for (let size = 18; size >= 12 && byId("clue").scrollHeight > byId("clue").clientHeight + 1; size--) style.fontSize = `${size}px`;
  const { clientWidth, clientHeight } = byId("board");
  const count = board().length;
  const widths = board().map((_, i) => Math.min(clientWidth / (i + 1), clientHeight / Math.ceil(count / (i + 1)) / 1.375));
  const width = Math.max(...widths);
  byId("board").style.setProperty("--card", `${Math.floor(width)}px`);
  // Six cards lie as three and three, even where five would fit in a row.
  const rows = Math.ceil(count / (widths.indexOf(width) + 1));
  byId("board").style.setProperty("--columns", Math.ceil(count / rows));
}

function draw() {
  const item = items[at];
  const ended = at === items.length;
  const done = items.filter(isDone).length;
  byId("count").textContent = `${item ? `clue ${at + 1} of ${items.length} · ` : ""}${done} answered`;
  Object.assign(byId("progress"), { max: items.length, value: done });
  byId("item").hidden = byId("skip").disabled = ended;
  byId("end").hidden = !ended;
  byId("unsaved").hidden = !unsaved;
  byId("back").disabled = at === FIRST;
  byId("undo").disabled = undoable.length === 0;
  byId("clear").disabled = !item || !isBegun(item);
  byId("download").disabled = byId("finish").disabled = !items.some(isBegun);
  if (ended) {
    byId("end-title").textContent = unfinished() || "All answered. Thank you.";
    byId("resume").hidden = done === items.length;
    return;
  }
  byId("skip-label").textContent = !item ? "Start" : isDone(item) ? "Next" : "Skip";
  byId("clue").textContent = clue();
  byId("board").replaceChildren(...board().map((_, position) => drawCard(position)));
  if (sheet.listening) {
    byId("intro").hidden = Boolean(item);
    byId("ask").textContent = item ? "Which card is this clue about?" : "A practice board: try it.";
    return fitBoard();
  }
  const hadFocus = byId("questions").contains(document.activeElement);
  byId("target").replaceChildren(drawCard(0));
  byId("questions").replaceChildren(...questions(item).map(drawQuestion), element("p", "why", item.note));
  if (hadFocus) document.querySelector(".active").focus({ preventScroll: true });
}

function download() {
  const file = new Blob([answersAsCsv()], { type: "text/csv" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: sheet.download }).click();
  byId("last").textContent = `Downloaded: now send the file. ${unfinished()}`;
}

/** Through the phone's share sheet, where there is one. Browsers offer none on a plain http address. */
async function handIn() {
  const files = [new File([answersAsCsv()], sheet.download, { type: "text/csv" })];
  if (!navigator.canShare?.({ files })) return download();
  try {
    await navigator.share({ files });
    byId("last").textContent = `Shared. ${unfinished()}`;
  } catch (error) {
    if (error.name === "AbortError") byId("last").textContent = "Not sent. Try again, or press Download.";
    else download();
  }
}

/** Fills the gaps from a file. An answer on the page is replaced only if the person says so. */
async function load(file) {
  const found = file.size < 100e6 && answersIn(await file.text());
  const changes = found ? found.changes : [];
  const differing = changes.filter(({ item, question, code }) => ![code, ""].includes(answer(item, question)));
  const fresh = changes.filter(({ item, question }) => !answer(item, question));
  change(fresh);
  go(fresh.length ? nextOpenClue(0) : at);
  byId("loaded-text").replaceChildren(...[
    found ? `${counted(fresh.length, "new answer")} loaded from ${file.name}.` : `${file.name} is not a CSV file of answers, as Download makes.`,
    differing.length && `Answers that differ from those on this page: ${differing.length}. The page's were kept.`,
    found?.otherClues && `Rows for clues that are not on this sheet: ${found.otherClues}. They will not be in your next download, so hand in that file too.`,
    found?.unknownCodes && `Answers left out, as they are not among the choices: ${found.unknownCodes}.`,
  ].filter(Boolean).map((text) => element("p", "", text)));
  byId("prefer-file").hidden = differing.length === 0;
  byId("prefer-file").onclick = () => {
    change(differing);
    go(at, `${counted(differing.length, "answer")} replaced`);
  };
  byId("loaded").showModal();
}

/** What each key does now. */
function keyActions() {
  const open = document.querySelector("dialog[open]");
  const cards = sheet.listening && at < items.length ? cardKeys().map((key, i) => [key, () => enlarge(i)]) : [];
  if (open) {
    const turns = [["arrowleft", () => enlarge(enlarged - 1)], ["arrowright", () => enlarge(enlarged + 1)]];
    return open.id === "zoom" ? [...turns, ...cards] : [];
  }
  const moves = [["arrowleft", () => go(at - 1)], ["arrowright", () => go(at + 1)], ["?", () => byId("help").showModal()], ["z", undo]];
  if (!items[at]) return [...moves, ...cards];
  if (sheet.listening) return [...moves, ["backspace", clear], ...cards];
  const codes = questions(items[at])[active].codes;
  return [
    ...moves, ["backspace", clear], ["arrowup", () => activate(active - 1)], ["arrowdown", () => activate(active + 1)],
    ...keysFor(codes).map((key, i) => [key, () => choose(active, codes[i])]),
  ];
}

function onKey(event) {
  const key = event.key.toLowerCase();
  if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
  const actions = new Map(keyActions());
  // By position too: on a French keyboard the digits need Shift.
  const action = actions.get(key) ?? actions.get(event.code.replace("Digit", ""));
  const held = event.repeat && !key.startsWith("arrow");
  if (action || (held && key === "enter")) event.preventDefault();
  if (action && !held) action();
}

byId("back").onclick = () => go(at - 1);
byId("skip").onclick = () => go(at + 1);
byId("clear").onclick = clear;
byId("undo").onclick = undo;
byId("resume").onclick = () => go(nextOpenClue(0));
byId("download").onclick = download;
byId("finish").onclick = handIn;
byId("help-open").onclick = () => byId("help").showModal();
byId("load").onclick = () => byId("file").click();
byId("file").onchange = () => load(byId("file").files[0]).finally(() => (byId("file").value = ""));
byId("previous").onclick = () => enlarge(enlarged - 1);
byId("next").onclick = () => enlarge(enlarged + 1);
byId("vote").onclick = vote;
byId("zoom-close").onclick = byId("zoom-card").onclick = () => byId("zoom").close();
document.addEventListener("keydown", onKey);
document.addEventListener("click", dropSecondTap, true);
window.addEventListener("resize", fitBoard);
window.addEventListener("beforeunload", (event) => unsaved && answers.size > 0 && event.preventDefault());
window.addEventListener("storage", (event) => {
  if (event.key === PREFIX + PLACE) return;
  forgetSteps(event.key?.slice(PREFIX.length));
  recallAnswers();
  if (items[at]) active = Math.min(active, questions(items[at]).length - 1);
  draw();
});

byId("no-script").remove();
recallAnswers();
const place = recall(PLACE);
go(place ?? (items.some(isBegun) ? nextOpenClue(0) : FIRST));
if (place === null && !sheet.listening) byId("help").showModal();
