// Starts a second Python, and hands it the page's messages. The jobs are in worker.py.
import { loadPyodide } from "./interpreter.js";

const receiver = (async () => {
  const [pyodide, archive] = await Promise.all([
    loadPyodide(),
    fetch("./app.zip").then((response) => response.arrayBuffer()),
  ]);
  pyodide.FS.writeFile("/app.zip", new Uint8Array(archive));
  pyodide.runPython("import sys; sys.path.insert(0, '/app.zip')");
  return pyodide.pyimport("tapa_web.worker").receive.copy();
})();

onmessage = async ({ data }) => (await receiver)(data);

// The page hears of errors, but not of rejections.
onunhandledrejection = ({ reason }) => reportError(reason);
