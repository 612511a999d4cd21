import { element, onKernelLost } from "./jupyter.js";

// A widget outlives its kernel, and would show new inputs beside old results.
// Running its cell again replaces it, together with the line that is put above it.
export function markDeadWidgets(panel, words) {
  const outputs = () =>
    panel.content.widgets
      .flatMap((cell) => [...cell.node.querySelectorAll(".jp-OutputArea-output > .elo-live")])
      .filter((widget) => widget.dataset.dead !== "stopped");
  const revive = (widget) => {
    if (widget.dataset.dead) widget.previousElementSibling.remove();
    delete widget.dataset.dead;
    widget.inert = false;
  };
  const mark = (cause) => {
    for (const widget of outputs()) {
      revive(widget);
      widget.before(element("div", { className: "elo-dead", role: "status", textContent: words[cause] }));
      widget.dataset.dead = cause;
      widget.inert = true;
    }
  };
  onKernelLost(panel, () => mark("stopped"));
  panel.sessionContext.connectionStatusChanged.connect((_, status) =>
    status === "connected" ? outputs().forEach(revive) : mark("offline"),
  );
}
