"""The address of what is on screen. Reload, Back and a second tab go by it alone."""

import re
from typing import NamedTuple

PLAY_TEST = "editor/test/"
SCREENS = ("drill", "editor", "enter/", "lesson", "review", "tutorial", "walk")
_STEP = re.compile(r"^(walk|review)/[0-9]+")


class Address(NamedTuple):
    """`?QUERY#SCREEN+DIALOG`, where each part may be empty."""

    query: str = ""
    screen: str = ""
    dialog: str = ""

    @classmethod
    def of(cls, text: str) -> "Address":
        """
        >>> Address.of("?lits#editor+share")
        Address(query='lits', screen='editor', dialog='share')
        """
        query, _, fragment = text.removeprefix("?").partition("#")
        if not fragment.startswith(SCREENS):
            return cls(query, "", fragment)
        screen, _, dialog = fragment.partition("+")
        return cls(query, screen, dialog)

    def __str__(self) -> str:
        query = f"?{self.query}" if self.query else ""
        return f"{query}#{self.fragment}" if self.fragment else query

    @property
    def fragment(self) -> str:
        return "+".join(part for part in (self.screen, self.dialog) if part)

    @property
    def names_a_puzzle(self) -> bool:
        """Whether the query is ours to judge. Sites add tracking parameters to a plain address."""
        first = self.query.partition("&")[0]
        return bool(first) and (
            "=" not in first or "/" in self.query or "%2f" in self.query.lower()
        )

    @property
    def version(self) -> int:
        """Which of the stored versions of its game it means."""
        found = re.search(r"&version=([0-9]{1,3})\b", self.query)
        return int(found[1]) if found else 0

    def is_same_place(self, other: "Address") -> bool:
        """Whether the two differ at most in the step of a walk-through."""
        screens = {_STEP.sub(r"\1", each.screen) for each in (self, other)}
        return len(screens) == 1 and self.dialog == other.dialog

    def takes_the_place_of(self, other: "Address") -> bool:
        """Whether it follows another screen, and does not open over it.

        One lesson, drill or draft follows another, so that Back leaves them all. So does the screen
        that a play-test or a walk-through came from.
        """
        if self.dialog or other.dialog or not self.screen:
            return False
        if self.screen.startswith(PLAY_TEST):
            return other.screen.endswith(self.screen)
        kind = self.screen.partition("/")[0]
        return kind in ("drill", "lesson", "editor", "enter") and kind in other.screen.split("/")
