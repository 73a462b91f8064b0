"use strict";
const rows = [...document.querySelectorAll("#claims tbody tr")];
keepInAddress(document.querySelector("form.filters"), ({ text, paper, verdict }) => {
  for (const row of rows) {
    row.hidden = !folded(row.textContent).includes(folded(text))
      || (paper && row.dataset.paper !== paper) || (verdict && row.dataset.verdict !== verdict);
  }
  const count = rows.filter((row) => !row.hidden).length;
  document.getElementById("count").textContent = `${count} of ${rows.length} claims`;
});
