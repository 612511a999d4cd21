import { addStyle, element } from "./jupyter.js";

addStyle("paper.css");

// What a cell shows, with plain text in place of boxes and menus, which cut theirs short.
function copyOfCell(cell) {
  const copy = element("div", { className: "elo-paper-cell" });
  if (!cell.rendered && !cell.inputHidden) {
    copy.append(element("pre", { textContent: cell.model.sharedModel.source }));
  }
  const shown = cell.rendered ? ".jp-MarkdownOutput" : ".jp-OutputArea-output";
  const fields = "select, textarea, input:not([type=checkbox], [type=file])";
  for (const part of cell.node.querySelectorAll(shown)) {
    const originals = part.querySelectorAll(fields);
    copy.appendChild(part.cloneNode(true)).querySelectorAll(fields).forEach((field, place) => {
      const { selectedOptions, value } = originals[place];
      const textContent = selectedOptions?.[0]?.text ?? value;
      field.replaceWith(element("span", { className: "elo-field", textContent }));
    });
  }
  return copy;
}

// Paper does not scroll. Smaller letters are not narrower in proportion, hence the steps.
function shrinkToFit(box) {
  for (let zoom = 0.97; zoom > 0.3 && box.scrollWidth > box.clientWidth; zoom -= 0.03) {
    for (const child of box.children) child.style.zoom = zoom;
  }
}

// JupyterLab's own Print cuts wide tables off, and the browser's prints one screenful.
// Both get a copy of the open lesson that fits A4 and Letter.
export function printWholeLessons(app) {
  const clear = () => document.querySelector(".elo-paper")?.remove();
  window.addEventListener("afterprint", clear);
  window.addEventListener("beforeprint", () => {
    clear();
    const panel = app.shell.currentWidget;
    if (!panel?.hasClass("elo-lesson")) return;
    const paper = element("div", { className: "elo-paper elo-lesson jp-ThemedContainer" });
    paper.append(...panel.content.widgets.map(copyOfCell));
    document.body.prepend(paper); // First, so that a chart's ids lead to the copy.
    paper.querySelectorAll(".elo-table").forEach(shrinkToFit);
    paper.querySelectorAll(".elo-paper-cell").forEach(shrinkToFit);
  });
}
