// @ts-check
// At the marking desk, what is typed replaces the figure in a box. Python fills the later boxes
// a moment after each entry, by which time the cursor is in the next one.
const BOX = ".elo-marking .elo-cells input";
const OWN = ".elo-own input"; // The lecturer's marks, reasons and remarks.
const PAUSE = 800; // Milliseconds after the last key, when a figure is sent though the cursor is in it.
const plain = /** @type {Required<PropertyDescriptor>} */ (
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")
);

/** @param {HTMLInputElement} box */
function holdForTyping(box) {
  const left = new AbortController();
  let figure = box.value; // The widget's own.
  let typing = false;
  let editing = false; // The cursor was moved into the figure with a key.
  let pause = 0;
  Object.defineProperty(box, "value", {
    configurable: true,
    get: plain.get,
    set(text) {
      figure = text;
      if (typing) return;
      plain.set.call(box, text);
      box.select();
    },
  });

  function send() {
    clearTimeout(pause);
    if (typing) box.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function type() {
    typing = true;
    clearTimeout(pause);
    pause = setTimeout(send, PAUSE);
  }

  function leave() {
    // A widget sends only what differs, and a figure typed as it stood must not follow an error.
    if (typing && box.value === figure) plain.set.call(box, `${figure} `);
    send();
    Reflect.deleteProperty(box, "value");
    left.abort();
  }

  /** @param {KeyboardEvent} event */
  function noteMove({ key }) {
    editing ||= /^(ArrowLeft|ArrowRight|Home|End)$/.test(key);
  }

  box.addEventListener("keydown", noteMove, { signal: left.signal });
  box.addEventListener("beforeinput", () => typing || editing || box.select(), { signal: left.signal });
  box.addEventListener("input", type, { signal: left.signal });
  box.addEventListener("blur", leave, { signal: left.signal });
  window.addEventListener("beforeunload", send, { signal: left.signal });
}

/** A reload does not take the cursor out of the box. @param {HTMLInputElement} box */
function sendBeforeLeaving(box) {
  const send = () => box.dispatchEvent(new Event("change", { bubbles: true }));
  window.addEventListener("beforeunload", send);
  box.addEventListener("blur", () => window.removeEventListener("beforeunload", send), { once: true });
}

/** @param {{node: HTMLElement}} panel */
export function typeOverFigures(panel) {
  panel.node.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(BOX)) holdForTyping(target);
    if (target instanceof HTMLInputElement && target.matches(OWN)) sendBeforeLeaving(target);
  });
}
