import { shared } from "./jupyter.js";

const { PageConfig, PathExt } = await shared("@jupyterlab/coreutils");
const PYODIDE_KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const PATIENCE = 12_000; // Milliseconds.
const HEAD_START = 3_000; // How long the first lesson may be held back for Python's sake.
export const WITHOUT_WIDGETS = { kernelConnectionOptions: { handleComms: false } };

export const onTheSite = Boolean(PageConfig.getOption("elotutorPackages"));

// The last word from python-loader.js: "loading", "ready" or "failed".
let python;
const loader = new BroadcastChannel(`elotutor-${Math.random()}`);
loader.addEventListener("message", ({ data }) => (python = data));

// The kernel's plugin reads its settings when it is activated, which is after every module has loaded.
function useOurLoader() {
  const plugins = JSON.parse(PageConfig.getOption("litePluginSettings"));
  const settings = plugins[PYODIDE_KERNEL];
  const address = new URL("python-loader.js", import.meta.url);
  address.search = new URLSearchParams({
    channel: loader.name,
    pyodide: new URL(settings.pyodideUrl, location.href),
    packages: new URL(PageConfig.getBaseUrl() + PageConfig.getOption("elotutorPackages"), location.href),
  });
  settings.pyodideUrl = address.href;
  // These come while Python starts, and the kernel does not then install them one by one.
  settings.loadPyodideOptions = { ...settings.loadPyodideOptions, packages: ["micropip", "ipython", "jedi"] };
  PageConfig.setOption("litePluginSettings", JSON.stringify(plugins));
}
if (onTheSite) useOurLoader();

const run = (kernel, code) => kernel.requestExecute({ code, silent: true }).done;

// Rejects when the loader gives up, or is itself never heard from.
function failure(signal) {
  return new Promise((_, reject) => {
    const fail = () => {
      python = "failed";
      reject(new Error("Python could not be loaded."));
    };
    const silence = setTimeout(() => python || fail(), PATIENCE);
    signal.addEventListener("abort", () => clearTimeout(silence));
    loader.addEventListener("message", ({ data }) => data === "failed" && fail(), { signal });
  });
}

// A kernel can save only if JupyterLite's service worker serves the page by the time that it starts.
async function kernelCanSave(app) {
  const { IServiceWorkerManager } = await shared("@jupyterlite/apputils");
  const [manager] = await Promise.all([app.resolveRequiredService(IServiceWorkerManager), app.started]);
  await manager.ready;
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller) await new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  return true;
}

// Starts the site's Python before the first lesson is drawn, and returns its session's path.
export async function startAhead(app) {
  const late = new Promise((resolve) => setTimeout(resolve, HEAD_START));
  if (!(await Promise.race([kernelCanSave(app).catch(console.warn), late]))) return undefined;
  const options = { path: "ahead", name: "ahead", type: "notebook", kernel: { name: "python" } };
  const session = await app.serviceManager.sessions.startNew(options, WITHOUT_WIDGETS);
  session.dispose();
  return options.path;
}

// A browser that cannot save has no drive. A lecturer's rules are then found in the package.
const KEPT_COURSE = '__import__("sysconfig").get_path("purelib") + "/elotutor/.elotutor-course"';
const enterFolder = (path) => `
if __import__("os").path.isdir("/drive"):
    __import__("os").chdir("/drive/" + ${JSON.stringify(PathExt.dirname(path))})
elif __import__("os").path.isdir(${KEPT_COURSE}):
    __import__("os").chdir(${KEPT_COURSE})`;

// Resolves when the lesson has a kernel that can import the course, and throws if it cannot have one.
export async function readyKernel({ sessionContext }) {
  await sessionContext.ready;
  if (!sessionContext.session?.kernel || python === "failed") {
    python = undefined;
    await sessionContext.changeKernel({ name: sessionContext.specsManager.specs.default });
  }
  if (!onTheSite) return;
  const waiting = new AbortController();
  try {
    await Promise.race([run(sessionContext.session.kernel, enterFolder(sessionContext.path)), failure(waiting.signal)]);
  } finally {
    waiting.abort();
  }
}

// A kernel keeps every widget until it is closed, and would send them all to the next lesson.
const FORGET_LESSON = `
import ipywidgets
ipywidgets.Widget.close_all()
get_ipython().run_line_magic("reset", "-f")`;

// Whether the kernel has begun to forget, which one that is stuck never does. It then works on while
// the next lesson is drawn, and has ended before it hears from that lesson.
function beginsToForget(session) {
  const future = session.kernel.requestExecute({ code: FORGET_LESSON, silent: true });
  future.done.catch(() => undefined); // This connection closes first.
  return new Promise((resolve) => {
    future.onIOPub = () => setTimeout(resolve, 0, true);
    setTimeout(resolve, PATIENCE, false);
  });
}

// Give the session that a closed lesson left to the lesson at this path, which will find it there.
// A kernel that is still loading has nothing to forget.
export async function handOver(sessions, model, path) {
  const session = sessions.connectTo({ model, ...WITHOUT_WIDGETS });
  if (python === "ready" ? await beginsToForget(session) : python !== "failed") {
    await session.setPath(path);
  } else {
    python = undefined;
    await session.shutdown();
  }
  session.dispose();
}
