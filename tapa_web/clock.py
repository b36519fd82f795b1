"""The player's local time, as the browser has it."""

from datetime import date, datetime

from pyscript import window


def now() -> datetime:
    time = window.Date.new()
    day = time.getFullYear(), time.getMonth() + 1, time.getDate()
    return datetime(*day, time.getHours(), time.getMinutes(), time.getSeconds())


def today() -> date:
    return now().date()


def spoken_date(day: str) -> str:
    """Like 25 Dec, with the year if it is not this one."""
    try:
        when = date.fromisoformat(day)
    except ValueError:
        return day
    return f"{when.day} {when:%b}" + ("" if when.year == today().year else f" {when.year}")
