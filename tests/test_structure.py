import ast
import re
import subprocess
import sys

import grimp

from tapa_cli.site.build import python_sources


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for name, source in python_sources().items():
        for node in ast.walk(ast.parse(source)) if re.match(r"tapa_engine.*\.py$", name) else ():
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {
        "tapa_engine"
    }


def families_by_module():
    """For each shared module that the API and the session do not need: the families that use it."""
    graph = grimp.build_graph("tapa_engine", cache_dir=None)
    inside = {name for name in graph.modules if name.startswith("tapa_engine.genres.")}
    entries = {"tapa_engine.api", *graph.find_descendants("tapa_engine.session")}
    entries |= graph.find_descendants("tapa_engine.storage")
    core = entries.union(*map(graph.find_upstream_modules, entries))
    users = {name: set() for name in graph.modules - inside - core if not graph.find_children(name)}
    for name in inside:
        for used in graph.find_upstream_modules(name) & users.keys():
            users[used].add(name.split(".")[2])
    return users


def test_code_that_one_family_uses_lives_with_that_family():
    users = families_by_module()
    assert len(users["tapa_engine.rules.connectivity.scatter"]) > 5
    assert {name: families for name, families in users.items() if len(families) < 2} == {}


def test_no_family_imports_another():
    graph = grimp.build_graph("tapa_engine", cache_dir=None)
    for name in graph.find_descendants("tapa_engine.genres"):
        imported = graph.find_modules_directly_imported_by(name)
        families = {other.split(".")[2] for other in imported if ".genres." in other}
        assert families <= {name.split(".")[2], "headings"}, name


def test_the_first_board_loads_no_other_genre_and_no_other_screen():
    script = """
import sys, types
worker_side = sys.modules["tapa_engine.session.background.runner"] = types.ModuleType("")
worker_side.JobRunner = lambda *_: None
from tests.session.tab import Tab
Tab.think = lambda tab: tab
Tab().view
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.split(".")[2] for name in loaded if ".genres." in name} == {"tapa", "headings"}
    late = "session.setting.screen", "play.lessons", "generator.orders", "drawing.svg"
    assert not {f"tapa_engine.{name}" for name in late} & set(loaded)
