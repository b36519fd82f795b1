import ast
import sys

from tapa_cli.site.build import python_sources


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for name, source in python_sources().items():
        for node in ast.walk(ast.parse(source)) if name.startswith("tapa_engine") else ():
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {
        "tapa_engine"
    }
