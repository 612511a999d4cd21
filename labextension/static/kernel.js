import { shared } from "./jupyter.js";

const { PageConfig } = await shared("@jupyterlab/coreutils");
const PATIENCE = 180_000; // Milliseconds.

// On the static site a new kernel lacks the course. A chart is the only thing that may be missing.
const unpack = (address) => `
import importlib.util
if not importlib.util.find_spec("elotutor"):
  import importlib, sysconfig, pyodide.http, pyodide_js
  await (await pyodide.http.pyfetch("${address}")).unpack_archive(
      extract_dir=sysconfig.get_path("purelib"))
  importlib.invalidate_caches()
  try:
      await pyodide_js.loadPackage("matplotlib")
  except Exception:
      pass`;

async function supplyPackages(kernel) {
  const archive = PageConfig.getOption("elotutorPackages");
  if (!archive || !kernel) return true;
  const code = unpack(new URL(PageConfig.getBaseUrl() + archive, location.href));
  // A kernel that cannot fetch Pyodide never answers.
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([kernel.requestExecute({ code, silent: true }).done, patience]);
  return reply?.content.status === "ok";
}

// Resolves when the lesson has a kernel that can import the course, and throws if it cannot have one.
export async function readyKernel({ sessionContext }) {
  await sessionContext.ready;
  const name = sessionContext.specsManager.specs.default;
  const kernel = sessionContext.session?.kernel ?? (await sessionContext.changeKernel({ name }));
  if (!(await supplyPackages(kernel))) throw new Error("The packages could not be fetched.");
}
