// One person's answers: kept in the browser, taken back, written as CSV and read from it.
"use strict";

const sheet = JSON.parse(document.getElementById("data").textContent);
const items = sheet.items;

// Answers are kept by the clue's id, so a later sheet or a second tab loses nothing.
const PREFIX = "dixit-sheet:";
const answers = new Map();
let undoable = [];
let unsaved = false;

function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

function keep(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved = true;
  }
}

/** What another tab has answered since is no longer this tab's to undo. */
function forgetSteps(id) {
  undoable = undoable.map((step) => step.filter((made) => made.item.id !== id)).filter((step) => step.length);
}

/** Also called before each change, since a tab that a phone has frozen misses events. */
function recallAnswers() {
  for (const item of unsaved ? [] : items) {
    const stored = recall(item.id);
    if (Array.isArray(stored) && JSON.stringify(stored) !== JSON.stringify([...(answers.get(item.id) ?? [])])) {
      answers.set(item.id, new Map(stored));
      forgetSteps(item.id);
    }
  }
}

/** All that an item may ask. A listener has one question: which card? */
function possibleQuestions(item) {
  if (sheet.listening) return [{ name: "card", codes: item.cards.map((card) => sheet.cards[card].name) }];
  return item.questions.map((index) => sheet.questions[index]);
}

function answer(item, question) {
  const code = answers.get(item.id)?.get(question.name);
  return question.codes.includes(code) ? code : "";
}

/** What it asks now. A follow-up waits for its code, unless that was handed in earlier. */
function questions(item) {
  const all = possibleQuestions(item);
  const applies = (question) => {
    const before = all.find((other) => other.name === question.after);
    return !before || (answer(item, before) === question.afterCode && applies(before));
  };
  return all.filter(applies);
}

const isBegun = (item) => questions(item).some((question) => answer(item, question));
const isDone = (item) => questions(item).every((question) => answer(item, question));

function record(changes) {
  for (const { item, question, code } of changes) {
    answers.set(item.id, new Map(answers.get(item.id)).set(question.name, code));
    keep(item.id, [...answers.get(item.id)]);
  }
}

/** Gives answers, as one step that can be undone. An empty code takes an answer away. */
function change(changes) {
  recallAnswers();
  const before = changes.map((made) => ({ ...made, code: answer(made.item, made.question) }));
  if (changes.some((made, i) => made.code !== before[i].code)) undoable.push(before);
  record(changes);
}

/** Quoted where CSV needs it, and marked as text where a spreadsheet would see a formula. */
function cell(text) {
  const safe = /^[=+\-@]/.test(text) && Number.isNaN(Number(text)) ? `'${text}` : text;
  return /[",;\t\n\r]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function answersAsCsv() {
  recallAnswers();
  const columns = sheet.listening ? ["card"] : sheet.questions.map((question) => question.name);
  const rows = [sheet.listening ? ["id", "listener", "card", "votes"] : ["id", "coder", ...columns]];
  for (const item of items.filter(isBegun)) {
    const given = new Map(questions(item).map((question) => [question.name, answer(item, question)]));
    rows.push([item.id, sheet.name, ...columns.map((name) => given.get(name) ?? ""), ...(sheet.listening ? ["1"] : [])]);
  }
  return rows.map((row) => `${row.map(cell).join(",")}\n`).join("");
}

/** The same for a name or code however a spreadsheet has saved it. */
const fold = (text) =>
  text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase().replace(/^'(?=[=+\-@])/, "").replace(/^(\d+)[.,]0+$/, "$1");

function parseCsv(text, separator) {
  const rows = [[]];
  const cells = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\r\n]*))(${separator}|\r\n?|\n|$)`, "g");
  for (const [, quoted, plain, end] of text.matchAll(cells)) {
    rows.at(-1).push(fold(quoted?.replaceAll('""', '"') ?? plain));
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/** The answers in a file, and a count of what does not fit this sheet; null without a column id. */
function answersIn(text) {
  const isHeader = (row) => row.includes("id") && row.length > 1;
  const rows = [",", ";", "\t"].map((separator) => parseCsv(text, separator)).find((all) => all.some(isHeader));
  if (!rows) return null;
  const [header, ...body] = rows.slice(rows.findIndex(isHeader));
  const itemsById = new Map(items.map((item) => [item.id, item]));
  const found = { changes: [], otherClues: 0, unknownCodes: 0 };
  for (const row of body) {
    const item = itemsById.get(row[header.indexOf("id")]);
    if (!item) found.otherClues++;
    for (const question of item ? possibleQuestions(item) : []) {
      const typed = row[header.indexOf(fold(question.name))];
      const code = question.codes.find((known) => fold(known) === typed);
      if (code) found.changes.push({ item, question, code });
      else if (typed) found.unknownCodes++;
    }
  }
  return found;
}
