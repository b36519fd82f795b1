"""Pictures of Tapa's easy dailies, for the page to show before Python has started."""

import json
from datetime import date, timedelta
from functools import cache
from itertools import groupby

import tapa_engine as te
from tapa_engine.difficulty import EASY
from tapa_engine.genres import GENRES
from tapa_engine.play.game import Game, Origin
from tapa_engine.session.previews import preview
from tapa_engine.session.view import Picture
from tapa_engine.words.catalogues import ENGLISH

DAYS = 430


def first_day() -> date:
    """It may still be yesterday where a player is."""
    return (date.today() - timedelta(1)).replace(day=1)


def daily_pictures() -> dict[str, bytes]:
    """A file for each month."""
    days = (first_day() + timedelta(offset) for offset in range(DAYS))
    return {
        f"dailies-{month}.json": json.dumps({str(day): _picture(day) for day in group}).encode()
        for month, group in groupby(days, key=lambda day: f"{day:%Y-%m}")
    }


@cache
def _picture(day: date) -> dict[str, object]:
    game = Game(GENRES.problem(te.daily(day)), Origin.DAILY, EASY, str(day))
    return preview(game, Picture(game.problem), day, ENGLISH) | {"day": str(day)}
