// A JupyterLab extension with no build step. It touches only notebooks that have
// `elotutor` metadata, and borrows JupyterLab's own modules from the shared scope.
(() => {
  const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
  let scope;

  const shared = async (name) => (await Object.values(scope[name])[0].get())();

  // A saved widget reads "model not found" once its kernel is gone. Saving without
  // the widget leaves the plain HTML that every panel and question also supplies.
  function saveWithoutWidgets(model) {
    const toJSON = model.toJSON.bind(model);
    model.toJSON = () => {
      const notebook = structuredClone(toJSON());
      for (const output of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
        if (output.data?.["text/html"]) delete output.data[WIDGET_VIEW];
      }
      return notebook;
    };
  }

  // JupyterLab does not resolve links inside widgets.
  function followLessonLinks(app, panel) {
    panel.node.addEventListener("click", (event) => {
      const link = event.target.closest(".elo-live a[data-lesson]");
      if (!link) return;
      event.preventDefault();
      const path = panel.context.path.replace(/[^/]*$/, () => link.dataset.lesson);
      app.commands.execute("docmanager:open", { path });
    });
  }

  async function plugin() {
    const { NotebookActions } = await shared("@jupyterlab/notebook");
    const { ToolbarButton } = await shared("@jupyterlab/ui-components");

    // Unlike Run All Cells, this leaves the page where the learner is reading.
    async function start({ content, sessionContext }) {
      await sessionContext.ready;
      if (!sessionContext.session?.kernel) await sessionContext.changeKernel({ name: "python3" });
      await NotebookActions.runCells(content, content.widgets, sessionContext);
    }

    function addStartButton(app, panel, labels) {
      const button = new ToolbarButton({
        label: `▶ ${labels.start}`,
        tooltip: labels.start,
        className: "elo-start",
        onClick: async () => {
          if (!button.enabled) return;
          button.enabled = false;
          panel.node.dataset.lesson = "starting";
          // Lessons link to each other, and a projector has no room for the file list.
          app.shell.collapseLeft?.();
          try {
            await start(panel);
          } finally {
            button.enabled = true;
            panel.node.dataset.lesson = "started";
          }
        },
      });
      panel.toolbar.insertItem(0, "elotutor-start", button);
    }

    function activate(app) {
      const style = document.head.appendChild(document.createElement("style"));
      style.textContent = `
        .elo-start { background: #1c64b8 !important; border-radius: 4px; padding: 0 8px !important; }
        .elo-start .jp-ToolbarButtonComponent-label { color: white !important; font-weight: bold; }
        [data-lesson="starting"] { cursor: progress; }
        .elo-lesson .jp-cell-toolbar, .elo-lesson .jp-Notebook-footer { display: none; }
        .elo-lesson .jp-MarkdownOutput { font-size: 16px; }
        .elo-lesson .jp-MarkdownOutput > * { max-width: 52em; }
        .elo-lesson .jp-MarkdownOutput table { font-size: 15px; margin-left: 0; }
        .elo-lesson .jp-MarkdownOutput :is(td, th) { text-align: left; max-width: none; }
        .elo-lesson summary { cursor: pointer; color: var(--jp-content-link-color); }
        .elo-lesson details { margin-bottom: 0.5em; }`;
      app.docRegistry.addWidgetExtension("Notebook", {
        createNew(panel, context) {
          context.ready.then(() => {
            const labels = context.model.getMetadata("elotutor");
            if (!labels) return;
            panel.addClass("elo-lesson");
            saveWithoutWidgets(context.model);
            followLessonLinks(app, panel);
            addStartButton(app, panel, labels);
          });
        },
      });
    }

    return { id: "elotutor:lessons", autoStart: true, activate };
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.elotutor = {
    init(sharedScope) {
      scope = sharedScope;
    },
    async get() {
      const made = await plugin();
      return () => ({ __esModule: true, default: made });
    },
  };
})();
