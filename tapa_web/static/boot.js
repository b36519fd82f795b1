// What must work before Python does, or without it: the theme, progress, Retry and Install.
(() => {
  const SILENCE_MS = 60_000;
  const DOWNLOAD_SHARE = 0.7;
  const NEEDED_STYLES = ["color: light-dark(red, red)", "width: round(1px, 1px)", "selector(:has(a))"];
  const root = document.documentElement;
  const sizes = JSON.parse(document.currentScript.dataset.sizes);
  const say = (id, parts) => language.words[`page.boot.${id}`].replace(/{(\w+)}/g, (_, name) => parts[name]);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const byId = (id) => document.getElementById(id);
  const plainFetch = window.fetch;
  const begun = {};
  const wasmHasCome = {};
  wasmHasCome.promise = new Promise((resolve) => (wasmHasCome.resolve = resolve));
  let received = 0;
  let settled = false;
  let watchdog;

  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("tapa:options")).theme;
  } catch {
    // With no stored options the system's theme applies.
  }

  // PyScript waits for ever on its package cache when site data is blocked. The page installs no
  // packages and has no other use for IndexedDB, so every database is an empty one.
  const succeed = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const nothing = new Proxy({}, { get: (_, name) => () => succeed(/All/.test(name) ? [] : undefined) });
  const database = { transaction: () => ({ objectStore: () => nothing }), close() {} };
  IDBFactory.prototype.open = () => succeed(database);

  function advance(fraction, text) {
    if (settled) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail(() => say("silent")), SILENCE_MS);
    const bar = byId("progress");
    if (!bar) return;
    bar.value = Math.max(bar.value, fraction);
    if (byId("status").textContent !== text) byId("status").textContent = text;
  }

  // The cause is put into words late, since the reader's language may still be on its way.
  function fail(cause) {
    if (settled || byId("board")?.dataset.link) return;
    if (document.readyState === "loading") {
      return addEventListener("DOMContentLoaded", () => fail(cause));
    }
    settled = true;
    language.isShown.then(() => {
      byId("message").dataset.tone = "wrong";
      byId("status").textContent = say("failed", { cause: cause() });
      byId("progress").hidden = true;
      const retry = Object.assign(document.createElement("button"), { textContent: say("retry") });
      retry.addEventListener("click", () => location.reload());
      byId("offers").replaceChildren(retry);
    });
  }

  // A missing or cut-off .wasm raises no event, so the large files are counted as they arrive.
  async function count(name, response) {
    if (!response.ok) return fail(() => say("missing", { name, status: response.status }));
    const reader = response.body.getReader();
    let size = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      size += chunk.value.length;
      received += chunk.value.length;
      const text = received < total ? say("loading") : say("starting");
      advance((DOWNLOAD_SHARE * received) / total, text);
    }
    if (name.endsWith(".wasm")) wasmHasCome.resolve();
    if (size !== sizes[name]) fail(() => say("incomplete", { name }));
  }

  window.fetch = (resource, options) => {
    const name = String(resource.url ?? resource).split("/").pop();
    if (name in begun) return begun[name];
    // The app is not needed until Python has started, so it leaves the line to Python at first.
    const turn = name === "app.zip" ? wasmHasCome.promise : Promise.resolve();
    const request = turn.then(() => plainFetch(resource, options));
    if (name in sizes) {
      begun[name] = request;
      request
        .then((response) => count(name, response.clone()))
        .catch(() => fail(() => say("not-downloaded", { name })));
    }
    return request;
  };

  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    root.dataset.installable = "";
    byId("install").onclick = () => {
      delete root.dataset.installable;
      offer.prompt();
    };
  });

  // Chrome takes a brisk stroke for a fling, though nothing scrolls, and spends the next tap on stopping it.
  addEventListener("DOMContentLoaded", () => {
    byId("board").addEventListener("touchstart", (touch) => touch.cancelable && touch.preventDefault(), { passive: false });
  });

  async function keepOffline() {
    navigator.serviceWorker.onmessage = ({ data }) => {
      console.error(`The host altered ${data.altered}. Turn off its minifying or rewriting.`);
      dispatchEvent(new CustomEvent("tapa:altered", { detail: data.altered }));
    };
    await navigator.serviceWorker.register("./service-worker.js");
    await navigator.serviceWorker.ready;
    await language.keepOffline();
    root.dataset.offline = "ready";
  }

  const describe = (error) => String(error?.message ?? error).trim().split("\n").pop();
  addEventListener("unhandledrejection", ({ reason }) => fail(() => describe(reason)));
  addEventListener(
    "error",
    ({ target, error }) => fail(() => target.src ? say("no-script") : describe(error)),
    true,
  );
  addEventListener("py:ready", () => advance(0.9, say("setting-out")));
  addEventListener("py:done", () => {
    fail(() => say("raised"));
    if (settled) return;
    settled = true;
    clearTimeout(watchdog);
    window.fetch = plainFetch;
    if ("embed" in root.dataset) return;
    keepOffline().catch(() => (root.dataset.offline = "unavailable"));
  });

  // Python would run on some older browsers, but the board would be invisible or tiny.
  if (!NEEDED_STYLES.every((style) => CSS.supports(style))) {
    return fail(() => say("too-old"));
  }
  advance(0, say("loading"));
  // Pyodide would ask for these only once its own scripts had come and run.
  addEventListener("DOMContentLoaded", () => {
    for (const name of Object.keys(sizes)) {
      fetch(name.endsWith(".wasm") ? new URL(name, byId("pyscript").href) : `./${root.dataset.files}/${name}`);
    }
  });
  window.previewDone.then(() => {
    import("./interpreter.js").then(({ loadPyodide }) => loadPyodide());
    document.head.append(Object.assign(document.createElement("script"), { type: "module", src: byId("pyscript").href }));
  });
})();
