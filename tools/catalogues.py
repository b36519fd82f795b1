"""Lays the catalogues out as Babel does: python -m tools.catalogues [FILE...]

It also lists the ids that the code names and no catalogue has, and the entries that nothing names.
"""

import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from tapa_engine.genres import GENRES
from tapa_engine.words.catalogues import ENGLISH
from tapa_engine.words.catalogues import PACKAGES as PACKAGE_OF
from tapa_engine.words.reader import FIELD

ROOT = Path(__file__).parent.parent
PACKAGES = [ROOT / name for name in ("tapa_engine", "tapa_pictures", "tapa_web", "tapa_cli")]
HEADER = """\
msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""
"""Babel's own header would add dates and placeholders for names."""
_ADDED_BY_THE_READER = ("marked", "marked-room", "ringed", "tinted", "outlined")
_OF_A_TECHNIQUE = ("idea", "step", "broken", "cases")


def catalogue_files(language: str = ENGLISH) -> list[Path]:
    return sorted(path for package in PACKAGES for path in package.rglob(f"{language}.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def entries(path: Path) -> dict[str, tuple[str, ...]]:
    """Each id of a catalogue, with its text or its plural forms."""
    found: dict[str, tuple[str, ...]] = {}
    for message in read(path):
        if isinstance(message.id, str) and message.id:
            found[message.id] = (str(message.string),)
        elif message.id:
            found[message.id[0]] = tuple(message.string or ())
    return found


def laid_out(path: Path) -> str:
    catalogue, body = read(path), io.BytesIO()
    write_po(body, catalogue, width=100, omit_header=True)
    header = HEADER.format(language=path.stem, plural_forms=catalogue.plural_forms)
    return (header + body.getvalue().decode()).rstrip() + "\n"


def missing_and_unused() -> tuple[set[str], set[str]]:
    texts = {id: forms for path in catalogue_files() for id, forms in entries(path).items()}
    catalogues = {id.partition(".")[0] for id in texts} | set(GENRES.names)
    literals, beginnings = set[str](), set[str]()
    for text, is_whole in _strings():
        if "." in text and " " not in text and text.partition(".")[0] in catalogues:
            (literals if is_whole and not text.endswith(".") else beginnings).add(text)
    beginnings.discard("command.")
    fields = {name.lower() for forms in texts.values() for name in FIELD.findall(" ".join(forms))}
    literals |= {name if "." in name else f"term.{name}" for name in fields if "." in name}
    terms = {f"term.{name}" for name in fields}
    endings = {text for text, is_whole in _strings() if is_whole}
    endings |= {*_ADDED_BY_THE_READER, *_OF_A_TECHNIQUE}

    def is_named(id: str) -> bool:
        catalogue, _, rest = id.partition(".")
        stem, _, ending = id.rpartition(".")
        if catalogue in GENRES.names and (rest in texts or _is_of_a_guide(rest)):
            return True
        if id in literals or id in terms or id.startswith(tuple(beginnings)):
            return True
        return "." in stem and ending in endings and is_named(stem)

    stems = {id.rpartition(".")[0] for id in texts}
    is_a_file = (".py", ".js", ".css", ".json", ".txt", ".po", ".lp")
    missing = {id for id in literals - set(texts) - stems if not id.endswith(is_a_file)}
    modules = {name.partition(".genres.")[2] for name in PACKAGE_OF.values()}
    return missing - _untaught() - modules, {id for id in texts if not is_named(id)}


def _is_of_a_guide(name: str) -> bool:
    return name == "summary" or name.rstrip("0123456789") in ("rule-", "tip-")


def _sources() -> Iterator[ast.AST]:
    for package in PACKAGES:
        for path in package.rglob("*.py"):
            yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def _strings() -> Iterator[tuple[str, bool]]:
    """Each string of the code and the page, and whether it is whole or only begins an f-string."""
    beginnings = set()
    for node in _sources():
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "said":
            name = node.args[0]  # The command's own short way to an entry.
            is_whole = isinstance(name, ast.Constant)
            yield f"command.{ast.literal_eval(getattr(name, 'values', [name])[0])}", is_whole
        elif isinstance(node, ast.JoinedStr) and node.values:
            beginnings.add(node.values[0])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value, node not in beginnings
    for path in ROOT.glob("tapa_engine/**/course.txt"):
        yield from ((line.split()[0], True) for line in path.read_text("utf-8").splitlines())
    for path in (ROOT / "index.html", *(ROOT / "tapa_web/static").glob("*.js")):
        text = path.read_text(encoding="utf-8")
        yield from ((id, True) for id in re.findall(r"\{([a-z]+\.[\w.-]+)\}", text))
        yield from ((f"page.boot.{id}", True) for id in re.findall(r'say\("([\w-]+)"', text))


def _untaught() -> set[str]:
    """A technique that no hint names may need no words at all."""
    calls = (node for node in _sources() if isinstance(node, ast.Call))
    untaught = (call for call in calls if getattr(call.func, "id", "") == "untaught")
    return {ast.literal_eval(call.args[0]) for call in untaught}


if __name__ == "__main__":
    chosen = [Path(name) for name in sys.argv[1:]]
    for path in chosen or catalogue_files():
        path.write_text(laid_out(path), encoding="utf-8")
    ours = tuple({f"{id.partition('.')[0]}." for path in chosen for id in entries(path)}) or ""
    for kind, ids in zip(("missing", "unused"), missing_and_unused(), strict=True):
        for id in sorted(ids):
            if id.startswith(ours):
                print(f"{kind}: {id}")
