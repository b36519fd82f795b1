"""What a screen can be told and asked. By default it ignores its input."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.arguments import Argument
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point
from tapa_engine.play.keys import Key
from tapa_engine.session.commands import Command, ShowSlide, TurnSlides
from tapa_engine.session.messages import Messages, Offer
from tapa_engine.session.view import Controls, Highlight, Picture
from tapa_engine.storage.options import Options
from tapa_engine.tasks import Running
from tapa_engine.words.say import Text

if TYPE_CHECKING:
    from tapa_engine.session.slides import Slides


class Screen(ABC):
    name: str

    def __init__(self, problem: Problem, messages: Messages) -> None:
        self.problem, self.messages = problem, messages
        self.cursor: Cell = (0, 0)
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
        """Its puzzle, with any title and author."""
        return self.problem

    def shared(self) -> Problem:
        """Its puzzle, to hand on. A draft that this site would not open is an error."""
        return self.titled()

    def own_marks(self) -> Marks:
        """The marks that the player has made, as against those that are only on show."""
        return Marks()

    @abstractmethod
    def picture(self) -> Picture: ...

    @abstractmethod
    def controls(self) -> Controls: ...

    def do(self, command: Command) -> None:
        """Carry out a command, if it is one of this screen's."""
        match command:
            case ShowSlide(number):
                self._show_slide(number)
            case TurnSlides(by):
                self.turn_slides(by)

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def press(self, point: Point, *, secondary: bool) -> None: ...

    def drag(self, point: Point) -> None: ...

    def release(self) -> None: ...

    def cancel(self) -> None: ...

    def key(self, key: Key) -> bool:
        """Handle a key, and say whether it was used."""
        return False

    def storage_changed(self, key: str | None) -> None:
        """Another tab has written a key, or an import many."""

    def tick(self) -> None:
        """A second has passed with the board in view."""

    def day_changed(self) -> None: ...

    def options_changed(self, before: Options) -> None: ...

    def explain(
        self, step: Argument, footer: Text = "", *offers: Offer, marks: Marks | None = None
    ) -> None:
        """Show a step, from the marks on the board unless others are given."""
        from tapa_engine.session.slides import Slides  # Start-up would pay.

        self._slides = Slides(self.problem, marks or self.picture().marks, step, footer)
        self.highlight = self._slides.highlight
        self.messages.say(self._slides.message, *offers)

    def turn_slides(self, by: int) -> bool:
        """Go through the slides of a hint, and say whether there are any."""
        return self._slides is not None and self._show_slide(self._slides.position + by)

    def _show_slide(self, position: int) -> bool:
        if not self._slides or not self.messages.message.lines:
            return False
        self._slides.go_to(position)
        self.highlight, self.messages.message = self._slides.highlight, self._slides.message
        return True
