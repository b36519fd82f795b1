// Shows a picture of the board while Python starts, and keeps what the player does on it.
// Python drew the picture. It is shown as an image, so nothing stored can act as markup.
(() => {
  const CELL = 40;
  const PATIENCE_MS = 1500;
  const root = document.documentElement;
  const months = document.currentScript.dataset.months.split(" ");
  const byId = (id) => document.getElementById(id);
  const nextFrame = () => new Promise(requestAnimationFrame);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const listening = new AbortController();
  const listen = (target, kind, handler) =>
    target.addEventListener(kind, handler, { signal: listening.signal });
  const gestures = [];
  let shown;
  let tool = 0;
  let isCurrent = true;

  window.handOverPreview = () => {
    listening.abort();
    if (!shown) return "";
    const { key, day = "", query, drawing = "" } = shown;
    return JSON.stringify({ key: String(key), day, query: String(query), drawing: String(drawing), tool, gestures, is_current: isCurrent });
  };

  // After Back or Forward the picture is of another place. What was done on it is still handed over.
  listen(window, "popstate", () => {
    isCurrent = false;
    listening.abort();
    document.querySelector("[data-preview]")?.remove();
  });

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  }

  // The game that Python would open, if there is a picture of it.
  async function choose() {
    const now = new Date();
    const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const query = location.search.slice(1);
    const kept = stored("tapa-cache:preview");
    if (location.hash) return;
    if (query && !/^[^/%]*=[^/%]*$/.test(query)) {
      const isKept = kept?.query === query.replace(/&board=[\w-]*/, "");
      await language.isShown;
      return isKept ? { ...kept, day: "" } : boardOfLink(query);
    }
    // After a reload, the entry's state has the query that the plain address stood for.
    const remembered = /^trail \S+ (\S+)/.exec(history.state)?.[1];
    const last = stored("tapa:last")?.game;
    if (remembered ? kept?.query !== remembered : last && kept?.key !== last) return;
    if ((remembered || last) && (!kept.until || kept.until === today)) return { ...kept, day: "" };
    const month = `dailies-${today.slice(0, 7)}.json`;
    if (!months.includes(month)) return;
    const response = await fetch(`./${root.dataset.files}/${month}`, { priority: "high" });
    const daily = (await response.json())[today];
    await language.isShown;
    const { genres, ["page.todays-puzzle"]: caption } = language.words;
    return daily && root.lang !== "en" ? { ...daily, ...genres[daily.query.split("/")[0]], caption } : daily;
  }

  // An image cannot see the page's colours, so it gets a copy of them.
  async function image(svg) {
    const theme = [...byId("theme").sheet.cssRules].map((rule) => rule.cssText).join("");
    const { theme: chosen } = root.dataset;
    const dark = chosen === "dark" || (chosen !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
    const own = `:root{color-scheme:${dark ? "dark" : "light"}} .frame{display:none}
      .lines{vector-effect:non-scaling-stroke;shape-rendering:crispEdges} .ink{font-weight:650}`;
    const styled = svg.replace("<title>", `<style><![CDATA[${theme}${own}]]></style><title>`);
    const picture = make("img", { src: `data:image/svg+xml,${encodeURIComponent(styled)}` });
    await picture.decode();
    const [left, top, width, height] = svg.match(/viewBox="(.*?)"/)[1].split(" ");
    for (const [side, length] of Object.entries({ left, top, width, height })) {
      picture.style[side] = `calc(var(--cell) * ${length / CELL})`;
    }
    return picture;
  }

  function layOut({ layout, genre, caption, tally, tools }) {
    for (const name of ["rows", "cols", "before", "after", "below"]) {
      byId("stage").style.setProperty(`--${name}`, Number(layout[name]));
    }
    for (const [id, length] of [["row-numbers", layout.rows], ["col-numbers", layout.cols]]) {
      const numbers = Array.from({ length }, (_, index) => make("i", { textContent: index + 1 }));
      byId(id).replaceChildren(...numbers);
    }
    byId("genre").textContent = genre;
    byId("masthead").style.setProperty("--letters", genre.length);
    byId("caption").textContent = caption;
    Object.assign(byId("tally"), { textContent: tally, hidden: !tally });
    const options = stored("tapa:options");
    byId("timer").hidden = options?.timer === false;
    const notes = options?.notes ? ["colour", "link"].map((note) => [note, language.words[`play.${note}`]]) : [];
    const buttons = [...tools, ...notes].map(([className, textContent]) =>
      make("button", { type: "button", className, textContent }),
    );
    const press = (chosen) => {
      tool = chosen;
      buttons.forEach((button, index) => button.setAttribute("aria-pressed", index === tool));
    };
    buttons.forEach((button, index) => listen(button, "click", () => press(index)));
    byId("modes").replaceChildren(...buttons);
    press(0);
  }

  function takeInput(sheet, { layout: { rows, cols }, fixed, tools, marked = [], tied = [], cycles }) {
    const board = byId("board");
    const BLANK = -1;
    const lastTool = tools.length - 1;
    const isCycling = cycles && stored("tapa:options")?.cycle;
    const pictured = new Map(marked.flatMap((cells, index) => cells.map((cell) => [cell, index])));
    const pending = new Map();
    const elements = new Map();
    const toolAt = (cell) => pending.get(cell) ?? pictured.get(cell) ?? BLANK;
    let gesture, passed, painting, erasing;

    // As in the game, the first cell decides whether a stroke places its mark or rubs it out.
    function mark(row, col) {
      const cell = row * cols + col;
      if (row < 0 || row >= rows || col < 0 || col >= cols || fixed.includes(cell)) return;
      const cycled = isCycling && gesture.tool <= lastTool && toolAt(cell) !== BLANK;
      painting ??= gesture.secondary ? lastTool : cycled ? lastTool - gesture.tool : gesture.tool;
      erasing ??= toolAt(cell) === painting;
      if (erasing && toolAt(cell) !== painting) return;
      for (const each of tied.find((room) => room.includes(cell)) ?? [cell]) {
        if (!passed.has(each)) passed.set(each, toolAt(each));
        put(each, erasing ? BLANK : painting);
      }
    }

    function put(cell, placed) {
      pending.set(cell, placed);
      elements.get(cell)?.remove();
      if (placed === (pictured.get(cell) ?? BLANK)) return;
      const kind = placed === BLANK ? "blank" : placed === lastTool ? "dot" : placed > lastTool ? "noted" : "shade";
      const element = make("b", { className: kind });
      element.classList.toggle("covering", pictured.has(cell) && placed <= lastTool);
      element.style.setProperty("translate", `${(cell % cols) * 100}% ${Math.floor(cell / cols) * 100}%`);
      elements.set(cell, element);
      sheet.append(element);
    }

    function reach({ clientX, clientY }) {
      const box = board.getBoundingClientRect();
      const point = [((clientY - box.top) / box.height) * rows, ((clientX - box.left) / box.width) * cols];
      const [row, col] = (gesture.points.at(-1) ?? point).map(Math.floor);
      const [down, right] = [Math.floor(point[0]) - row, Math.floor(point[1]) - col];
      const steps = Math.max(Math.abs(down), Math.abs(right));
      if (steps || !gesture.points.length) gesture.points.push(point);
      for (let step = 0; step <= steps; step++) {
        const share = step / (steps || 1);
        mark(row + Math.round(down * share), col + Math.round(right * share));
      }
    }

    function cancel() {
      passed.forEach((placed, cell) => put(cell, placed));
      gesture = void gestures.pop();
    }

    listen(board, "contextmenu", (event) => event.preventDefault());
    listen(window, "pointerdown", (event) => gesture && !event.isPrimary && cancel());
    listen(board, "pointerdown", (event) => {
      if (!event.isPrimary || event.button % 2) return;
      const secondary = event.button === 2 || event.ctrlKey;
      gestures.push((gesture = { tool, secondary, points: [], pointer: event.pointerId }));
      [passed, painting, erasing] = [new Map(), undefined, undefined];
      reach(event);
    });
    listen(window, "pointermove", (event) => gesture?.pointer === event.pointerId && reach(event));
    listen(window, "pointercancel", (event) => gesture?.pointer === event.pointerId && cancel());
    listen(window, "pointerup", (event) => {
      if (gesture?.pointer === event.pointerId) gesture = void (gesture.pointer = null);
    });
  }

  async function show() {
    const record = await choose();
    if (!record) return;
    await language.isShown.then(nextFrame); // No frame is drawn before the style sheets have come.
    const picture = record.picture instanceof SVGElement ? record.picture : await image(record.svg);
    if (listening.signal.aborted) return;
    picture.alt = picture.ariaLabel = `${record.genre}, ${record.caption}`;
    const sheet = make("div");
    layOut(record);
    takeInput(sheet, record);
    sheet.dataset.preview = "";
    sheet.append(picture);
    byId("board").append(sheet);
    shown = record;
    await nextFrame();
  }

  // With a damaged picture, or none, the page starts on an empty grid.
  const done = show().catch(() => {});
  // Python's start takes the processor for seconds, so it waits, but not for a slow host.
  const patience = document.hidden ? 0 : PATIENCE_MS;
  window.previewDone = Promise.race([done, new Promise((end) => setTimeout(end, patience))])
    .then(() => language.isShown)
    .then(() => new Promise((end) => setTimeout(end)));
})();
