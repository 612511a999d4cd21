// A JupyterLab extension with no build step. It touches only notebooks that have
// `elotutor` metadata, and borrows JupyterLab's own modules from the shared scope.
(() => {
  const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
  const PATIENCE = 180_000; // Milliseconds.
  let scope;

  const shared = async (name) => (await Object.values(scope[name])[0].get())();

  // A saved widget reads "model not found" once its kernel is gone. Saving without
  // the widget leaves the plain HTML that every panel and question also supplies.
  function saveWithoutWidgets(app, drive, notebooks) {
    drive.contentProviderRegistry.register("elotutor", {
      get: (path, options) => drive.get(path, { ...options, contentProviderId: undefined }),
      save(path, options) {
        const content = structuredClone(options.content);
        const cells = content?.metadata?.elotutor ? content.cells : [];
        for (const output of cells.flatMap((cell) => cell.outputs ?? [])) {
          if (output.data?.["text/html"]) delete output.data[WIDGET_VIEW];
        }
        return drive.save(path, { ...options, content, contentProviderId: undefined });
      },
    });
    // Notebooks can have only one provider, so other extensions choose first.
    app.started.then(() => (notebooks.contentProviderId ??= "elotutor"));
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

  // On the static site a new kernel lacks the course. A chart is the only thing that may be missing.
  const unpack = (address) => `
import importlib.util
if not importlib.util.find_spec("elotutor"):
    import importlib, sysconfig, pyodide.http, pyodide_js
    await (await pyodide.http.pyfetch("${address}")).unpack_archive(
        extract_dir=sysconfig.get_path("purelib"))
    importlib.invalidate_caches()
    try:
        await pyodide_js.loadPackage("matplotlib")
    except Exception:
        pass`;

  async function plugin() {
    const { PageConfig } = await shared("@jupyterlab/coreutils");
    const { showErrorMessage } = await shared("@jupyterlab/apputils");
    const { INotebookWidgetFactory, NotebookActions } = await shared("@jupyterlab/notebook");
    const { IDefaultDrive } = await shared("@jupyterlab/services");
    const { ToolbarButton } = await shared("@jupyterlab/ui-components");

    async function supplyPackages(kernel) {
      const archive = PageConfig.getOption("elotutorPackages");
      if (!archive || !kernel) return true;
      const code = unpack(new URL(PageConfig.getBaseUrl() + archive, location.href));
      // A kernel that cannot fetch Pyodide never answers.
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE));
      const reply = await Promise.race([kernel.requestExecute({ code, silent: true }).done, patience]);
      return reply?.content.status === "ok";
    }

    // Unlike Run All Cells, this leaves the page where the learner is reading.
    async function start({ content, sessionContext }) {
      await sessionContext.ready;
      const name = sessionContext.specsManager.specs.default;
      const kernel = sessionContext.session?.kernel ?? (await sessionContext.changeKernel({ name }));
      if (!(await supplyPackages(kernel))) throw new Error("The packages could not be fetched.");
      await NotebookActions.runCells(content, content.widgets, sessionContext);
    }

    function addStartButton(app, panel, labels) {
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
      panel.toolbar.insertItem(0, "elotutor-start", button);
    }

    function activate(app, drive, notebooks) {
      saveWithoutWidgets(app, drive, notebooks);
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
            followLessonLinks(app, panel);
            addStartButton(app, panel, labels);
            // Also for a learner who runs the cells one by one.
            const session = panel.sessionContext;
            session.ready.then(() => supplyPackages(session.session?.kernel));
          });
        },
      });
    }

    const requires = [IDefaultDrive, INotebookWidgetFactory];
    return { id: "elotutor:lessons", autoStart: true, requires, activate };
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
