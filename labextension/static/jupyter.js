// JupyterLab's own modules, borrowed from the scope that it shares with extensions.
const scope = window._JUPYTERLAB.elotutor.scope;
export const shared = async (name) => (await Object.values(scope[name])[0].get())();
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const GONE = ["restarting", "autorestarting", "terminating", "dead"];

export function addStyle(name) {
  document.head.append(element("link", { rel: "stylesheet", href: new URL(name, import.meta.url) }));
}

// Calls `visit` once for each cell that a lesson has, or comes to have.
export function eachCell({ content }, visit) {
  const seen = new WeakSet();
  const visitNew = () => {
    for (const cell of content.widgets.filter((one) => !seen.has(one))) {
      seen.add(cell);
      visit(cell);
    }
  };
  content.model.cells.changed.connect(visitNew, content);
  visitNew();
}

export function onKernelLost({ sessionContext }, react) {
  sessionContext.kernelChanged.connect((_, { oldValue }) => oldValue && react());
  sessionContext.statusChanged.connect((_, status) => GONE.includes(status) && react());
}
