"use strict";
const PAGE = 24;
const byId = (id) => document.getElementById(id);
const { fetched, dimensions, sources, panels, entries } = JSON.parse(byId("data").textContent);
const form = document.querySelector("form.filters");
const [pickerTitle, pickerCards] = byId("picker").children;

const nameOf = (id, named) => named.find((each) => each.id === id)?.name ?? id;
const picture = (card) => fetched ? element("img", { src: `cards/${card}.png`, alt: `Card ${card}`, loading: "lazy" }) : "";
const panel = (entry) => form.elements.panel.value || panels.find((name) => entry.consensus[name]);

function board(entry) {
  return element("div", { className: "board", title: "Under each card are the listeners' votes" }, ...entry.board.map((card) => {
    const votes = entry.votes.filter((vote) => vote.card === card);
    const lines = votes.map((vote) => `${vote.listener}: ${vote.votes}`);
    const target = card === entry.card;
    return element("div", { className: target ? "target" : "" },
      fetched ? enlargeable(picture(card)) : "", [`${target ? "Target" : "Card"} ${card}`, ...lines].join("\n"));
  }));
}

function coders(entry) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((text) => element(tag, {}, text)));
  return scrollable(element("table", {},
    row("th", ["Panel", "Coder", ...dimensions.map((d) => d.id)]),
    ...entry.codings.map(({ panel, coder, codes }) =>
      row("td", [panel, coder, ...dimensions.map((d, i) => nameOf(codes[i], d.codes))]))));
}

// Beside the other clues for its card, a clue need not repeat the card and the source.
function clue(entry, alone) {
  const codes = entry.consensus[panel(entry)];
  const names = dimensions.filter((d) => codes?.[d.id]).map((d) =>
    element("span", { className: "code-name", title: d.question }, nameOf(codes[d.id], d.codes).replace(/^none$/, `no ${d.id}`)));
  const details = element("details", {}, element("summary", {}, "Board, votes and coders"));
  details.addEventListener("toggle", () => details.append(board(entry), coders(entry)), { once: true });
  return element("article", { className: "clue", tabIndex: -1 },
    alone ? element("a", { href: `?card=${entry.card}`, title: "All clues for this card" }, picture(entry.card), `Card ${entry.card}`) : "",
    element("q", { dir: "auto" }, entry.text),
    element("p", { className: "note" }, `${alone ? `${nameOf(entry.source, sources)}, ` : ""}${entry.id}. ${entry.note}`),
    element("p", {}, `The ${panel(entry)} panel: `, ...(codes ? names : ["not coded"])),
    details);
}

function sideBySide(card, matches) {
  const columns = sources.flatMap(({ id, name }) => {
    const own = matches.filter((entry) => entry.source === id).map((entry) => clue(entry, false));
    return own.length ? element("section", {}, element("h2", {}, name), ...own) : [];
  });
  return fetched ? [enlargeable(picture(card)), ...columns] : columns;
}

const change = keepInAddress(form, (view) => {
  const text = view.text.trim().toLowerCase();
  const matches = entries.filter((entry) =>
    (entry.id === text || entry.text.toLowerCase().includes(text))
    && ["source", "card"].every((key) => !view[key] || entry[key] === view[key])
    && dimensions.every(({ id }) => !view[id] || entry.consensus[panel(entry)]?.[id] === view[id]));
  const shown = view.card ? matches : matches.slice(0, Number(view.shown) || PAGE);
  byId("clues").replaceChildren(...(view.card && shown.length ? sideBySide(view.card, shown) : shown.map((entry) => clue(entry, true))));
  byId("count").textContent = `${matches.length.toLocaleString("en")} of ${entries.length.toLocaleString("en")} clues`;
  byId("more").hidden = shown.length === matches.length;
  pickerTitle.textContent = view.card ? `Card ${view.card}. Pick another` : "Pick a card, to see its clues side by side";
});

byId("more").onclick = () => {
  const before = byId("clues").childElementCount;
  change({ shown: before + PAGE }, true);
  byId("clues").children[before].focus();
};

pickerCards.append(...["", ...new Set(entries.map((entry) => entry.card))].map((card) => {
  function onclick() {
    byId("picker").open = false;
    change({ card, shown: "" });
    pickerTitle.focus();
  }
  return element("button", { type: "button", onclick }, card && picture(card), card || "Any card");
}));
