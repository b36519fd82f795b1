"""The player's games, as the gallery and My games offer them."""

from tapa_engine.session.session import Session
from tapa_engine.storage.removals import Removal, remove, restore
from tapa_engine.storage.results import results
from tapa_engine.wording import listed


def standings(session: Session) -> dict[str, str]:
    """A word on today's state, for each genre that has one."""
    desk, won = session.desk, dict[str, list[str]]()
    for win in results(desk.store):
        if win.day == str(desk.today):
            won.setdefault(win.genre, []).append(win.difficulty)
    order = ["easy", "medium", "hard"]
    said = {
        genre: f"✓ Today's {listed([grade for grade in order if grade in grades] or grades)} solved"
        for genre, grades in won.items()
    }
    for genre in {g.genre for g in desk.saved_games.listed() if g.is_begun and not g.solved}:
        said[genre] = " · ".join(filter(None, ("Resume your game", said.get(genre))))
    return said


class Shelf:
    """Removes games and restores them. A win stays on record."""

    def __init__(self, session: Session) -> None:
        self._session, self._desk = session, session.desk
        self._left_the_board: set[Removal] = set()

    def remove(self, key: str) -> Removal | None:
        session, desk = self._session, self._desk
        session.save()
        removal = remove(desk.store, key, desk.platform.now())
        if removal and key == session.game.key:
            self._left_the_board.add(removal)
            session.game.key = ""
            # A daily that came later, from the worker, would close the dialog that offers the undo.
            with desk.platform.keeping_dialog():
                session.play_daily(session.game.puzzle.genre, at_once=True)
        session.storage_changed()
        return removal

    def restore(self, removal: Removal) -> None:
        session, desk = self._session, self._desk
        if desk.store.get(removal.name) is None:
            return
        if (since := desk.saved_games.open(removal.key)) and not since.is_begun:
            desk.store.remove(removal.key)
        key = restore(desk.store, removal)
        session.storage_changed()
        if key and removal in self._left_the_board:
            with desk.platform.keeping_dialog():
                session.resume(removal.key)
