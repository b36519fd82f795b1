"""What a screen can be told. By default it ignores everything."""

from collections.abc import Callable, Mapping

from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.formats.reading import Reading
from tapa_engine.marking.shading import Shading
from tapa_engine.marking.strokes import Point
from tapa_engine.play.keys import Key

Action = Callable[..., object]


class Screen:
    name = "loading"
    """The page shows the controls whose `data-screens` lists this."""

    marking: Shading

    @property
    def puzzle(self) -> Puzzle:
        return self.marking.puzzle

    @property
    def marks(self) -> Marks:
        return Marks()

    def actions(self) -> Mapping[str, Action]:
        """What its buttons do, by their `data-action`."""
        return {}

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def refresh(self) -> None:
        """Draw the present state."""

    def press(self, point: Point, *, secondary: bool) -> None: ...

    def drag(self, point: Point) -> None: ...

    def release(self) -> None: ...

    def cancel(self) -> None: ...

    def key(self, key: Key) -> bool:
        """Whether the key was used."""
        return False

    def receive(self, reading: Reading) -> bool:
        """Whether the screen has its own use for an opened puzzle. If not, it is played."""
        return False

    def tick(self) -> None:
        """A second has passed with the page in view."""
