import { GONE, shared } from "./jupyter.js";
import { readyKernel } from "./kernel.js";

const { showErrorMessage } = await shared("@jupyterlab/apputils");
const { NotebookActions } = await shared("@jupyterlab/notebook");
const { ToolbarButton } = await shared("@jupyterlab/ui-components");

// Unlike Run All Cells, this leaves the page where the learner is reading.
async function start(panel) {
  await readyKernel(panel);
  await NotebookActions.runCells(panel.content, panel.content.widgets, panel.sessionContext);
}

export function addStartButton(app, panel, labels) {
  const button = new ToolbarButton({
    label: `▶ ${labels.start}`,
    tooltip: labels.start,
    className: "elo-start",
    onClick: async () => {
      if (!button.enabled) return;
      show("starting", labels.starting);
      // Lessons link to each other, and a projector has no room for the file list.
      app.shell.collapseLeft?.();
      try {
        await start(panel);
        show("started", labels.start);
      } catch (error) {
        console.error(error);
        show("failed", labels.start);
        showErrorMessage(labels.start, labels.failed);
      }
    },
  });
  const show = (state, label) => {
    panel.node.dataset.lesson = state;
    button.props.label = `▶ ${label}`;
    button.enabled = state !== "starting";
    button.update();
  };
  // Cells that were sent to a dying kernel never finish.
  panel.sessionContext.statusChanged.connect((_, status) => {
    if (GONE.includes(status)) show("stopped", labels.start);
  });
  panel.toolbar.insertItem(0, "elotutor-start", button);
}
