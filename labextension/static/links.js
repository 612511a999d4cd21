// JupyterLab does not resolve links inside widgets.
export function followLessonLinks(app, panel) {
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
