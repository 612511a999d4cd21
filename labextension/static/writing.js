// Nobody is asked to save. What a learner writes is saved at once, and running a lesson is no change.
import { alone } from "./file-lock.js";
import { shared } from "./jupyter.js";
import { changesBetween, sayTheSame, takeInNotes } from "./other-tabs.js";
import { showUnsaved, storageKey } from "./unsaved.js";

const { UUID } = await shared("@lumino/coreutils");
const PAUSE = 500; // Milliseconds after the last key.
const THIS_TAB = UUID.uuid4();
const writers = new Map(); // By the context of each open lesson.

// A page that is closing cannot wait for a save, so the browser holds its changes until one succeeds.
const draftKey = (path, tab) => storageKey("elotutor-draft-2", path, tab);

// The keys of every tab's draft of a lesson.
export function draftKeys(path) {
  const isDraft = (key) => key === storageKey("elotutor-draft-1", path) || key.startsWith(draftKey(path, ""));
  return Object.keys(localStorage).filter(isDraft).sort();
}

const cellsOf = (model) =>
  model.sharedModel.cells.map((cell) => ({
    id: cell.id,
    cell_type: cell.cell_type,
    source: cell.source,
    metadata: cell.metadata,
    ...(cell.cell_type === "code" && { outputs: [], execution_count: null }),
  }));

export const saveWriting = (context) => writers.get(context)?.save();

// If this page has the lesson open: its context, and its cells as they were last read or saved here.
export function openLesson(path) {
  const context = [...writers.keys()].find((one) => one.localPath === path);
  const writer = writers.get(context);
  return writer && { context, saved: writer.saved(), markSaved: writer.markSaved };
}

export function saveAsWritten(panel, contents) {
  const { context } = panel;
  if (writers.has(context)) return;
  const { model } = context;
  let saved = cellsOf(model);
  let sent, timer, refused, ourProvider;
  let saving = Promise.resolve();
  const unsaved = () => !sayTheSame(saved, cellsOf(model)) || changesBetween(saved, cellsOf(model)).length > 0;
  const keepDraft = () => {
    if (context.isDisposed) return;
    // While a save is on its way, the file may be found either with it or without.
    const [certain, perhaps] = [saved, sent ?? saved].map((file) => changesBetween(file, cellsOf(model)));
    const changes = [...certain, ...perhaps.filter(({ cell }) => !certain.some((one) => one.cell.id === cell.id))];
    if (changes.length) localStorage.setItem(draftKey(context.path, THIS_TAB), JSON.stringify(changes));
    else localStorage.removeItem(draftKey(context.path, THIS_TAB));
    if (!panel.isDisposed) showUnsaved(panel, "notes", changes.length > 0);
  };
  // After a save has failed the draft remains, and the next try waits for the connection.
  const save = async () => {
    if (context.isDisposed || refused || !context.canSave || !unsaved()) return;
    await context.save().catch(() => (refused = true));
  };
  const catchUp = async () => {
    const before = saved;
    const read = () => contents.get(context.path, { type: "notebook", content: true });
    const file = await alone(context.localPath, read).catch(() => undefined);
    if (!file || context.isDisposed || saved !== before || sent || unsaved()) return;
    takeInNotes(model.sharedModel, file.content.cells);
    saved = cellsOf(model);
    keepDraft();
  };
  const inTurn = (step) => (saving = saving.then(step).catch(console.error));
  // Saves can overlap, as with Ctrl+S, and then only the provider knows which of them has ended.
  const markSaved = (cells) => ([saved, ourProvider] = [cells, true]);
  writers.set(context, { save: () => inTurn(save), saved: () => saved, markSaved });

  // Another tab drops its draft once it has saved.
  const onStorage = ({ key, newValue }) => key?.startsWith(draftKey(context.path, "")) && !newValue && inTurn(catchUp);
  window.addEventListener("storage", onStorage);
  context.disposed.connect(() => {
    writers.delete(context);
    window.removeEventListener("storage", onStorage);
  });
  model.contentChanged.connect(() => {
    keepDraft();
    clearTimeout(timer);
    timer = setTimeout(() => inTurn(save), PAUSE);
  });
  context.saveState.connect((_, state) => {
    if (state === "completed" && !ourProvider) saved = sent ?? saved;
    sent = state === "started" ? cellsOf(model) : undefined;
    if (state !== "completed") return;
    refused = false;
    keepDraft();
    if (!sayTheSame(saved, cellsOf(model))) inTurn(save);
    inTurn(catchUp);
  });
  context.sessionContext.connectionStatusChanged.connect((_, status) => {
    if (status !== "connected") return;
    refused = false;
    inTurn(save);
  });
  // Not at once, or the listeners that come later would hear the two changes in the wrong order.
  const clean = () => queueMicrotask(() => model.isDisposed || (model.dirty = false));
  model.stateChanged.connect((_, { name, newValue }) => name === "dirty" && newValue && clean());
  clean();
}
