// A JupyterLab extension with no build step. It touches only notebooks that have
// `elotutor` metadata, and borrows JupyterLab's own modules from the shared scope.
(() => {
  const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
  const PATIENCE = 180_000; // Milliseconds.
  const GONE = ["restarting", "autorestarting", "terminating", "dead"];
  let scope;

  const shared = async (name) => (await Object.values(scope[name])[0].get())();
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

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
    panel.node.addEventListener("click", async (event) => {
      const link = event.target.closest(".elo-live a[data-lesson]");
      if (!link) return;
      event.preventDefault();
      const path = panel.context.path.replace(/[^/]*$/, () => link.dataset.lesson);
      const { content, context, revealed } = await app.commands.execute("docmanager:open", { path });
      await Promise.all([context.ready, revealed]);
      const { paragraph, question } = link.dataset;
      const place = content.widgets.findIndex(
        ({ model }) => model.id === paragraph || model.sharedModel.source === `lesson.question(${question})`,
      );
      if (place < 0) return;
      content.activeCellIndex = place;
      await content.scrollToItem(place, "start");
    });
  }

  // Enter moves on here, not in Python, so that a fast typist's next figure lands in the next cell.
  function workWorksheets(panel) {
    const CELLS = ".elo-cells :is(input, select)";
    panel.node.addEventListener("focusin", ({ target }) => {
      // Otherwise a key pressed on a menu or a button is a notebook command.
      target.closest(".elo-worksheet")?.setAttribute("data-lm-suppress-shortcuts", "true");
    });
    // At the marking desk, what is typed replaces the key's figure.
    panel.node.addEventListener("click", ({ target }) => target.matches(".elo-marking input") && target.select(), true);
    const moveOn = (event) => {
      if (event.key !== "Enter" || !event.target.matches(CELLS)) return;
      event.preventDefault();
      event.stopPropagation();
      const sheet = event.target.closest(".elo-worksheet");
      const stops = [...sheet.querySelectorAll(`${CELLS}, button`)];
      const next = stops[stops.indexOf(event.target) + 1];
      next.focus(); // Leaving a cell sends its figure, which must arrive before the click.
      next.select?.();
      sheet.querySelector(".elo-check")?.click();
    };
    panel.node.addEventListener("keydown", moveOn, true);
    // Leaving a cell clears its message, which would move a button from under the pointer.
    const pressed = (event) => (event.isTrusted ? event.target.closest(".elo-worksheet button") : null);
    panel.node.addEventListener("mousedown", (event) => pressed(event) && event.preventDefault());
    panel.node.addEventListener("click", (event) => pressed(event)?.focus(), true);
    panel.node.addEventListener("animationstart", ({ animationName, target }) => {
      if (animationName !== "elo-lit") return;
      const pane = target.closest(".elo-pane");
      const below = target.getBoundingClientRect().top - pane.getBoundingClientRect().top;
      pane.scrollTop += below - pane.clientHeight / 2;
    });
  }

  // A widget outlives its kernel, and would show new inputs beside old results.
  // Running its cell again replaces it, together with the line that is put above it.
  function markDeadWidgets(panel, labels) {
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
  function printWholeLessons(app) {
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

  const PAPER_STYLE = `
    .elo-paper {
      width: 860px; zoom: 0.78; color: black; background: white !important;
      --jp-content-font-color1: black; --jp-ui-font-color0: black; --jp-ui-font-color1: black;
      --jp-widgets-color: black; --jp-widgets-label-color: black; --jp-layout-color0: white;
      --jp-layout-color1: white; --jp-layout-color2: #eee; --jp-rendermime-table-row-background: #f5f5f5;
    }
    .elo-paper-cell { margin-bottom: 8px; }
    .elo-paper-cell :not(svg, svg *) { overflow: visible !important; max-height: none !important; }
    .elo-paper-cell > div { display: block; width: auto; height: auto; }
    .elo-paper-cell > pre { white-space: pre-wrap; color: #666; font-size: 12px; }
    .elo-paper :is(tr, img, .elo-chart, .elo-table) { break-inside: avoid; }
    .elo-paper :is(h1, h2, h3, .elo-paper-cell > pre) { break-after: avoid; }
    .elo-paper :is(button, .elo-rest, .jp-InternalAnchorLink) { display: none; }
    .elo-field {
      order: 1; flex: 1 1 auto; min-height: 1.5em; padding: 0 4px; line-height: 1.5;
      white-space: pre-wrap; border-bottom: 1px solid #999;
    }
    @media print {
      html:has(.elo-paper), body:has(> .elo-paper) {
        position: static; height: auto; overflow: visible; background: white !important;
      }
      body:has(> .elo-paper) > :not(.elo-paper) { display: none !important; }
    }
    @page { margin: 14mm; }`;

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
    const { Printing, showErrorMessage } = await shared("@jupyterlab/apputils");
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
      // Cells that were sent to a dying kernel never finish.
      panel.sessionContext.statusChanged.connect((_, status) => {
        if (GONE.includes(status)) show("stopped", labels.start);
      });
      panel.toolbar.insertItem(0, "elotutor-start", button);
    }

    function activate(app, drive, notebooks) {
      saveWithoutWidgets(app, drive, notebooks);
      printWholeLessons(app);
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
        .elo-lesson details { margin-bottom: 0.5em; }
        .elo-live[data-dead] { opacity: 0.35; filter: grayscale(1); }
        .elo-dead {
          flex: none; margin-bottom: 6px; padding: 8px 12px; font-size: 15px;
          color: var(--jp-content-font-color1);
          border-left: 4px solid rgb(214, 90, 20); background: rgba(214, 90, 20, 0.12);
        }
        ${PAPER_STYLE}`;
      app.docRegistry.addWidgetExtension("Notebook", {
        createNew(panel, context) {
          context.ready.then(() => {
            const labels = context.model.getMetadata("elotutor");
            if (!labels) return;
            panel.addClass("elo-lesson");
            followLessonLinks(app, panel);
            workWorksheets(panel);
            addStartButton(app, panel, labels);
            markDeadWidgets(panel, labels);
            panel[Printing.symbol] = () => async () => window.print();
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
