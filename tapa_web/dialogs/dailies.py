"""The calendar of dailies, with streaks and times."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.difficulty import EASY, Difficulty
from tapa_engine.genre import Genre
from tapa_engine.registry import Registry
from tapa_engine.storage.records import Store
from tapa_engine.storage.results import Result, clock, results, streaks, times
from tapa_engine.wording import counted
from tapa_web.dialogs.frame import Frame, row
from tapa_web.platform.dom import make

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Dailies(NamedTuple):
    frame: Frame
    genre: Genre
    genres: Registry
    store: Store
    today: Callable[[], date]
    play: Callable[[str, Difficulty, date], None]

    def show(self, month: date | None = None, grade: Difficulty = EASY) -> None:
        today, wins = self.today(), results(self.store)
        first = min(month or today, today).replace(day=1)
        current, longest = streaks(wins, today)
        grades = (
            self.frame.button(
                f"{level.capitalize()} {side}×{side}",
                partial(self.show, month, level),
                id=f"daily-{level}",
                aria_pressed=str(level is grade).lower(),
            )
            for level, side in self.genre.making.dailies.items()
        )
        self.frame.show(
            "Dailies",
            row(*grades),
            self._month_chooser(first, grade),
            self._calendar(first, grade, wins),
            make("p", f"Streak: {counted(current, 'day')}. Longest: {counted(longest, 'day')}."),
            make(
                "p",
                "A streak counts the days on which you solved that day's daily.",
                class_="quiet",
            ),
            *self._times(wins),
            refresh=partial(self.show, month, grade),
        )

    def _month_chooser(self, first: date, grade: Difficulty) -> Element:
        earlier, later, button = first - timedelta(1), first + timedelta(31), self.frame.button
        return make(
            "div",
            button(
                "‹", partial(self.show, earlier, grade), id="earlier", aria_label="Previous month"
            ),
            make("h3", f"{first:%B %Y}"),
            button(
                "›",
                partial(self.show, later, grade),
                id="later",
                aria_label="Next month",
                aria_disabled=str(later.replace(day=1) > self.today()).lower(),
            ),
            class_="month",
        )

    def _calendar(self, first: date, grade: Difficulty, wins: list[Result]) -> Element:
        today = self.today()
        solved = {win.day for win in wins if (win.genre, win.difficulty) == (self.genre.id, grade)}
        days = (first + timedelta(offset) for offset in range(31))
        buttons = (
            self.frame.button(
                str(day.day),
                partial(self.play, self.genre.id, grade, day),
                aria_label=f"{day.day} {day:%B %Y}" + (", solved" if str(day) in solved else ""),
                id=f"day-{day}",
                aria_current="date" if day == today else None,
                class_="solved" if str(day) in solved else None,
                disabled=day > today,
            )
            for day in days
            if day.month == first.month
        )
        heads = (make("span", name, aria_hidden="true") for name in _WEEKDAYS)
        gaps = (make("span") for _ in range(first.weekday()))
        return make("div", *heads, *gaps, *buttons, class_="calendar")

    def _times(self, wins: list[Result]) -> list[Element]:
        if not wins:
            return []
        rows = [make("tr", *(make("th", name) for name in ("Puzzle", "Solved", "Best", "Median")))]
        for kind in times(wins):
            name = f"{self.genres.name_of(kind.genre)} {kind.rows}×{kind.cols} {kind.difficulty}"
            cells = name, str(kind.solved), clock(kind.best), clock(kind.median)
            rows.append(make("tr", *(make("td", text) for text in cells)))
        return [make("h3", "Your times"), make("table", *rows)]
