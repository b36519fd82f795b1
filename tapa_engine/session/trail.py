"""The browser's history, kept in step with the address of what is on screen."""

from typing import Protocol

from tapa_engine.session.address import Address

LONGEST_QUERY = 4000
"""Hosts refuse much longer addresses. Such a puzzle is found again by its entry's state."""
_PLAIN = "plain"


class BrowserHistory(Protocol):
    def shown(self) -> str:
        """The query and the fragment in the address bar."""

    def state(self) -> str:
        """What was last written with the present entry."""

    def write(self, state: str, address: str, *, replace: bool) -> None: ...

    def go_back(self, entries: int) -> None:
        """It takes effect later, and `Trail.arrived` is then called."""


class Trail:
    """A game has an entry in the history, and so has each screen and dialog that is open over it.

    To return to one of those goes back to its entry, so that none is left to trip over. An entry's
    state holds the game's query and all that is open, separated by spaces. The address bar may
    say less: the puzzle that the plain address opened keeps it, since that is what people bookmark.
    """

    def __init__(self, history: BrowserHistory) -> None:
        self._history = history
        self._open: list[Address] = []
        """The entries of the present game, the present one last."""
        self._is_plain = False
        self._is_going_back = False
        self._read()

    @property
    def here(self) -> Address:
        return self._open[-1]

    @property
    def is_front_page(self) -> bool:
        """Whether the address bar names no puzzle and no screen."""
        return self._is_plain and not self.here.screen

    def follow(self, address: Address) -> None:
        """The player is now here."""
        old = self.here
        if address == old or self._is_going_back:
            return
        if address.query != old.query:
            self._open, self._is_plain = [address], False
            self._write(replace=bool(old.dialog))
            return
        depth = self._depth_of(address)
        if depth == len(self._open):
            self._open.append(address)
            self._write(replace=False)
        elif depth == len(self._open) - 1:
            self.settle(address)
        else:
            self._is_going_back = True
            self._history.go_back(len(self._open) - 1 - depth)
            self._open[depth:] = [address]

    def arrived(self) -> Address | None:
        """The browser has gone to another entry. Say where the page must follow, if anywhere."""
        if self._is_going_back:
            self._is_going_back = False
            self._write(replace=True)
            return None
        before, was_plain = self._open, self._is_plain
        self._read()
        if not self._history.state() and self.here.query in ("", before[-1].query):
            # The player has edited the fragment.
            self._open = [*before, self.here._replace(query=before[-1].query)]
            self._is_plain = was_plain
        return self.here

    def settle(self, address: Address) -> None:
        """The page has followed the present entry as far as it could."""
        self._open[-1] = address
        self._open = [each._replace(query=address.query) for each in self._open]
        self._write(replace=True)

    def _depth_of(self, address: Address) -> int:
        """The entry that an address of the present game should have, which may be a new one."""
        old, top = self.here, len(self._open) - 1
        for depth, each in enumerate(self._open):
            if each.is_same_place(address):
                return depth
        if not (address.screen or address.dialog):
            return 0
        if old.dialog:
            below = self._open[top - 1] if top else old
            return top - 1 if top and address.takes_the_place_of(below) else top
        return top if address.takes_the_place_of(old) else top + 1

    def _read(self) -> None:
        shown = Address.of(self._history.shown())
        match self._history.state().split(" "):
            case ["trail", kind, query, *fragments] if fragments:
                self._open = [Address.of(f"?{query}#{fragment}") for fragment in fragments]
                self._is_plain = kind == _PLAIN
            case _:
                self._open, self._is_plain = [shown], not shown.names_a_puzzle

    def _write(self, *, replace: bool) -> None:
        here = self.here
        is_hidden = self.is_front_page or len(here.query) > LONGEST_QUERY
        shown = here._replace(query="") if is_hidden else here
        kind = _PLAIN if self._is_plain else "named"
        state = " ".join(["trail", kind, here.query, *(each.fragment for each in self._open)])
        self._history.write(state, str(shown), replace=replace)
