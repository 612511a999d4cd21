// @ts-check
// A lesson's copy, brought up to date around what the learner wrote in it.
// elotutor/app/upgrading.py does the same at the start of a course. docs/installing.md has the rules.
import { putBack } from "./cells.js";

/**
 * @typedef {{ editable?: boolean, elotutor?: { note?: number } }} CellMetadata
 * @typedef {{ id?: string, cell_type: string, source: string | string[], metadata: CellMetadata }} Cell
 * @typedef {{ format?: number, originals?: Record<string, string> }} Marks
 * @typedef {{ cells: Cell[], metadata: { elotutor?: Marks } }} Notebook
 */

const FORMAT = 2;
const NUMBERED = /^c\d\d$/; // The ids of the course's cells, in copies that locked none.

/** @param {Cell} cell */
export const wordsIn = (cell) => [cell.source].flat().join("").trim();

/** @param {Cell} cell */
const isNote = (cell) => cell.cell_type === "raw" && Boolean(cell.metadata.elotutor?.note);

/** @param {Cell} cell */
const seemsTheCourses = (cell) => cell.metadata.editable === false || NUMBERED.test(cell.id ?? "");

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @type {(cell: Cell) => Cell} */
const asNote = ({ source }) => ({ id: newId(), cell_type: "raw", source, metadata: { elotutor: { note: 1 } } });

/**
 * What is the learner's stays below the nearest cell above it that the new lesson has too.
 * With `restore`, all of it becomes notes. `inDoubt` tells that a cell was replaced which may have
 * held the learner's words, and `displaced` that one which the learner changed has become a note.
 * @param {Notebook} lesson
 * @param {Notebook} copy
 */
export function upgrade(lesson, copy, { restore = false } = {}) {
  const originals = copy.metadata.elotutor?.originals;
  const oldText = new Map(Object.entries(originals ?? {}));
  const newText = new Map(lesson.cells.map((cell) => [cell.id ?? "", wordsIn(cell)]));
  let cells = lesson.cells;
  let anchor = cells[0].id;
  const lastBelow = new Map(); // For each of the lesson's cells, the last that was put below it.
  /** @param {Cell} cell */
  const keep = (cell) => {
    const id = cell.id && !cells.some((one) => one.id === cell.id) ? cell.id : newId();
    cells = putBack(cells, [{ cell: { ...cell, id }, above: [lastBelow.get(anchor), anchor] }]);
    lastBelow.set(anchor, id);
  };
  let [inDoubt, displaced] = [false, false];
  for (const cell of copy.cells) {
    const [id, text] = [cell.id ?? "", wordsIn(cell)];
    if (newText.has(id)) anchor = id;
    if (isNote(cell)) {
      keep(cell);
    } else if (["", oldText.get(id), newText.get(id)].includes(text)) {
      continue;
    } else if (!restore && oldText.has(id) && oldText.get(id) === newText.get(id)) {
      cells = putBack(cells, [{ cell, above: [] }]);
    } else if (oldText.has(id)) {
      keep(asNote(cell));
      displaced = true;
    } else if (!originals && (newText.has(id) || seemsTheCourses(cell))) {
      inDoubt ||= ![...newText.values()].includes(text);
    } else {
      keep(restore ? asNote(cell) : cell);
    }
  }
  const metadata = { ...lesson.metadata, elotutor: { format: FORMAT, originals: Object.fromEntries(newText) } };
  return { lesson: { ...lesson, metadata, cells }, inDoubt, displaced };
}
