"""The calendar of dailies, with streaks and times."""

from datetime import date, timedelta
from typing import TYPE_CHECKING

from tapa_engine.difficulty import Difficulty
from tapa_engine.genre import genre_name
from tapa_engine.play.results import Result, clock, results, streaks, times
from tapa_engine.rules.wording import counted
from tapa_web.clock import today
from tapa_web.dialogs.dialog import open_dialog, row
from tapa_web.dom import Element, button, make

if TYPE_CHECKING:
    from tapa_web.app import App

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def show(app: "App", month: date | None = None, grade: Difficulty | None = None) -> None:
    genre, wins = app.genre, results(app.store)
    first = (month or today()).replace(day=1)
    chosen = grade or next(iter(genre.dailies))
    app.actions |= {
        "daily-grade": lambda name: show(app, first, Difficulty(name)),
        "daily-month": lambda day: show(app, min(date.fromisoformat(day), today()), chosen),
        "daily": lambda day: app.maker.daily(date.fromisoformat(day), chosen, genre.id),
    }
    solved = {win.day for win in wins if (win.genre, win.difficulty) == (genre.id, chosen)}
    current, longest = streaks(wins, today())
    grades = (
        button(
            f"{level.capitalize()} {side}×{side}",
            "daily-grade",
            level,
            id=f"daily-{level}",
            aria_pressed=str(level is chosen).lower(),
        )
        for level, side in genre.dailies.items()
    )
    open_dialog(
        "Dailies",
        row(*grades),
        _month_chooser(first),
        _calendar(first, solved),
        make("p", f"Streak: {counted(current, 'day')}. Longest: {counted(longest, 'day')}."),
        make("p", "A streak counts the days on which you solved that day's daily.", class_="quiet"),
        *_times(wins),
    )


def _month_chooser(first: date) -> Element:
    later = first + timedelta(31)
    return make(
        "div",
        button("‹", "daily-month", first - timedelta(1), id="earlier", aria_label="Previous month"),
        make("h3", f"{first:%B %Y}"),
        button(
            "›",
            "daily-month",
            later,
            id="later",
            aria_label="Next month",
            aria_disabled=str(later.replace(day=1) > today()).lower(),
        ),
        class_="month",
    )


def _calendar(first: date, solved: set[str]) -> Element:
    days = (first + timedelta(offset) for offset in range(31))
    buttons = (
        button(
            str(day.day),
            "daily",
            day,
            aria_label=f"{day.day} {day:%B %Y}" + (", solved" if str(day) in solved else ""),
            aria_current="date" if day == today() else None,
            class_="solved" if str(day) in solved else None,
            disabled=day > today(),
        )
        for day in days
        if day.month == first.month
    )
    heads = (make("span", name, aria_hidden="true") for name in _WEEKDAYS)
    gaps = (make("span") for _ in range(first.weekday()))
    return make("div", *heads, *gaps, *buttons, class_="calendar")


def _times(wins: list[Result]) -> list[Element]:
    if not wins:
        return []
    head = make("tr", *(make("th", name) for name in ("Puzzle", "Solved", "Best", "Median")))
    rows = (
        make(
            "tr",
            make("td", f"{genre_name(kind.genre)} {kind.rows}×{kind.cols} {kind.difficulty}"),
            *(
                make("td", text)
                for text in (str(kind.solved), clock(kind.best), clock(kind.median))
            ),
        )
        for kind in times(wins)
    )
    return [make("h3", "Your times"), make("table", head, *rows)]
