import { shared } from "./jupyter.js";

const { PageConfig } = await shared("@jupyterlab/coreutils");
const PYODIDE_KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const PATIENCE = 12_000; // Milliseconds.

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
    await Promise.race([run(sessionContext.session.kernel, "pass"), failure(waiting.signal)]);
  } finally {
    waiting.abort();
  }
}

// A kernel keeps every widget until it is closed, and would send them all to the next lesson.
const forgetLesson = (folder) => `
import ipywidgets, os
ipywidgets.Widget.close_all()
if os.path.isdir("/drive"):
    os.chdir("/drive/" + ${JSON.stringify(folder)})
get_ipython().run_line_magic("reset", "-f")`;

// Whether the kernel is fit for another lesson. One that is still loading has nothing to forget.
async function cleanKernel(kernel, folder) {
  if (python !== "ready") return python !== "failed";
  const busy = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([run(kernel, forgetLesson(folder)), busy]);
  return reply?.content.status === "ok";
}

// Give the session that a closed lesson left to the lesson at this path, which will find it there.
export async function handOver(sessions, model, path) {
  const session = sessions.connectTo({ model, kernelConnectionOptions: { handleComms: false } });
  if (await cleanKernel(session.kernel, path.replace(/[^/]*$/, ""))) {
    await session.setPath(path);
  } else {
    python = undefined;
    await session.shutdown();
  }
  session.dispose();
}
