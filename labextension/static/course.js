// What the course ships with the extension, as written by tools/refresh.py. A notebook can claim
// anything about itself, so only this decides whether its code may run unasked.
const load = async (name) => (await fetch(new URL(name, import.meta.url), { cache: "no-cache" })).json();
const [WORDS, DIGESTS] = await Promise.all([load("words.json"), load("digests.json")]);
const [CODE, PROSE] = [new Set(DIGESTS.code), new Set(DIGESTS.prose)];

export const sourceOf = (cell) => cell.model.sharedModel.source;

// Browsers offer no digests to a remote site on plain HTTP. There, nothing is recognised.
async function digest(text) {
  const bytes = await crypto.subtle?.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const isOwnCode = async (source) => !source.trim() || CODE.has(await digest(source));

// Also the prose of the releases whose cells were not locked.
export const isOwnText = async (source) =>
  (await isOwnCode(source)) || PROSE.has((await digest(source)).slice(0, 12));

// The set-up cell names it. If that is gone, the Start label of release 57537cf or the folder does.
export function languageOf(panel) {
  const named = panel.content.widgets.map((cell) => /Lesson\("\d+", language="(\w+)"/.exec(sourceOf(cell))?.[1]);
  const folder = panel.context.localPath.split("/").at(-2);
  const { start } = panel.model.getMetadata("elotutor");
  const labelled = Object.keys(WORDS).find((language) => WORDS[language].start === start);
  return [...named, labelled, folder, "en"].find((language) => Object.hasOwn(WORDS, language));
}

export const wordsOf = (panel) => WORDS[languageOf(panel)];

// Where this lesson is among the shipped ones, also if its copy is called "02-mine.ipynb".
export function shippedPath(panel) {
  const name = panel.context.localPath.split("/").at(-1);
  return `${languageOf(panel)}/${DIGESTS.lessons.find((one) => one.startsWith(name.slice(0, 2))) ?? name}`;
}
