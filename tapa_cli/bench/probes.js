// Stopwatches for the browser benchmarks, run inside the page before its own scripts.
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const nextFrame = () => new Promise(requestAnimationFrame);
const until = (condition) =>
  new Promise((done) => {
    const observer = new MutationObserver(() => condition() && done(observer.disconnect()));
    observer.observe(document, { subtree: true, attributes: true, childList: true });
  });
const key = (name) =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: name, bubbles: true }));

window.probes = {
  started: until(() => document.querySelector("[data-solved]")).then(() => performance.now()),

  // Input is handled at the start of a frame, as the browser does it, so no idle time is counted.
  async move(index) {
    const cells = document.querySelectorAll("[data-mark]");
    const cell = cells[(index * 7) % cells.length];
    const { x, y } = cell.getBoundingClientRect();
    const press = { bubbles: true, isPrimary: true, pointerId: 1, clientX: x + 3, clientY: y + 3 };
    await nextFrame();
    const start = performance.now();
    cell.dispatchEvent(new PointerEvent("pointerdown", press));
    cell.dispatchEvent(new PointerEvent("pointerup", press));
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
  },

  async hint() {
    const shown = until(() => document.querySelector("#message[data-tone=hint]"));
    const start = performance.now();
    key("h");
    await shown;
    await painted();
    const spent = performance.now() - start;
    key("h");
    return spent;
  },

  async everyHint(link) {
    this.paste(link);
    const times = [];
    while (document.querySelector("[data-solved=false]")) times.push(await this.hint());
    return times;
  },

  // From a key that takes a clue away, or Undo, until the overlay is on the board again.
  async edit(index) {
    const isOverlaid = () => document.querySelector("#board [class*=by-]");
    const clues = document.querySelectorAll("#board [data-status]");
    const { x, y } = (clues[index % clues.length] ?? document.getElementById("board")).getBoundingClientRect();
    const press = { bubbles: true, isPrimary: true, pointerId: 1, clientX: x + 9, clientY: y + 9 };
    for (const kind of ["pointerdown", "pointerup"]) {
      document.getElementById("board").dispatchEvent(new PointerEvent(kind, press));
    }
    const times = [];
    for (const change of [() => key("Backspace"), () => document.querySelector(".editing button").click()]) {
      await new Promise((done) => setTimeout(done, 150));
      const start = performance.now();
      change();
      if (isOverlaid()) continue; // Nothing has changed.
      const late = new Promise((done) => setTimeout(done, 2000));
      await Promise.race([until(isOverlaid), late]);
      await painted();
      times.push(performance.now() - start);
    }
    return times;
  },

  paste(link) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", link);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  },

  pauses: [],
  async watchFrames() {
    for (let last = await nextFrame(); ; ) {
      const now = await nextFrame();
      this.pauses.push(now - last);
      last = now;
    }
  },

  async newPuzzle() {
    const board = document.querySelector("[role=grid]");
    const before = board.dataset.link;
    const shown = until(() => board.dataset.link !== before);
    const start = performance.now();
    document.getElementById("new").click();
    await shown;
    await painted();
    return performance.now() - start;
  },
};

until(() => document.querySelector("[data-preview]"))
  .then(painted)
  .then(() => (probes.previewed = performance.now()));
