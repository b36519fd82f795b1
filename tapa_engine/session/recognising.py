"""Finding out that a puzzle which came by a link or a file is one of today's dailies."""

from collections.abc import Callable
from functools import partial

from tapa_engine.difficulty import Difficulty
from tapa_engine.play.game import Game
from tapa_engine.session.background.jobs import Made, MakeDaily
from tapa_engine.session.desk import Desk
from tapa_engine.storage.results import credit_as_daily


def recognise_daily(desk: Desk, game: Game, changed: Callable[[str], None]) -> None:
    """Have the worker make each daily that a game could be. `changed` hears of its record."""
    genre, puzzle, today = game.problem.genre, game.puzzle, desk.today

    def compare(grade: Difficulty, made: Made) -> None:
        if made["query"] != game.plain_query or not (stored := desk.saved_games.open(game.key)):
            return
        stored.become_daily(grade, str(today))
        stored.style = made["style"]
        desk.save(stored)
        desk.saved_games.note_daily(stored)
        credit_as_daily(desk.store, stored)
        changed(game.key)

    for grade, side in genre.making.dailies.items():
        could_be = (puzzle.rows, puzzle.cols) == (side, side) and game.difficulty in (None, grade)
        if could_be and not desk.saved_games.daily(genre.id, grade, today):
            job = MakeDaily(genre.id, grade, str(today))
            name = f"recognise {grade} {game.key}"
            desk.worker.start(name, job, partial(compare, grade), lambda _: None)
