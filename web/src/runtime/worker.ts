// The worker: carries out the page's calls in order, and checks in slices between them.

import type { View } from "../protocol";
import { Inbox } from "./inbox";
import { type Batch, type Call, type Delivery, type FromWorker, isQuestion } from "./messages";
import { startPython } from "./python";
import { Session } from "./session";
import { WarmUp } from "./warm-up";

/** Python cannot be interrupted, so this is how long a key may have to wait. */
const SLICE_SECONDS = 0.02;

const post: (message: FromWorker) => void = (message) => postMessage(message);
const fail = (error: unknown) => post({ type: "failure", reason: String(error) });
const showProgress = (fraction: number) => post({ type: "progress", fraction });

addEventListener("unhandledrejection", (event) => fail(event.reason));

const inbox = new Inbox();
self.onmessage = ({ data }: MessageEvent<Delivery>) => inbox.put(data);

startPython(inbox, (stage) => post({ type: "startup", stage })).then((pyodide) => {
  serve(new Session(pyodide), new WarmUp(new Session(pyodide)));
  post({ type: "started" });
});

function waitsForCheck(call: Call): boolean {
  return call.type === "export" || (call.type === "ask" && call.query !== "reference");
}

function serve(session: Session, warmUp: WarmUp): void {
  let queue: Call[] = [];
  let view: View | null = null;
  let version = 0;
  let versionShown = 0;
  let stepDue = false;

  // A message to ourselves lets the page's messages in, without the 4 ms that timers are held for.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    stepDue = false;
    try {
      step();
    } catch (error) {
      fail(error);
    }
  };

  self.onmessage = ({ data }: MessageEvent<Batch>) => {
    warmUp.pause();
    queue = queue.concat(data.calls);
    ({ view, version } = data);
    stepSoon();
  };

  function stepSoon(): void {
    if (!stepDue) port2.postMessage(null);
    stepDue = true;
  }

  function step(): void {
    while (queue[0] && !waitsForCheck(queue[0])) carryOutNext();
    const fraction = session.work(SLICE_SECONDS);
    if (fraction < 1) {
      showProgress(fraction);
      stepSoon();
    } else if (queue.length > 0) {
      carryOutNext();
      stepSoon();
    } else if (view) {
      if (versionShown !== version) post({ type: "results", version, json: session.results(view) });
      versionShown = version;
      warmUp.resumeWhenQuiet();
    }
  }

  function carryOutNext(): void {
    const call = queue.shift();
    if (!call) return;
    if (!isQuestion(call)) session.apply(call);
    else post({ type: "reply", value: session.answer(call, view?.language ?? "en", showProgress) });
  }
}
