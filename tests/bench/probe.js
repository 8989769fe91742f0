// Runs in the page before its own script, and watches it from outside.

/** Runs in the worker before its own script, and adds measurements to what it sends. */
function workerProbe() {
  const now = () => performance.timeOrigin + performance.now();
  const seen = {};
  let memory;

  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (code, imports) => {
    const result = await instantiate(code, imports);
    // Pyodide also instantiates small helpers, which import nothing.
    if (imports?.env) memory = imports.env.memory ?? result.instance.exports.memory;
    return result;
  };

  addEventListener("message", ({ data }) => {
    for (const call of data?.calls ?? []) seen[call.type] = now();
  });

  const post = postMessage.bind(self);
  self.postMessage = (message, options) =>
    post({ ...message, probe: { seen, sent: now(), heap: memory?.buffer.byteLength } }, options);
}

window.probe = {
  /** Resolves to the time from opening the page to its first verdict. */
  start: Promise.withResolvers(),
  watch: null,

  /** Times the next key, click, paste or chosen file, until the page is ready with the values given. */
  arm(values, until) {
    this.watch = { values, until, messages: [], ...Promise.withResolvers() };
    setTimeout(this.watch.reject, 120_000, new Error(`Not shown: ${JSON.stringify(values)}`));
  },

  finish() {
    // Laying the results out is part of showing them. Waiting for the screen's next frame is not.
    document.body.getBoundingClientRect();
    const { start, messages, resolve } = this.watch;
    resolve({ ms: performance.now() - start, start: performance.timeOrigin + start, messages });
  },

  fail(reason) {
    (this.watch ?? this.start).reject(new Error(reason));
  },

  /** Puts the cursor at the first match of a pattern after that share of the text. */
  place(share, pattern) {
    const view = document.querySelector("[data-testid=editor] .cm-content").cmTile.root.view;
    const from = Math.max(0, Math.floor(share * view.state.doc.length) - 2000);
    const index = view.state.sliceDoc(from, from + 4000).search(new RegExp(pattern));
    if (index < 0) throw new Error(`Nothing matches ${pattern}`);
    view.dispatch({ selection: { anchor: from + index }, scrollIntoView: true });
    view.focus();
  },

  /** Puts text into the focused editor, as the clipboard would. */
  paste(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  },

  async rest() {
    do {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    } while (document.documentElement.dataset.state === "checking");
    // A person's keys come at any point between two frames, not straight after one.
    await new Promise((wake) => setTimeout(wake, 20 + (Math.random() * 1000) / 60));
  },
};

for (const type of ["keydown", "click", "change", "paste"]) {
  const begin = (event) => {
    if (probe.watch) probe.watch.start = event.timeStamp;
  };
  addEventListener(type, begin, { capture: true });
}

addEventListener("error", ({ message }) => probe.fail(message));

new MutationObserver(() => {
  const { state } = document.documentElement.dataset;
  if (state !== "ready") return;
  probe.start.resolve(performance.now());
  const { start, until, values } = probe.watch ?? {};
  const shows = ([id, value]) =>
    document.querySelector(`[data-testid=${id}]`).dataset.value === String(value);
  if (start && until === "ready" && Object.entries(values).every(shows)) probe.finish();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

window.Worker = class extends Worker {
  constructor(address, options) {
    const [head, source] = address.split(",");
    super(`${head},${btoa(`(${workerProbe})();${atob(source)}`)}`, options);
    this.addEventListener("message", ({ data }) => {
      if (data.type === "failure") probe.fail(data.reason);
      probe.watch?.messages.push({ type: data.type, ...data.probe });
      if (probe.watch?.until === data.type) probe.finish();
    });
  }
};
