// @ts-check
// The browser holds each figure from its first key until Python's receipt says that the record has it.
// course/widgets/kept_answers.py writes that receipt, and docs/formats.md gives the format.
import { showUnsaved, storageKey } from "./unsaved.js";

const FIELDS = ".elo-cells :is(input, select)";
const PAUSE = 800; // Milliseconds after the last key, when a figure is sent though the cursor is in it.

/**
 * @typedef {HTMLInputElement | HTMLSelectElement} Field
 * @typedef {{key: string, question: string, saved: string, receipt: Element}} Slot
 */

/** @param {Field} field */
const read = (field) => (field instanceof HTMLSelectElement ? String(field.selectedIndex) : field.value);

/** @param {Field} field @param {string} text */
function write(field, text) {
  if (field instanceof HTMLSelectElement) field.selectedIndex = Number(text);
  else field.value = text;
}

/**
 * Each field of a worksheet, with what is saved for it. Empty until all of them are drawn.
 * @param {Element | null} sheet
 * @returns {Map<Field, Slot>}
 */
function slotsOf(sheet) {
  const receipt = sheet?.querySelector("[data-receipt]");
  if (!sheet || !receipt) return new Map();
  /** @type {{place: string, question: string, cells: [string, string][]}} */
  const { place, question, cells } = JSON.parse(receipt.getAttribute("data-receipt") ?? "");
  const fields = /** @type {Field[]} */ ([...sheet.querySelectorAll(FIELDS)]);
  if (fields.length !== cells.length) return new Map();
  const keyOf = (/** @type {string} */ name) => storageKey("elotutor-typed-1", place, name);
  return new Map(cells.map(([name, saved], at) => [fields[at], { key: keyOf(name), question, saved, receipt }]));
}

/** @param {Field} field */
const slotOf = (field) => slotsOf(field.closest(".elo-worksheet")).get(field);

/** @param {Slot} slot @returns {string | undefined} */
function heldFor({ key, question }) {
  const held = JSON.parse(localStorage.getItem(key) ?? "null");
  return held?.question === question ? held.text : undefined;
}

/** @param {{node: HTMLElement}} panel */
export function keepTyping(panel) {
  /** @type {Map<Field, string>} */
  const unsaved = new Map();
  /** @type {WeakMap<Field, Element>} The receipt that was on the page when another figure was sent. */
  const outdated = new WeakMap();
  const seen = new WeakSet();
  let [pause, reviewDue] = [0, false];

  /** @param {Field} field */
  function send(field) {
    const text = unsaved.get(field);
    if (text === undefined || field.closest("[inert]")) return;
    if (read(field) !== text) write(field, text);
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }

  // Again and again, since a connection that comes back may reset the fields. Nothing is sent twice.
  function sendAfterPause() {
    clearTimeout(pause);
    pause = setTimeout(() => {
      review();
      [...unsaved.keys()].forEach(send);
      if (unsaved.size) sendAfterPause();
    }, PAUSE);
  }

  /** @param {Field} field */
  function hold(field) {
    const slot = slotOf(field);
    if (!slot) return;
    unsaved.set(field, read(field));
    localStorage.setItem(slot.key, JSON.stringify({ question: slot.question, text: read(field) }));
    showUnsaved(panel, "figures", true);
    sendAfterPause();
  }

  /** @param {Field} field */
  function awaitReceipt(field) {
    const slot = slotOf(field);
    if (slot && slot.saved !== read(field)) outdated.set(field, slot.receipt);
  }

  /** A worksheet that has just been drawn gets back what was held for it. @param {Element} sheet */
  function refill(sheet) {
    for (const [field, slot] of slotsOf(sheet)) {
      seen.add(sheet);
      const text = heldFor(slot);
      if (text === undefined) continue;
      unsaved.set(field, text);
      if (!field.disabled) send(field);
      sendAfterPause();
    }
  }

  /** The fields of an exam that was handed in take no more. @param {string} text @param {Field} field */
  function releaseIfSaved(text, field) {
    const slot = slotOf(field);
    if (!slot || !field.isConnected) return void unsaved.delete(field);
    const saved = slot.saved === text && outdated.get(field) !== slot.receipt;
    if (!saved && !field.disabled) return;
    unsaved.delete(field);
    if (heldFor(slot) === text) localStorage.removeItem(slot.key); // Otherwise it is another tab's.
  }

  function review() {
    reviewDue = false;
    [...panel.node.querySelectorAll(".elo-worksheet")].filter((sheet) => !seen.has(sheet)).forEach(refill);
    unsaved.forEach(releaseIfSaved);
    showUnsaved(panel, "figures", unsaved.size > 0);
  }

  /** @param {string} type @param {(field: Field) => void} react */
  function onFields(type, react) {
    const listener = (/** @type {Event} */ { target }) => {
      if (target instanceof Element && target.matches(FIELDS)) react(/** @type {Field} */ (target));
    };
    panel.node.addEventListener(type, listener, true);
  }

  onFields("input", hold);
  onFields("change", awaitReceipt);
  onFields("focusout", send); // The browser sends nothing if the text is again as it was on entering.
  new MutationObserver(() => {
    if (!reviewDue) setTimeout(review, 50);
    reviewDue = true;
  }).observe(panel.node, { childList: true, subtree: true });
}
