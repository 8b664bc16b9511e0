// The live site: JupyterLite as a site of pages, one lesson at a time, that says what it waits for.

import { arriving, goTo } from "./place.js";

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { INotebookTracker, NotebookPanel } from "@jupyterlab/notebook" */

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const CHANNEL = "bacc-learn:packages"; // teaching/site/on_demand.py speaks on it
const START_PAGE = "00_start_here.ipynb";
const PATIENCE = 20_000; // ms for a web site to begin its answer
const LAST_WORDS = 3000; // ms for a Python to save what was just typed, before it is stopped

/**
 * Null, unless Python runs in the browser.
 * @param {typeof import("@jupyterlab/coreutils").PageConfig} PageConfig
 * @param {JupyterFrontEnd} app
 * @param {INotebookTracker} notebooks
 */
export function browserEdition(PageConfig, app, notebooks) {
  const pyodide = JSON.parse(PageConfig.getOption("litePluginSettings") || "{}")[KERNEL];
  if (!pyodide) return null;
  followTheAddress(app, notebooks);
  keepOnePython(app, notebooks);
  showFetching();
  return {
    loading: "Python is loading into your browser. The first time can take a minute or two.",
    storageWarning,
    networkWarning: () => networkWarning(new URL(pyodide.pyodideUrl, location.href)),
  };
}

/**
 * The address names the notebook on show, and each change of notebook is one step of history.
 * @param {JupyterFrontEnd} app
 * @param {INotebookTracker} notebooks
 */
function followTheAddress(app, notebooks) {
  // JupyterLab adds steps of its own as it starts, and Back could never get past them.
  const addStep = history.pushState.bind(history);
  history.pushState = () => {};
  const named = () => new URLSearchParams(location.search).get("path") ?? START_PAGE;
  /** @param {NotebookPanel} panel */
  const addressOf = (panel) => `?path=${encodeURIComponent(panel.context.path)}`;

  async function open() {
    const { hash } = location;
    const panel = await app.commands.execute("docmanager:open", { path: named() }).catch(() => {
      history.replaceState(null, "", location.pathname); // there is no such file
      return app.commands.execute("docmanager:open", { path: START_PAGE });
    });
    if (hash && notebooks.has(panel)) await goTo(panel, hash);
  }

  app.restored.then(open);
  addEventListener("popstate", open);
  notebooks.currentChanged.connect((_, panel) => {
    if (panel && panel.context.path !== named()) addStep(null, "", addressOf(panel));
  });
  notebooks.widgetAdded.connect((_, panel) => {
    panel.context.pathChanged.connect(() => history.replaceState(null, "", addressOf(panel)));
    // The place is noted as the reader moves, so that Back and a reload return to it.
    panel.content.outerNode.addEventListener("scrollend", () => {
      if (panel.context.path !== named() || arriving.has(panel)) return;
      const { top } = panel.content.outerNode.getBoundingClientRect();
      const cell = panel.content.widgets.find(
        (c) => c.node.getBoundingClientRect().bottom > top + 40,
      );
      if (cell) history.replaceState(null, "", `${addressOf(panel)}#cell-id=${cell.model.id}`);
    });
  });
  app.commands.commandExecuted.connect(async (_, { id, args, result }) => {
    if (id !== "rendermime:handle-local-link" || !args.id) return;
    await result;
    const panel = notebooks.find(({ context }) => context.path === args.path);
    if (!panel) return;
    history.replaceState(null, "", addressOf(panel) + args.id);
    await goTo(panel, String(args.id));
  });
}

/**
 * Each Python takes hundreds of megabytes, so opening a notebook closes the others.
 * @param {JupyterFrontEnd} app
 * @param {INotebookTracker} notebooks
 */
function keepOnePython(app, notebooks) {
  const { sessions } = app.serviceManager;
  /** @type {WeakMap<object, string>} */
  const asOpened = new WeakMap();
  /** @param {NotebookPanel} panel */
  const textOf = ({ context }) =>
    JSON.stringify([...context.model.cells].map((cell) => cell.sharedModel.source));

  /** @type {WeakMap<object, Promise<void>>} */
  const lastSave = new WeakMap();

  /** @param {NotebookPanel} panel */
  async function saveEdits(panel) {
    const { context } = panel;
    if (panel.isDisposed) return;
    // A saved lesson hides the site's newer copies, so one that has only been run is not saved.
    const hasOnlyRun = panel.node.dataset.lesson && asOpened.get(context) === textOf(panel);
    if (context.isReady && context.model.dirty && !hasOnlyRun) await context.save();
  }

  /** @param {NotebookPanel} panel */
  async function close(panel) {
    const { context, sessionContext } = panel;
    // One save at a time: Jupyter would take the first for somebody else's change to the file.
    const save = Promise.allSettled([lastSave.get(context)]).then(() => saveEdits(panel));
    lastSave.set(context, save);
    await save;
    const answered = sessionContext.session?.kernel?.requestKernelInfo().catch(() => {});
    await Promise.race([answered, pause(LAST_WORDS)]);
    if (panel.context !== notebooks.currentWidget?.context) panel.dispose();
  }

  async function stopTheOthers() {
    const shown = notebooks.currentWidget?.context;
    if (!shown) return;
    // One that cannot be saved stays open.
    await Promise.allSettled(notebooks.filter(({ context }) => context !== shown).map(close));
    await sessions.refreshRunning();
    for (const { id, path } of [...sessions.running()]) {
      const isOpen = notebooks.find(({ context }) => context.path === path);
      // One that is being made has a stand-in for its path.
      if (path.endsWith(".ipynb") && !isOpen) await sessions.shutdown(id);
    }
  }

  notebooks.widgetAdded.connect(async (_, panel) => {
    await panel.context.ready;
    if (!asOpened.has(panel.context)) asOpened.set(panel.context, textOf(panel));
    await stopTheOthers();
  });
  // A Python that was still starting when its notebook closed turns up only later.
  sessions.runningChanged.connect(() => void stopTheOthers());
}

// A note at the foot of the page, while Python waits for a package.
function showFetching() {
  const note = document.createElement("div");
  note.className = "bl-fetching";
  note.role = "status";
  note.style.cssText = `position: fixed; z-index: 1000; bottom: 3em; left: 50%; translate: -50%;
    border-radius: 8px; font: 15px var(--jp-ui-font-family); text-align: center;
    color: var(--jp-ui-inverse-font-color0); background: var(--jp-inverse-layout-color1)`;
  document.body.append(note);
  new BroadcastChannel(CHANNEL).onmessage = ({ data }) => {
    const [name, done, parts] = JSON.parse(data);
    note.replaceChildren();
    note.style.padding = done < parts ? "0.7em 1.2em" : "0";
    if (done === parts) return;
    const bar = document.createElement("progress");
    if (done) Object.assign(bar, { max: parts, value: done });
    const part = parts > 1 ? `, part ${done + 1} of ${parts}` : "";
    note.append(`Fetching ${name}${part}`, document.createElement("br"), bar);
  };
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Python reaches the browser's storage through a service worker, and then works in /drive.
 * @param {string} folder
 */
function storageWarning(folder) {
  return /^\/drive(\/|$)/.test(folder)
    ? ""
    : "Your answers are not being saved, and will be lost " +
        "when this page is closed or reloaded. Before you leave, press the Download button at the " +
        "end. To have them saved, and to read the lessons' data files, open the course at an https " +
        "address in a window that is not private.";
}

/**
 * NumPy and the other large packages come from a site that some networks block.
 * @param {URL} pyodide
 */
async function networkWarning(pyodide) {
  const lock = new URL("pyodide-lock.json", pyodide);
  let needed = lock;
  try {
    needed = new URL((await (await fetch(lock)).json()).packages.numpy.file_name, lock);
    const reply = await fetch(needed, { method: "HEAD", signal: AbortSignal.timeout(PATIENCE) });
    if (reply.ok) return "";
  } catch {
    // a refusal, or silence
  }
  return (
    `Python cannot load, because ${needed.host} does not answer. This network may block it. ` +
    "Try another network and reload the page, or ask for that address to be allowed."
  );
}
