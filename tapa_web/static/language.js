// Chooses the reader's language, fetches its words, and puts them into the page's markup.
window.language = (() => {
  const root = document.documentElement;
  const offered = document.currentScript.dataset.languages.split(" ");
  const pageWords = { en: JSON.parse(document.currentScript.dataset.words) };
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  const files = (code) => ["page", "catalogues"].map((kind) => `./${root.dataset.files}/words-${kind}-${code}.json`);

  async function fetched(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} is missing`);
    return response;
  }

  async function load(code) {
    pageWords[code] ??= await (await fetched(files(code)[0])).json();
  }

  function show(code) {
    const words = (self.words = pageWords[(root.lang = code)]);
    for (const element of document.querySelectorAll("[data-say]")) {
      const text = element.firstChild;
      if (text instanceof Text) text.data = words[element.dataset.say] + /\s*$/.exec(text.data)[0];
    }
    for (const element of document.querySelectorAll("[data-say-label]")) {
      element.ariaLabel = words[element.dataset.sayLabel];
    }
  }

  function chosen() {
    try {
      return offered.find((code) => code === JSON.parse(localStorage.getItem("tapa:options")).language);
    } catch {
      // With no stored options the browser's language applies.
    }
  }

  const self = {
    words: pageWords.en,
    ofTheBrowser: navigator.languages.map((tag) => tag.split("-")[0]).find((code) => offered.includes(code)) ?? "en",
    show,
    // The text that Python reads a language from. English is part of the app.
    async catalogues(code) {
      await load(code);
      return code === "en" ? "{}" : (await fetched(files(code)[1])).text();
    },
    // On a first visit these came before the service worker could keep them.
    async keepOffline() {
      if (root.lang === "en") return;
      const { serviceWorker } = navigator;
      if (!serviceWorker.controller) await new Promise((done) => (serviceWorker.oncontrollerchange = done));
      await Promise.all(files(root.lang).map(fetched));
    },
  };

  // The page is hidden until its words have come. If they cannot, it is in English.
  const first = chosen() ?? self.ofTheBrowser;
  root.toggleAttribute("data-awaits-words", first !== "en");
  self.isShown = Promise.all([load(first), parsed])
    .then(() => first === "en" || show(first))
    .catch(() => parsed)
    .finally(() => root.removeAttribute("data-awaits-words"));
  return self;
})();
