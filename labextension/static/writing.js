// Nobody is asked to save. What a learner writes is saved at once, and running a lesson is no change.
import { textOf, withPlaces } from "./cells.js";
import { shared } from "./jupyter.js";

const { PageConfig } = await shared("@jupyterlab/coreutils");
const PAUSE = 500; // Milliseconds after the last key.
const savers = new WeakMap();

// A page that is closing cannot wait for a save, so the browser holds the cells until one succeeds.
// Courses in two folders may be served at one address.
export const draftKey = (path) =>
  ["elotutor-draft-1", PageConfig.getBaseUrl(), PageConfig.getOption("serverRoot"), path].join(" ");

const cellsOf = (model) =>
  model.sharedModel.cells.map((cell) => ({
    id: cell.id,
    cell_type: cell.cell_type,
    source: cell.source,
    metadata: cell.metadata,
    ...(cell.cell_type === "code" && { outputs: [], execution_count: null }),
  }));
const textsOf = (cells) => new Map(cells.map((cell) => [cell.id, textOf(cell)]));

export const saveWriting = (context) => savers.get(context)?.();

export function saveAsWritten(context) {
  if (savers.has(context)) return;
  const { model } = context;
  let saved = textsOf(cellsOf(model));
  let sent, timer, refused;
  let saving = Promise.resolve();
  const unsaved = () => JSON.stringify([...textsOf(cellsOf(model))]) !== JSON.stringify([...saved]);
  const keepDraft = () => {
    const changed = withPlaces(cellsOf(model), (cell) => saved.get(cell.id) !== textOf(cell));
    if (changed.length) localStorage.setItem(draftKey(context.path), JSON.stringify(changed));
    else localStorage.removeItem(draftKey(context.path));
  };
  // JupyterLab says why a save failed. Once is enough, and the draft remains.
  const save = async () => {
    if (context.isDisposed || refused || !context.canSave || !unsaved()) return;
    await context.save().catch(() => (refused = true));
  };
  const saveInTurn = () => (saving = saving.then(save));
  savers.set(context, saveInTurn);

  let drafted = false;
  model.contentChanged.connect(() => {
    if (!drafted && !unsaved()) return; // The draft there may be another browser tab's.
    drafted = unsaved();
    keepDraft();
    clearTimeout(timer);
    timer = setTimeout(saveInTurn, PAUSE);
  });
  context.saveState.connect((_, state) => {
    if (state === "started") sent = textsOf(cellsOf(model));
    if (state !== "completed") return;
    [saved, refused] = [sent, false];
    keepDraft();
  });
  // Not at once, or the listeners that come later would hear the two changes in the wrong order.
  const clean = () => queueMicrotask(() => model.isDisposed || (model.dirty = false));
  model.stateChanged.connect((_, { name, newValue }) => name === "dirty" && newValue && clean());
  clean();
}
