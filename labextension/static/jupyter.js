// JupyterLab's own modules, borrowed from the scope that it shares with extensions.
const scope = window._JUPYTERLAB.elotutor.scope;
export const shared = async (name) => (await Object.values(scope[name])[0].get())();
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const GONE = ["restarting", "autorestarting", "terminating", "dead"];

export function addStyle(name) {
  document.head.append(element("link", { rel: "stylesheet", href: new URL(name, import.meta.url) }));
}
