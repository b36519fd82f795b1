// Starts Pyodide for the page and for the worker. PyScript takes this module as its interpreter.
import { loadPyodide as load, version } from "./runtime/pyodide.js";
import createPyodideModule from "./runtime/pyodide.asm.js";

// Stack switching crashes Chromium's renderer now and then, and nothing here needs it.
delete WebAssembly.Suspending;
delete WebAssembly.promising;

const indexURL = new URL("./runtime/", import.meta.url).href;
let started;

export { version };

// The page calls this before PyScript does, so that the two load side by side.
export const loadPyodide = () => (started ??= load({ indexURL, createPyodideModule }));

// Streaming compilation insists on a media type that some plain hosts do not send.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  return response.headers.get("content-type") === "application/wasm"
    ? instantiate(response, imports)
    : WebAssembly.instantiate(await response.arrayBuffer(), imports);
};
