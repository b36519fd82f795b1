"""One short file for each rule set. Only this index is loaded until one is asked for."""

NAMES: dict[str, tuple[str, ...]] = {
    "tapa": ("Tapa",),
}
"""Each id, which is also its module's name, with the genre's name and then its aliases."""
