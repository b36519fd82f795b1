// Starts Pyodide for the page and for the worker. PyScript takes this module as its interpreter.
import { loadPyodide as load, version } from "../@RUNTIME@/pyodide.js";
import createPyodideModule from "../@RUNTIME@/pyodide.asm.js";

// Stack switching crashes Chromium's renderer now and then, and nothing here needs it.
delete WebAssembly.Suspending;
delete WebAssembly.promising;

const indexURL = new URL("../@RUNTIME@/", import.meta.url).href;
const stdLibURL = new URL("./python_stdlib.zip", import.meta.url).href;
let started;

export { version };

// The page calls this before PyScript does, so that the two load side by side.
export const loadPyodide = () => (started ??= start());

// The archive is imported from as it is. It comes first on the path, so that PyScript's own
// package is found there as bytecode and not compiled at every start.
async function start() {
  const [pyodide, archive] = await Promise.all([
    load({ indexURL, stdLibURL, createPyodideModule }),
    fetch(new URL("./app.zip", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  pyodide.FS.writeFile("/app.zip", new Uint8Array(archive));
  pyodide.runPython("import sys; sys.path.insert(0, '/app.zip')");
  return pyodide;
}

// Streaming compilation insists on a media type that some plain hosts do not send.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  return response.headers.get("content-type") === "application/wasm"
    ? instantiate(response, imports)
    : WebAssembly.instantiate(await response.arrayBuffer(), imports);
};
