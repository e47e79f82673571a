/** Fits the worker's globals to Pyodide, which looks at them as soon as it is imported. */
import { MEMORY_MB } from "../protocol.ts";

const PAGE_BYTES = 65536;

// Pyodide refuses a worker in which this works, but only a classic worker starts in a frame with no origin.
Object.defineProperty(globalThis, "importScripts", { value: undefined });

// Pyodide would take 4 GB, which can cost the whole tab. Refused here, it raises MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
  if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_MB * 2 ** 20) throw new RangeError("No memory");
  return grow.call(this, pages);
};

// The page is told of a failure in its own words, and the host's console is not ours to fill.
console.error = console.warn = () => {};
