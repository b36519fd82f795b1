"""What a screen can be told and asked. By default it ignores its input."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.steps import Step
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point
from tapa_engine.play.keys import Key
from tapa_engine.session.desk import Desk
from tapa_engine.session.messages import Offer
from tapa_engine.session.view import Controls, Highlight, Picture
from tapa_engine.tasks import Running

if TYPE_CHECKING:
    from tapa_engine.session.slides import Slides

Commands = Mapping[str, Callable[..., object]]


class Screen(ABC):
    name: str

    def __init__(self, desk: Desk, problem: Problem) -> None:
        self.desk, self.messages = desk, desk.messages
        self.problem = problem
        self.highlight = Highlight()
        self._slides: Slides | None = None
        self.tasks: dict[str, Running[Any]] = {}
        """They run only while the screen shows. A new one replaces any older one of its name."""

    @property
    def address(self) -> str:
        """Its part of the page's address, after the `#`."""
        return self.name

    @property
    def source(self) -> str:
        """The address of the screen that its puzzle belongs to."""
        return self.address

    def titled(self) -> Problem:
        """With its title and author."""
        return self.problem

    def shared(self) -> Problem:
        """The same, but a draft that this site would not open is an error."""
        return self.titled()

    def own_marks(self) -> Marks:
        """The marks that the player has made, as against those that are only on show."""
        return Marks()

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

    def storage_changed(self, key: str | None) -> None:
        """Another tab has written a key, or an import many."""

    def tick(self) -> None:
        """A second has passed with the board in view."""

    def explain(
        self, step: Step, footer: str = "", *offers: Offer, marks: Marks | None = None
    ) -> None:
        from tapa_engine.session.slides import Slides  # Start-up would pay.

        self._slides = Slides(self.problem, marks or self.picture().marks, step, footer)
        self.highlight = self._slides.highlight
        self.messages.say(self._slides.message, *offers)

    def show_slide(self, position: int, *, relative: bool = False) -> bool:
        """Whether the message is a hint that has slides."""
        slides = self._slides
        if not slides or not self.messages.notice().message.lines:
            return False
        slides.go_to(position + slides.position * relative)
        self.highlight = slides.highlight
        self.messages.reword(slides.message)
        return True
