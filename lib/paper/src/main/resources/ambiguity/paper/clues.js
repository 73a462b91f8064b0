"use strict";
const PAGE = 24;
const OUTCOMES = ["nobody", "some", "everybody"];
const byId = (id) => document.getElementById(id);
const { fetched, dimensions, sources, panels, coders, cards, entries } = CLUES;
const form = document.querySelector("form.filters");
const [pickerTitle, pickerCards] = byId("picker").children;
entries.sort((a, b) => a.card - b.card || a.id.localeCompare(b.id));

const nameOf = (id, named) => named.find((each) => each.id === id)?.name ?? id;
const percent = (share) => `${Math.round(100 * share)}%`;
const panel = (entry) => form.elements.panel.value || [entry.panel, ...panels].find((name) => entry.consensus[name]);
const describe = (card) => `Card ${card}, as a model describes it: ${cards[card] ?? "no description"}`;
const picture = (card) => element("img", { src: `cards/${card}.png`, alt: describe(card), loading: "lazy" });
const description = (card) => element("p", { className: "description" }, describe(card));

function board(entry) {
  return element("div", { className: "board", title: "Under each card are the listeners' votes" }, ...entry.board.map((card) => {
    const lines = entry.votes.filter((vote) => vote.card === card).map((vote) => `${vote.listener}: ${vote.votes}`);
    const target = card === entry.card;
    return element("div", { className: target ? "target" : "" },
      fetched ? enlargeable(picture(card)) : description(card), [`${target ? "Target" : "Card"} ${card}`, ...lines].join("\n"));
  }));
}

function codings(entry) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((text) => element(tag, {}, text)));
  return scrollable(element("table", {},
    row("th", ["Panel", "Coder", ...dimensions.map((d) => d.id)]),
    ...entry.codings.map(({ coder, codes }) =>
      row("td", [coders[coder], coder, ...dimensions.map((d) => nameOf(codes[d.id] ?? "", d.codes))]))));
}

function codesOf(entry) {
  const codes = entry.consensus[panel(entry)];
  if (!codes) return [panel(entry) ? `Not coded by the ${panel(entry)} panel.` : "Not coded."];
  return [`The ${panel(entry)} panel: `, ...dimensions.filter((d) => codes[d.id]).map((d) =>
    element("span", { className: "code-name", title: d.question }, nameOf(codes[d.id], d.codes).replace(/^none$/, `no ${d.id}`)))];
}

function votesOf(entry) {
  const count = (votes) => votes.reduce((sum, vote) => sum + vote.votes, 0);
  const tallies = [...Map.groupBy(entry.votes, (vote) => vote.listener)].map(([listener, votes]) =>
    `${count(votes.filter((vote) => vote.card === entry.card))} of ${count(votes)} by ${listener}`);
  return tallies.length ? `Votes on the target: ${tallies.join(", ")}.` : "";
}

function forecast({ forecast }) {
  if (!forecast.length) return element("p", { className: "forecast note" }, "No forecast: the trained listener has not heard it.");
  const bar = element("span", { className: "bar", ariaHidden: true }, ...OUTCOMES.map((outcome, i) =>
    element("span", { className: outcome, style: `flex: ${forecast[i]}` })));
  return element("p", { className: "forecast" },
    `Forecast: ${OUTCOMES.map((outcome, i) => `${outcome} ${percent(forecast[i])}`).join(", ")}`, bar);
}

// Beside the other clues for its card, a clue need not repeat the card and the source.
function clue(entry, alone) {
  const details = element("details", {}, element("summary", {}, "Board, votes and coders"));
  details.firstChild.addEventListener("click", () => details.append(board(entry), codings(entry)), { once: true });
  const origin = [alone && nameOf(entry.source, sources), entry.model, entry.id].filter(Boolean).join(", ");
  return element("article", { className: "clue", tabIndex: -1 },
    alone ? element("a", { href: `?card=${entry.card}`, title: "All clues for this card" },
      fetched ? picture(entry.card) : "", `Card ${entry.card}`) : "",
    entry.text ? element("q", { dir: "auto" }, entry.text)
      : element("i", { className: "withheld" }, `${entry.words} word${entry.words === 1 ? "" : "s"}, not ours to show`),
    alone && !fetched ? description(entry.card) : "",
    element("p", { className: "note" }, `${origin}. ${entry.note} ${votesOf(entry)}`),
    element("p", {}, ...codesOf(entry)), forecast(entry), details);
}

function sideBySide(card, matches) {
  const columns = sources.flatMap(({ id, name }) => {
    const own = matches.filter((entry) => entry.source === id).map((entry) => clue(entry, false));
    return own.length ? element("section", {}, element("h2", {}, name), ...own) : [];
  });
  return [fetched ? enlargeable(picture(card)) : description(card), ...columns];
}

const change = keepInAddress(form, (view) => {
  const text = folded(view.text);
  const matches = entries.filter((entry) =>
    (folded(entry.id) === text || [entry.text, entry.model].some((field) => folded(field).includes(text))
      || (entry.model && folded(nameOf(entry.source, sources)).startsWith(text)))
    && ["source", "card"].every((key) => !view[key] || entry[key] === view[key])
    && dimensions.every(({ id }) => !view[id] || entry.consensus[panel(entry)]?.[id] === view[id]));
  const chance = (entry) => entry.forecast[OUTCOMES.indexOf(view.sort)] ?? -1;
  matches.sort((a, b) => chance(b) - chance(a));
  const shown = view.card ? matches : matches.slice(0, Number(view.shown) || PAGE);
  byId("clues").replaceChildren(...(view.card && shown.length ? sideBySide(view.card, shown) : shown.map((entry) => clue(entry, true))));
  byId("count").textContent = `${matches.length.toLocaleString("en")} of ${entries.length.toLocaleString("en")} clues`;
  byId("more").hidden = shown.length === matches.length;
  const set = Object.keys(view).filter((key) => view[key] && !["text", "shown"].includes(key));
  byId("filters").firstElementChild.textContent = `Filter and sort${set.length ? ` (${set.length} chosen)` : ""}`;
  pickerTitle.textContent = view.card ? `Card ${view.card}. Pick another` : "Pick a card, to see its clues side by side";
});
byId("filters").open = matchMedia("(width > 40rem) and (not ((pointer: coarse) and (height < 30rem)))").matches;

byId("more").onclick = () => {
  const before = byId("clues").childElementCount;
  change({ shown: before + PAGE }, true);
  byId("clues").children[before].focus();
};

pickerCards.classList.toggle("described", !fetched);
pickerCards.append(...["", ...new Set(entries.map((entry) => entry.card))].map((card) => {
  function onclick() {
    byId("picker").open = false;
    change({ card, shown: "" });
    pickerTitle.focus();
  }
  const face = !card ? ["Any card"] : fetched ? [picture(card), card] : [`${card}. ${cards[card] ?? ""}`];
  return element("button", { type: "button", onclick }, ...face);
}));
