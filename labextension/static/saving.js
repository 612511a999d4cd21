import { withLinesJoined } from "./cells.js";
import { alone } from "./file-lock.js";
import { onTheSite } from "./kernel.js";
import { newerLesson } from "./newer-lessons.js";
import { changesBetween, sayTheSame, withChanges } from "./other-tabs.js";
import { makeWay } from "./tabs.js";
import { draftKeys, openLesson } from "./writing.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

// A lesson's file, brought up to date with its drafts and, on the site, with the host's lesson.
async function readLesson(drive, path, options) {
  const file = await drive.get(path, options);
  if (!file.content?.metadata?.elotutor) return file;
  const drafts = new Map(draftKeys(path).map((key) => [key, localStorage.getItem(key)]));
  const changes = [...drafts.values()].flatMap((draft) => JSON.parse(draft) ?? []);
  const written = { ...file.content, cells: withChanges(file.content.cells, changes) };
  const newer = onTheSite && (await newerLesson(drive, { path, content: written }));
  if (!drafts.size && !newer) return file;
  const content = newer || written;
  try {
    await drive.save(path, { type: "notebook", format: "json", content });
  } catch {
    return { ...file, content }; // A folder that is read-only.
  }
  for (const [key, draft] of drafts) {
    if (localStorage.getItem(key) === draft) localStorage.removeItem(key); // Its tab may still be writing.
  }
  return drive.get(path, options);
}

// JupyterLab looks at a file's date before it saves, and would offer to discard one tab's notes or the other's.
async function readDate(drive, path, options) {
  const file = await drive.get(path, options);
  const known = openLesson(path)?.context.contentsModel;
  return known ? { ...file, hash: undefined, last_modified: known.last_modified } : file;
}

// An open lesson's changes, made to its file as another tab may have left it.
async function merged(drive, path, mine) {
  const saved = openLesson(path)?.saved;
  if (!saved) return mine;
  const file = await drive.get(path, { type: "notebook", content: true }).catch((error) => {
    if (error.response?.status !== 404) throw error;
  });
  if (!file || sayTheSame(file.content.cells, saved)) return mine;
  return { ...file.content, cells: withChanges(file.content.cells, changesBetween(saved, mine.cells)) };
}

// A saved widget reads "model not found" once its kernel is gone. Saving without
// the widget leaves the plain HTML that every panel and question also supplies.
export function saveWithoutWidgets(app, drive, notebooks) {
  drive.contentProviderRegistry.register("elotutor", {
    async get(path, options) {
      const plain = { ...options, contentProviderId: undefined };
      if (options?.content === false) return readDate(drive, path, plain);
      const file = await alone(path, () => readLesson(drive, path, plain));
      if (file.content?.metadata?.elotutor) await makeWay(path);
      return { ...file, content: withLinesJoined(file.content) };
    },
    save(path, options) {
      const content = structuredClone(options.content);
      const cells = content?.metadata?.elotutor ? content.cells : [];
      for (const output of cells.flatMap((cell) => cell.outputs ?? [])) {
        if (output.data?.["text/html"]) delete output.data[WIDGET_VIEW];
      }
      return alone(path, async () => {
        const plain = { ...options, content: await merged(drive, path, content), contentProviderId: undefined };
        const file = await drive.save(path, plain);
        openLesson(path)?.markSaved(cells);
        return file;
      });
    },
  });
  // Notebooks can have only one provider, so other extensions choose first.
  app.started.then(() => (notebooks.contentProviderId ??= "elotutor"));
}
