// On the site, a lesson that is saved in the browser would hide the host's for ever.
import { putBack, withPlaces } from "./cells.js";
import { shared } from "./jupyter.js";

const { PageConfig, URLExt } = await shared("@jupyterlab/coreutils");
const ADDED_IN_JUPYTER = /^[0-9a-f-]{36}$/; // The course's own cells have short ids.

// Nothing, for a learner's own notebook or while the host is out of reach.
async function hostsLesson(path) {
  const address = URLExt.join(PageConfig.getBaseUrl(), "files", URLExt.encodeParts(path));
  const response = fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(10_000) });
  return response.then((found) => found.json()).catch(() => undefined);
}

async function setAside(drive, file) {
  const taken = (path) => drive.get(path, { content: false }).then(Boolean, () => false);
  const name = (number) => file.path.replace(/\.ipynb$/, `-mine-${number}.ipynb`);
  let number = 1;
  while (await taken(name(number))) number += 1;
  await drive.save(name(number), { type: "notebook", format: "json", content: file.content });
}

// The host's lesson with the learner's own cells, if this copy was made from another edition.
// The copy is kept under another name, since any of its cells may have been edited.
export async function newerLesson(drive, file) {
  const lesson = await hostsLesson(file.path);
  const edition = ({ metadata }) => metadata?.elotutor_edition;
  if (!lesson || edition(lesson) === edition(file.content)) return undefined;
  await setAside(drive, file);
  const own = withPlaces(file.content.cells, ({ id }) => ADDED_IN_JUPYTER.test(id));
  return { ...lesson, cells: putBack(lesson.cells, own) };
}
