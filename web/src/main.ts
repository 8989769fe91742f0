import example from "../examples/passing.xml";
import { Runtime } from "./runtime/runtime";

const page = document.documentElement;
const runtime = new Runtime({
  onStartup() {},
  onProgress() {},
  onResults(results) {
    document
      .querySelector("[data-testid=entries]")
      ?.setAttribute("data-value", String(results.total.entries));
    page.dataset.state = "ready";
  },
  onFailure() {
    page.dataset.state = "failed";
  },
});
runtime.send({ type: "open", file: 1, name: "sitemap.xml", text: example });
runtime.show({ file: 1, language: "en", visible: [], windows: {}, defaultRows: 5, overview: false });
