import { GONE, element } from "./jupyter.js";

// A widget outlives its kernel, and would show new inputs beside old results.
// Running its cell again replaces it, together with the line that is put above it.
export function markDeadWidgets(panel, labels) {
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
      const text = labels[cause] ?? `▶ ${labels.start}`; // An edited lesson keeps its old labels.
      widget.before(element("div", { className: "elo-dead", role: "status", textContent: text }));
      widget.dataset.dead = cause;
      widget.inert = true;
    }
  };
  const session = panel.sessionContext;
  session.kernelChanged.connect((_, { oldValue }) => oldValue && mark("stopped"));
  session.statusChanged.connect((_, status) => GONE.includes(status) && mark("stopped"));
  session.connectionStatusChanged.connect((_, status) =>
    status === "connected" ? outputs().forEach(revive) : mark("offline"),
  );
}
