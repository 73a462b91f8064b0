"use strict";

// Strings become text nodes, so no clue is ever parsed as HTML.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// For searching: without case, accents' encoding or the curl of an apostrophe.
const folded = (text) => text.trim().normalize("NFC").toLowerCase().replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');

// A picture in a button that shows it at full size. The dialog gives the focus back on closing.
function enlargeable(picture) {
  const onclick = () => {
    const zoom = document.getElementById("zoom");
    zoom.lastElementChild.replaceWith(scrollable(element("img", { src: picture.src, alt: picture.alt })));
    zoom.showModal();
  };
  return element("button", { type: "button", className: "enlarge", title: "Enlarge", onclick }, picture);
}

// Whatever is too wide scrolls by itself, says so, and can be scrolled from the keyboard.
function scrollable(content) {
  const box = element("div", { className: "scroll" }, content);
  const cue = element("p", { className: "cue", hidden: true }, "Scroll sideways for the rest →");
  new ResizeObserver(() => {
    cue.hidden = box.scrollWidth <= box.clientWidth;
    box.tabIndex = cue.hidden ? -1 : 0;
  }).observe(box);
  return element("div", {}, cue, box);
}

// Keeps a form in the address, so that Back, a reload and a shared link all show the same view.
function keepInAddress(form, show) {
  const fields = [...form.elements].filter((field) => field.name);
  const view = () => Object.fromEntries(fields.map((field) => [field.name, field.value]));
  function load() {
    const query = new URLSearchParams(location.search);
    for (const field of fields) {
      field.value = query.get(field.name) ?? "";
      if (field.selectedIndex < 0) field.selectedIndex = 0;
    }
    show(view());
  }
  // Typing and "show more" replace the step in the history; a choice adds one.
  function change(values, replace) {
    const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
    history[replace ? "replaceState" : "pushState"](null, "", `?${query}`);
    load();
  }
  for (const field of fields) {
    const typed = field.type === "search";
    field[typed ? "oninput" : "onchange"] = () => change({ ...view(), shown: "" }, typed);
  }
  form.onsubmit = (event) => event.preventDefault();
  form.onreset = (event) => {
    event.preventDefault();
    change({});
  };
  addEventListener("popstate", load);
  load();
  return (values, replace) => change({ ...view(), ...values }, replace);
}

for (const [selector, wrap] of [["img", enlargeable], ["table:not(#claims), pre", scrollable]]) {
  for (const node of document.querySelector("main").querySelectorAll(selector)) {
    const place = document.createComment("");
    node.replaceWith(place);
    place.replaceWith(wrap(node));
  }
}

// A link to a value opens the list that holds it. Pictures above it may still have been loading.
function reveal() {
  const target = document.querySelector(".values :target, .why:target");
  target?.closest("details")?.setAttribute("open", "");
  target?.scrollIntoView({ block: "center" });
}
reveal();
for (const event of ["load", "hashchange"]) addEventListener(event, reveal);

if (matchMedia("(width > 62rem)").matches) document.querySelector(".sections")?.setAttribute("open", "");
for (const link of document.querySelectorAll("nav.site a")) {
  if (location.pathname.startsWith(link.pathname.replace(/\.html$/, ""))) link.ariaCurrent = "page";
}
