"""Dates in words."""

from datetime import date

from tapa_engine.words.say import Say, Text


def month_and_year(day: date) -> Say:
    return Say("words.month-and-year", month=Say(f"words.month.{day.month}"), year=day.year)


def full_date(day: date) -> Say:
    month = Say(f"words.month.{day.month}")
    return Say("words.full-date", day=day.day, month=month, year=day.year)


def short_date(stored: str, today: date) -> Text:
    """A stored date as "25 Dec", with its year if that is not this one."""
    try:
        day = date.fromisoformat(stored)
    except ValueError:
        return stored
    id = "words.short-date" if day.year == today.year else "words.short-date-with-year"
    return Say(id, day=day.day, month=Say(f"words.short-month.{day.month}"), year=day.year)


def weekdays() -> list[Say]:
    """Their short names, from Monday."""
    return [Say(f"words.weekday.{number}") for number in range(1, 8)]
