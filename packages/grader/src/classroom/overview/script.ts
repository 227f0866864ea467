/** Sorts, searches and filters the table. It handles students' text only as text. */
export const OVERVIEW_SCRIPT = String.raw`
const [search, clear, shown, body] = ["#search", "#clear", "#shown", "tbody"].map((each) => document.querySelector(each));
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const rows = [...body.rows].map((element) => ({
  element,
  tags: element.dataset.tags.split(" "),
  text: fold([...element.cells].map((cell) => cell.textContent).join(" ") + " " + element.dataset.also),
}));
let filter;

function show() {
  const words = fold(search.value).split(/[\s,]+/);
  let count = 0;
  for (const { element, tags, text } of rows) {
    const fits = (!filter || tags.includes(filter.dataset.filter)) && words.every((word) => text.includes(word));
    element.hidden = !fits;
    if (fits) count++;
  }
  shown.textContent = count + " of " + rows.length;
  clear.hidden = !filter;
  clear.textContent = filter ? "✕ " + filter.title : "";
}

search.addEventListener("input", show);
clear.addEventListener("click", () => { filter = undefined; show(); search.focus(); });
for (const button of document.querySelectorAll("[data-filter]")) {
  button.addEventListener("click", () => {
    filter = button;
    search.value = "";
    show();
    clear.focus({ preventScroll: true });
    document.querySelector("#students").scrollIntoView();
  });
}

const headings = [...document.querySelectorAll("th")];
const collator = new Intl.Collator(undefined, { numeric: true });
function sortBy(column) {
  const sign = headings[column].getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const heading of headings) heading.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  for (const row of rows) {
    const cell = row.element.cells[column];
    row.key = "value" in cell.dataset ? Number(cell.dataset.value) : cell.textContent;
  }
  rows.sort((a, b) => sign * (typeof a.key === "number" ? a.key - b.key : collator.compare(a.key, b.key)));
  // Emptied at once, because taking rows out one by one takes quadratic time.
  body.replaceChildren();
  for (const { element } of rows) body.append(element);
}
headings.forEach((heading, column) => heading.addEventListener("click", () => sortBy(column)));
sortBy(0);
show();
`;
