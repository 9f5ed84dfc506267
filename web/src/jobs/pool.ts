// Hands each task to a worker of its own. A busy worker hears no message, so a task is stopped by
// ending its worker. The module is compiled only once, so a new worker starts quickly.

import type { Progress } from "soundoku";
import wasm from "soundoku/soundoku.wasm?url";
import type { Order, Reply } from "./worker";

const MAX_IDLE = 3;

const idle: Worker[] = [];
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(wasm);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // Streaming needs the right content type, which not every static host sends.
    return response.headers.get("content-type") === "application/wasm"
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    compiled = undefined;
    throw new Error(`The WebAssembly module could not be loaded: ${(cause as Error).message}`, { cause });
  }
}

export function compiledModule(): Promise<WebAssembly.Module> {
  return (compiled ??= compile());
}

/** Carries out a task. Once `signal` is aborted it ends at once, and the promise is rejected. */
export async function perform(
  task: Omit<Order, "module">,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<unknown> {
  const module = await compiledModule();
  signal.throwIfAborted();
  const worker = idle.pop() ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    const release = (isReusable: boolean) => {
      signal.removeEventListener("abort", onAbort);
      worker.onmessage = worker.onerror = null;
      if (isReusable && idle.length < MAX_IDLE) idle.push(worker);
      else worker.terminate();
    };
    const fail = (message: string, isReusable = false) => {
      release(isReusable);
      reject(new Error(message));
    };
    const onAbort = () => fail("stopped");
    signal.addEventListener("abort", onAbort);
    worker.onerror = () => fail("The worker could not be started.");
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) {
        onProgress(data.progress);
      } else if ("error" in data) {
        fail(data.error, !data.isFatal);
      } else {
        release(true);
        resolve(data.value);
      }
    };
    worker.postMessage({ ...task, module } satisfies Order);
  });
}
