// A worker inside a hidden frame that has no origin and no network. The worker inherits both.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/**
 * The frame's only script. It starts the worker, and passes messages both ways. WebKit would keep
 * the text of a URL that is not revoked even after a reload, and Python's is 18 MB.
 */
const RELAY = `onmessage = ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  onmessage = null;
  const url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  let isOwed = true;
  const end = (error) => {
    worker.terminate();
    worker.onmessage = null;
    port.postMessage({ error });
  };
  port.onmessage = ({ data }) => {
    if (data === null) return worker.terminate();
    isOwed = true;
    worker.postMessage(data);
  };
  worker.onmessage = ({ data }) => {
    if (!isOwed) return end("It posted a message that was not asked for.");
    isOwed = false;
    port.postMessage({ data });
  };
  worker.onerror = worker.onmessageerror = (event) => {
    event.preventDefault();
    end(event.message ?? "");
  };
};`;

/** Workers of a program's own would outlive its run. */
const PRELUDE = "delete self.Worker;";

/** What a worker posted, or why it ended. */
export type Reply = { data: unknown } | { error: string };

export class FramedWorker {
  readonly #frame: HTMLIFrameElement;
  readonly #port: MessagePort;
  #listener: ((reply: Reply) => void) | undefined;
  #isEnded = false;

  /** `code` is the text of a function, which the worker calls. */
  constructor(document: Document, code: string) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#port.onmessage = ({ data }: MessageEvent<Reply>) => this.#hear(data);
    const frame = (this.#frame = document.createElement("iframe"));
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.display = "none";
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`;
    const start = (): void =>
      frame.contentWindow?.postMessage(`${PRELUDE}(${code})()`, "*", [port2]);
    frame.addEventListener("load", start, { once: true });
    document.documentElement.append(frame);
  }

  get isEnded(): boolean {
    return this.#isEnded || !this.#frame.isConnected;
  }

  post(message: object): void {
    this.#port.postMessage(message);
  }

  /** Resolves to the next reply, or to nothing if there is none in time. */
  reply(seconds: number): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(undefined), seconds * 1000);
      this.#listener = (reply) => {
        clearTimeout(timer);
        resolve(reply);
      };
    });
  }

  end(): void {
    this.#hear({ error: "It was stopped." });
  }

  #hear(reply: Reply): void {
    if ("error" in reply) {
      this.#isEnded = true;
      this.#port.postMessage(null);
      this.#port.close();
      this.#frame.remove();
    }
    this.#listener?.(reply);
    this.#listener = undefined;
  }
}
