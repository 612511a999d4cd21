// @ts-check
// A link from one lesson to another has that lesson's address, so the browser can open it in a new tab.
import { addressOf } from "./addresses.js";
import { followLink } from "./history.js";
import { shared } from "./jupyter.js";

const { PathExt } = await shared("@jupyterlab/coreutils");
const TO_A_NOTEBOOK = /^(?![/#])[^:?#]+\.ipynb(#|$)/;
/** @type {WeakSet<Element>} */
const addressed = new WeakSet();

/**
 * @param {any} panel
 * @param {HTMLAnchorElement} link
 * @param {string} target Its path from this lesson's folder, as in an address, and perhaps a place after `#`.
 */
export function addressLink(panel, link, target) {
  const [notebook, place] = target.split("#");
  const address = addressOf(PathExt.join(PathExt.dirname(panel.context.path), decodeURIComponent(notebook)));
  const { paragraph, question } = link.dataset;
  address.hash = place ?? String(new URLSearchParams({ ...(paragraph && { paragraph }), ...(question && { question }) }));
  link.href = address.href;
  link.removeAttribute("target");
  addressed.add(link);
}

/**
 * JupyterLab would make such a link a download, so it is told that the link is not to a file of its own.
 * This is for any notebook, before it is read and drawn.
 * @param {any} panel
 */
export function keepLinksAsWritten({ content: { rendermime }, context }) {
  /** @param {any} files The resolver that the renderer would have had. */
  const leavingOurs = (files) => ({
    isLocal: (/** @type {string} */ href) => !TO_A_NOTEBOOK.test(href) && (files.isLocal?.(href) ?? true),
    resolveUrl: files.resolveUrl.bind(files),
    getDownloadUrl: files.getDownloadUrl.bind(files),
  });
  for (const type of ["text/markdown", "text/html"]) {
    const factory = rendermime.getFactory(type);
    /** @param {any} options */
    const createRenderer = (options) => {
      const resolver = context.model.getMetadata("elotutor") ? leavingOurs(options.resolver) : options.resolver;
      return factory.createRenderer({ ...options, resolver });
    };
    rendermime.addFactory({ ...factory, mimeTypes: [type], createRenderer }, rendermime.getRank(type));
  }
}

/** Widgets redraw their links often, so each gets its address when the reader reaches for it. @param {any} panel */
export function followLessonLinks(panel) {
  /** @param {Event} event */
  const lessonLink = ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    const written = link?.dataset.lesson ?? link?.getAttribute("href") ?? "";
    if (link && !addressed.has(link) && TO_A_NOTEBOOK.test(written)) addressLink(panel, link, written);
    return link && addressed.has(link) ? link : undefined;
  };
  for (const type of ["pointerover", "pointerdown", "focusin"]) panel.node.addEventListener(type, lessonLink, true);
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const link = lessonLink(event);
    if (!link) return;
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    followLink(panel, link);
  };
  panel.node.addEventListener("click", onClick, true);
}
