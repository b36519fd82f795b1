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
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", link);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    const times = [];
    while (document.querySelector("[data-solved=false]")) times.push(await this.hint());
    return times;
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
