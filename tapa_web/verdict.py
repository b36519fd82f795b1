"""Tells a setter how many answers a draft has, as the worker finds out."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.links import link_query
from tapa_engine.rules.wording import counted
from tapa_web.worker_client import JobError

if TYPE_CHECKING:
    from tapa_web.app import App


async def report(app: "App", puzzle: Puzzle, retry: Callable[[], None]) -> None:
    try:
        # The count comes at once; the grade or the open cells can take much longer.
        query = link_query(puzzle)
        answers = await app.worker.run("count", query=query)
        if not answers:
            app.status.say("No answer. The clues contradict each other.", tone="wrong")
            return
        verdict, tone = ("One answer.", "right") if answers == 1 else ("Several answers.", "hint")
        app.status.say(verdict, tone=tone)
        review = await app.worker.run("review", query=query)
    except JobError as error:
        app.status.say(str(error), tone="wrong", offers=[("Retry", retry)])
        return
    cells = tuple((row, col) for row, col in review["open"])
    app.board.highlight(open=cells)
    app.status.append_note(
        f"Still open: the {counted(len(cells), 'hatched cell')}."
        if cells
        else f"Its grade is {review['grade']}."
    )
