// What JupyterLab loads. The extension has no build step: plugin.js and the rest are ES modules.
(() => {
  const plugin = new URL("plugin.js", document.currentScript.src);
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.elotutor = {
    init(scope) {
      this.scope = scope;
    },
    async get() {
      const made = await import(plugin);
      return () => ({ __esModule: true, default: made.default });
    },
  };
})();
