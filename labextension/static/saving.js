const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

// A saved widget reads "model not found" once its kernel is gone. Saving without
// the widget leaves the plain HTML that every panel and question also supplies.
export function saveWithoutWidgets(app, drive, notebooks) {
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
