// What the course ships with the extension. A notebook can claim anything about itself,
// so only the shipped lesson decides whether its code may run unasked.
// A lecturer's lessons count as shipped once their folder has been named with --course.
import { withLinesJoined } from "./cells.js";
import { shared } from "./jupyter.js";
import { wordsIn } from "./upgrading.js";

const { PageConfig, URLExt } = await shared("@jupyterlab/coreutils");
const { ServerConnection } = await shared("@jupyterlab/services");
const load = async (name) => (await fetch(new URL(name, import.meta.url), { cache: "no-cache" })).json();
const [WORDS, SHIPPED] = await Promise.all([load("words.json"), load("lessons.json")]);
// LESSONS has the files' names in order, with the contents first. OWN gives each lecturer's lesson its original.
const { lessons: LESSONS = SHIPPED, own: OWN = {} } = JSON.parse(PageConfig.getOption("elotutorCourse") || "{}");
const SET_UP = /Lesson\("(?<number>[^"]+)", language="(?<language>\w+)"/;
const shippedCode = new WeakMap(); // For each open lesson.

export const sourceOf = (cell) => cell.model.sharedModel.source;

const setUpOf = (panel) => panel.content.widgets.map((cell) => SET_UP.exec(sourceOf(cell))).find(Boolean)?.groups;
const languageAt = (path, named) => [named, path.split("/").at(-2), "en"].find((one) => Object.hasOwn(WORDS, one));

// The path of the lecturer's lesson that this is, or was set aside from.
const ownPath = ({ context: { localPath } }) =>
  [localPath, localPath.replace(/-mine-\d+(?=\.ipynb$)/, "")].find((path) => Object.hasOwn(OWN, path));

// The set-up cell names it. If that is gone, or the lesson is a lecturer's, the folder does.
const languageOf = (panel) => languageAt(panel.context.localPath, ownPath(panel) ? "" : setUpOf(panel)?.language);
export const wordsAt = (path) => WORDS[languageAt(path)];
export const wordsOf = (panel) => WORDS[languageOf(panel)];

export const isLanguage = (code) => Object.hasOwn(WORDS, code);

export const isInCourse = (path) => LESSONS.includes(path.split("/").at(-1));

export function neighboursOf(panel) {
  const place = LESSONS.indexOf(shippedPath(panel).split("/").at(-1));
  return { previous: LESSONS[place - 1], contents: LESSONS[0], next: place < 0 ? undefined : LESSONS[place + 1] };
}

export function titleOf(panel) {
  const prose = panel.content.widgets.filter((cell) => cell.model.type === "markdown");
  const heading = prose.map((cell) => /^# (.+)/m.exec(sourceOf(cell))?.[1]).find(Boolean);
  return (heading ?? panel.title.label).trim().replace(/ +/g, " ");
}

// Where this lesson is among the shipped ones, whatever its copy is called.
function shippedPath(panel) {
  if (ownPath(panel)) return ownPath(panel);
  const name = panel.context.localPath.split("/").at(-1);
  const number = setUpOf(panel)?.number ?? name.slice(0, 2);
  return `${languageOf(panel)}/${SHIPPED.find((one) => one.startsWith(`${number}-`)) ?? name}`;
}

// The site serves the shipped lessons as its files, and an installed course beside this extension.
// A lecturer's are in the learner's copy, which only its owner may read.
function fetchShipped(path) {
  const [files, fresh] = [new URL(`${PageConfig.getBaseUrl()}files/`, location.href), { cache: "no-cache" }];
  if (PageConfig.getOption("contentsAllJsonFile")) return fetch(new URL(URLExt.encodeParts(path), files), fresh);
  if (!Object.hasOwn(OWN, path)) return fetch(new URL(`../notebooks/${URLExt.encodeParts(path)}`, import.meta.url), fresh);
  const kept = new URL(`.elotutor-course/${URLExt.encodeParts(OWN[path])}`, files);
  return ServerConnection.makeRequest(kept.href, fresh, ServerConnection.makeSettings());
}

export async function shippedLesson(panel) {
  const reply = await fetchShipped(shippedPath(panel));
  if (!reply.ok) throw new Error(`${reply.url}: ${reply.status}`);
  return withLinesJoined(await reply.json());
}

// The shipped cell that has this code. While the shipped lesson cannot be fetched, there is none.
export async function shippedCell(panel, source) {
  if (!shippedCode.has(panel)) {
    const code = ({ cells }) => cells.filter((cell) => cell.cell_type === "code");
    shippedCode.set(panel, shippedLesson(panel).then(code));
  }
  try {
    return (await shippedCode.get(panel)).find((cell) => wordsIn(cell) === source.trim());
  } catch {
    shippedCode.delete(panel);
    return undefined;
  }
}

export const isOwnCode = async (panel, source) => !source.trim() || Boolean(await shippedCell(panel, source));
