// @ts-check
// Previous, contents and next, in the line above a lesson. On a phone its other controls fold away.
import { neighboursOf } from "./course.js";
import { button } from "./header.js";
import { addStyle, element } from "./jupyter.js";
import { addressLink } from "./links.js";

addStyle("turning.css");

/**
 * @param {any} panel
 * @param {{line: HTMLElement, actions: HTMLElement}} header
 * @param {Record<string, string>} words
 */
export function addTurning(panel, { line, actions }, words) {
  const turns = element("nav", { className: "elo-turns", ariaLabel: words.lessons });
  for (const [name, notebook] of Object.entries(neighboursOf(panel))) {
    const link = element("a", { className: `elo-to-${name}`, textContent: words[name] });
    if (notebook) addressLink(panel, link, encodeURIComponent(notebook));
    turns.append(link);
  }
  const more = button("⋯", "elo-unfold", () => (more.ariaExpanded = String(more.ariaExpanded !== "true")));
  Object.assign(more, { ariaLabel: words.more, ariaExpanded: "false" });
  line.prepend(turns);
  actions.before(more);
}
