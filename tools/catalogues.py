"""Lays the catalogues out as Babel does: python -m tools.catalogues [--translated] [FILE...]

It also lists the ids that the code names and no catalogue has, the entries that nothing names, and
the faults of translations. `--translated` records that those follow the English as it now is.
"""

import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tapa_engine.genres import GENRES
from tapa_engine.words.catalogues import ENGLISH, LANGUAGES, has_entry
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
_ENGLISH_ONLY = "command.help.", "command.about"
"""`--help` is written before `--language` is read."""
_MAY_BE_EMPTY = ("words.between-sentences",)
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


def laid_out(path: Path, *, is_newly_translated: bool = False) -> str:
    catalogue, body = read(path), io.BytesIO()
    if is_newly_translated and path.stem != ENGLISH:
        english = entries(path.with_stem(ENGLISH))
        for message in filter(_id_of, catalogue):
            message.auto_comments = [_source(english[_id_of(message)])]
    write_po(body, catalogue, width=100, omit_header=True)
    header = HEADER.format(language=path.stem, plural_forms=catalogue.plural_forms)
    return (header + body.getvalue().decode()).rstrip() + "\n"


def translation_faults(path: Path) -> Iterator[str]:
    """Each translated entry has its English above it, as that was when it was translated."""
    english = entries(path.with_stem(ENGLISH))
    wanted = {id for id in english if not id.startswith(_ENGLISH_ONLY)}
    own = entries(path) if path.exists() else {}
    yield from (f"missing: {id}" for id in sorted(wanted - own.keys()))
    yield from (f"not in English: {id}" for id in sorted(own.keys() - wanted))
    for message in read(path) if own else ():
        if (id := _id_of(message)) in wanted:
            if "".join("".join(message.auto_comments).split()) != "".join(
                _source(english[id]).split()
            ):
                yield f"stale: {id}"
            if _parts(own[id]) != _parts(english[id]):
                yield f"other fields: {id}"
            if not all(own[id]) and id not in _MAY_BE_EMPTY:
                yield f"empty: {id}"


def _id_of(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def _source(forms: tuple[str, ...]) -> str:
    return " | ".join(forms).replace("\n", " ")


def _parts(forms: tuple[str, ...]) -> set[str]:
    """The fields that the code fills in. Each language may use the terms as it needs."""
    names = {name.lower() for name in FIELD.findall(" ".join(forms))}
    return {name for name in names if not has_entry(f"term.{name}")}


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
    chosen = [Path(name) for name in sys.argv[1:] if name != "--translated"]
    every = [path.with_stem(language) for path in catalogue_files() for language in LANGUAGES]
    for path in chosen or every:
        if path.exists():
            text = laid_out(path, is_newly_translated="--translated" in sys.argv)
            path.write_text(text, encoding="utf-8")
        for fault in translation_faults(path) if path.stem != ENGLISH else ():
            print(f"{path.stem}, {fault}")
    ours = tuple({f"{id.partition('.')[0]}." for path in chosen for id in entries(path)}) or ""
    for kind, ids in zip(("missing", "unused"), missing_and_unused(), strict=True):
        for id in sorted(ids):
            if id.startswith(ours):
                print(f"{kind}: {id}")
