"""How a Penpa+ link that was written here names its rule set.

Its rules end in a line with the rule set's id and a checksum of their words. So we may reword
them, while a link whose rules a setter has added to is no longer taken for ours.
"""

import zlib

from tapa_engine.genre import Genre
from tapa_engine.registry import Registry
from tapa_engine.words.reader import written

_UNSIGNED = """
5930ed43 e157eba8 26d8a3b9 a4e09547 320afa40 06b734e4 cef30dcc 6412c5a3 b1a53a02 1140b963
96609992 f7bf73f1 b9fbbd53 b0491d8f 3cd2f2e7 3576e8cc d1b19345 3f484a60 3258d59f 676f6c10
9876153d 4ae9e68e 9b35bba1 483bc071 f593bb03 a2be5262 5c02ac72 2c335323 0b30a735 e8a65630
3036bbfa 56ff8c28 25ae62a6 4c96ca41 77082c89 2fb78393 b1177d0c ddcdef7d 05e6cf05 10235036
18f635ab 1940d353 60cf1853 8c6eb7bb 55bb856e
""".split()  # noqa: SIM905
"""The checksums of the rules in links that have no such line. Their first line is the name."""


def plain_name(genre: Genre) -> str:
    """Penpa+ would show an ampersand in a title as `&amp;`."""
    return genre.name.replace("&", " and ")


def signed_rules(genre: Genre) -> str:
    rules = "\n".join((f"{plain_name(genre)}.", *map(written, genre.guide.rules)))
    return f"{rules}\n[{genre.id} {_checksum(rules)}]"


def signed_genre(rules: str, genres: Registry) -> str | None:
    """The rule set of a link that was written here."""
    if _checksum(rules) in _UNSIGNED:
        return genres.id_of(rules.partition("\n")[0])
    words, _, signature = rules.rpartition("\n")
    identifier, _, checksum = signature.strip("[]").partition(" ")
    return identifier if identifier in genres.names and checksum == _checksum(words) else None


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
