// Runs bytecode.py inside Pyodide, because bytecode fits only the Python that compiled it.
// Usage: node compile.mjs FOLDER, where FOLDER holds bytecode.py and the sources under app/.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // Tracebacks keep their lines.
pyodide.mountNodeFS("/build", process.argv[2]);
pyodide.runPython("exec(open('/build/bytecode.py').read())");
