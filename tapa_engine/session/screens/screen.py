"""What a screen can be told and asked. By default it ignores its input."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

from tapa_engine.board.grid import lowest
from tapa_engine.explain.steps import Step
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point
from tapa_engine.play.keys import Key
from tapa_engine.session.desk import Desk
from tapa_engine.session.view import Controls, Highlight, Message, Picture
from tapa_engine.tasks import Running

Commands = Mapping[str, Callable[..., object]]


class Screen(ABC):
    name: str

    def __init__(self, desk: Desk, problem: Problem) -> None:
        self.desk, self.messages = desk, desk.messages
        self.problem = problem
        self.highlight = Highlight()
        self.tasks: dict[str, Running[Any]] = {}
        """They run only while the screen shows. A new one replaces any older one of its name."""

    @abstractmethod
    def picture(self) -> Picture: ...

    @abstractmethod
    def controls(self) -> Controls: ...

    def commands(self) -> Commands:
        """What its buttons and inputs do."""
        return {}

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def press(self, point: Point, *, secondary: bool) -> None: ...

    def drag(self, point: Point) -> None: ...

    def release(self) -> None: ...

    def cancel(self) -> None: ...

    def key(self, key: Key) -> bool:
        """Whether the key was used."""
        return False

    def receive(self, problem: Problem) -> bool:
        """Whether the screen has its own use for an opened puzzle. If not, it is played."""
        return False

    def tick(self) -> None:
        """A second has passed with the board in view."""

    def explain(self, step: Step, footer: str = "") -> None:
        self.highlight = step_highlight(self.problem, step)
        chain = tuple(link.text for link in step.chain)
        self.messages.say(Message(step.text, f"{step.technique}.", "hint", chain, footer))


def step_highlight(problem: Problem, step: Step) -> Highlight:
    grid, decided = problem.grid, step.decided.on | step.decided.off
    cells = {
        "to-shade": step.shaded,
        "to-dot": step.cleared,
        "about": step.clues,
        "basis": step.basis,
        "if-shade": [cell for link in step.chain for cell in link.shaded],
        "if-dot": [cell for link in step.chain for cell in link.cleared],
    }
    return Highlight(
        {name: grid.mask(members) for name, members in cells.items()},
        {at: n for n, link in enumerate(step.chain, 1) for at in link.shaded + link.cleared},
        problem.marking.figures(step.decided, solved=False) if decided > grid.cells else "",
        grid.cell(lowest(decided)),
    )
