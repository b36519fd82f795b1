"""The calendar of dailies, with streaks and times."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.board.size import Size
from tapa_engine.difficulty import EASY, Difficulty, grade_name, graded
from tapa_engine.genre import Genre
from tapa_engine.registry import Registry
from tapa_engine.storage.records import Store
from tapa_engine.storage.results import Result, clock, results, streaks, times
from tapa_engine.words.dates import full_date, month_and_year, weekdays
from tapa_engine.words.say import Say, phrases, sentences
from tapa_web.dialogs.frame import Frame, row
from tapa_web.platform.dom import flag, make


class Calendar(NamedTuple):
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
                Say("page.daily-kind", grade=grade_name(level), size=str(Size(side, side))),
                partial(self.show, month, level),
                id=f"daily-{level}",
                aria_pressed=flag(level is grade),
            )
            for level, side in self.genre.making.dailies.items()
        )
        self.frame.show(
            Say("page.play"),
            row(*grades),
            self._month_chooser(first, grade),
            self._calendar(first, grade, wins),
            make(
                "p",
                sentences(Say("page.streak", count=current), Say("page.longest", count=longest)),
            ),
            make(
                "p",
                Say("page.what-a-streak-is"),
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
                "‹",
                partial(self.show, earlier, grade),
                id="earlier",
                aria_label=Say("page.previous-month"),
            ),
            make("h3", month_and_year(first)),
            button(
                "›",
                partial(self.show, later, grade),
                id="later",
                aria_label=Say("page.next-month"),
                aria_disabled=flag(later.replace(day=1) > self.today()),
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
                aria_label=phrases(
                    full_date(day), Say("page.solved") if str(day) in solved else ""
                ),
                id=f"day-{day}",
                aria_current="date" if day == today else None,
                class_="solved" if str(day) in solved else None,
                disabled=day > today,
            )
            for day in days
            if day.month == first.month
        )
        heads = (make("span", name, aria_hidden="true") for name in weekdays())
        gaps = (make("span") for _ in range(first.weekday()))
        return make("div", *heads, *gaps, *buttons, class_="calendar")

    def _times(self, wins: list[Result]) -> list[Element]:
        if not wins:
            return []
        columns = ("puzzle", "solved", "best", "median")
        rows = [make("tr", *(make("th", Say(f"page.times.{name}")) for name in columns))]
        for kind in times(wins):
            genre, size = self.genres.title_of(kind.genre), str(Size(kind.rows, kind.cols))
            name = graded(Say("words.genre-and-size", genre=genre, size=size), kind.difficulty)
            cells = name, kind.solved, clock(kind.best), clock(kind.median)
            rows.append(make("tr", *(make("td", text) for text in cells)))
        return [make("h3", Say("page.your-times")), make("table", *rows)]
