"""The player's games, as the gallery and My games offer them."""

from collections.abc import Callable

from tapa_engine.session.session import Session
from tapa_engine.storage.records import put_back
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


def remove_game(session: Session, key: str) -> Callable[[], None]:
    """Gives the way to undo it. A win stays on record."""
    store, was_current = session.desk.store, key == session.game.key
    session.save()
    text = store.get(key)
    store.remove(key)
    if was_current:
        session.game.key = ""
        # A daily that came later, from the worker, would close the dialog that offers the undo.
        session.play_daily(session.game.puzzle.genre, at_once=True)

    def undo() -> None:
        if text:
            if (again := session.desk.saved_games.open(key)) and not again.is_begun:
                store.remove(key)
            put_back(store, key, text)
            session.storage_changed(key)
            if was_current:
                session.resume(key)

    return undo
