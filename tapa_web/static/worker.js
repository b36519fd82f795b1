// Starts a second Python, and hands it the page's messages. The jobs are run by worker/main.py.
import { loadPyodide } from "./interpreter.js";

const jobs = loadPyodide().then((pyodide) => pyodide.pyimport("tapa_web.worker.main"));

onmessage = async ({ data }) => (await jobs).receive(data);

// The page hears of errors, but not of rejections.
onunhandledrejection = ({ reason }) => reportError(reason);
