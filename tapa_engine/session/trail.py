"""Addresses, and the browser's history of them."""

from typing import NamedTuple, Protocol

PLAY_TEST = "editor/test/"
SCREENS = ("editor", "lesson", "review", "walk")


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
        query, _, rest = text.removeprefix("?").partition("#")
        screen, _, dialog = rest.partition("+") if rest.startswith(SCREENS) else ("", "", rest)
        return cls(query, screen, dialog)

    def __str__(self) -> str:
        rest = "+".join(filter(None, self[1:]))
        return f"?{self.query}" * bool(self.query) + f"#{rest}" * bool(rest)


class BrowserHistory(Protocol):
    def state(self) -> str:
        """What was last written with the present entry."""

    def write(self, state: str, address: str, *, replace: bool) -> None: ...

    def back(self) -> None:
        """It takes effect later, and `Trail.arrived` is then called."""


LONGEST_QUERY = 4000
"""Hosts refuse much longer addresses. Such a puzzle is found again as the last game."""


class Trail:
    """An entry's state is its whole address and the one before it, which the address bar may not
    show: the puzzle that a plain address opened keeps that one, for it is what people bookmark.
    """

    def __init__(self, history: BrowserHistory, here: Address, *, is_plain: bool) -> None:
        self._history, self._here = history, here
        self._front_page = here.query if is_plain else ""
        self._before = history.state().partition(" ")[2]
        self._is_going_back = False
        self._write(replace=True)

    def follow(self, address: Address) -> None:
        """The player is now here."""
        old = self._here
        if address == old or self._is_going_back:
            return
        self._here = address
        is_closing = (
            old.dialog or old.screen.startswith(PLAY_TEST) or (old.screen and not address.screen)
        )
        if is_closing and str(address) == self._before:
            self._is_going_back = True
            self._history.back()
            return
        # One lesson or draft takes the place of another, so that Back leaves them all.
        kinds = {each.screen.partition("/")[0] for each in (old, address)}
        is_alike = kinds in ({"lesson"}, {"editor"}) and not address.screen.startswith(PLAY_TEST)
        replace = bool(old.dialog or is_alike and not address.dialog)
        self._before = self._before if replace else str(old)
        self._write(replace=replace)

    def arrived(self, shown: str) -> Address | None:
        """The browser has gone to another entry. Where the page must follow, if anywhere."""
        here, _, self._before = self._history.state().partition(" ")
        was_ours, self._is_going_back = self._is_going_back, False
        if not here:  # The player has edited the address.
            self._before = str(self._here)
        old, self._here = self._here, Address.of(here or shown)
        self._here = self._here._replace(query=self._here.query or old.query)
        return None if was_ours else self._here

    def settle(self, address: Address) -> None:
        """The page has followed as far as it could."""
        self._here = address
        self._write(replace=True)

    def _write(self, *, replace: bool) -> None:
        here = self._here
        is_hidden = here.query == self._front_page or len(here.query) > LONGEST_QUERY
        shown = here._replace(query="") if is_hidden else here
        self._history.write(f"{here} {self._before}", str(shown), replace=replace)
