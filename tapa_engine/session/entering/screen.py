"""Typing a puzzle in, or correcting what was read from a picture."""

from collections.abc import Callable, Sequence
from functools import partial

from tapa_engine.board.directions import STEPS
from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Marks, Place, Puzzle
from tapa_engine.board.rooms import number_cell, room_of
from tapa_engine.drawing.furniture import drawn_at
from tapa_engine.editor.carrying import fitting
from tapa_engine.editor.editor import Editor
from tapa_engine.editor.edits import positions, typed
from tapa_engine.editor.review import Verdict, impossible_clues
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.grid_text import write_grid_text
from tapa_engine.formats.links import link_query
from tapa_engine.formats.reading import Reading, read
from tapa_engine.formats.transcripts import Backdrop, Doubt
from tapa_engine.genre import title_of
from tapa_engine.marking.strokes import Point, centre
from tapa_engine.notation.glyphs import CELL, at_cell, glyph
from tapa_engine.play.keys import Key
from tapa_engine.session.background.jobs import Identify
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.commands import Action, Command
from tapa_engine.session.entering.checking import FindSuspects, Suspects, verdict_on
from tapa_engine.session.messages import Messages, Offer, Topic
from tapa_engine.session.setting.drawing import DrawingScreen
from tapa_engine.session.setting.jobs import Judge
from tapa_engine.session.setting.keeper import Drafts
from tapa_engine.session.view import Button, Controls, Message, Picture, disabled
from tapa_engine.storage.drafts import ENTRIES
from tapa_engine.words.say import Say, Text, labels, quoted, sentences

_VERDICT, _OTHERS = "entry", "entry's genres"
_RING = 0.38
"""The radius of the ring on a doubtful wall, in cells."""


class EntryScreen(DrawingScreen):
    name = "enter"

    def __init__(
        self,
        editor: Editor,
        drafts: Drafts,
        messages: Messages,
        worker: Worker,
        play: Callable[[Reading], None],
    ) -> None:
        super().__init__(editor, drafts, messages)
        self._worker, self._play = worker, play
        self._typed: tuple[Cell, str] | None = None
        """The last clue that was typed, with its place."""
        self._is_joining = self._hides_reading = False
        self._suspects, self._broken = Suspects(), 0
        self.doubts: tuple[Doubt, ...] = ()
        self.backdrop: Backdrop | None = None
        self._offers: Sequence[Offer] = ()
        """What else can be done with the picture."""
        self._backdrop_fits = self.problem.grid

    @property
    def address(self) -> str:
        return f"enter/{self.draft.key.removeprefix(ENTRIES)}"

    def take(
        self,
        puzzle: Puzzle,
        marks: Marks,
        doubts: tuple[Doubt, ...] = (),
        backdrop: Backdrop | None = None,
        offers: Sequence[Offer] = (),
    ) -> None:
        """Put another puzzle in the place of this one. Undo brings this one back."""
        self.doubts, self.backdrop, self._backdrop_fits = doubts, backdrop, puzzle.grid
        self._offers = offers
        self._edit(self._editor.become, puzzle, marks)
        self._move_to(self._places()[0])
        self._givens_changed()

    def enter(self) -> None:
        super().enter()
        self._move_to(self._places()[0])

    def leave(self) -> None:
        self._worker.cancel(_VERDICT)
        self._worker.cancel(_OTHERS)

    def do(self, command: Command) -> None:
        match command:
            case Action.SKIP:
                self._move_on(1)
            case Action.JOIN:
                self._is_joining = bool(self._typed) and not self._is_joining
            case Action.SHOW_READING:
                self._hides_reading = not self._hides_reading
            case Action.PLAY_ENTRY:
                self._play_as(self.draft.genre.id)
            case _:
                super().do(command)

    def key(self, key: Key) -> bool:
        if self._pencil or key.control:
            return super().key(key)
        if key.name in (" ", "-", "."):
            self._move_on(1)
        elif key.name in ("+", ","):
            self.do(Action.JOIN)
        elif key.name == "Enter" and (doubt := self._doubt_at(centre(self.cursor), or_beside=True)):
            self._correct(doubt)
        elif key.name == "Backspace" and self._clue_here() is None:
            self._move_on(-1)
            self._erase()
        else:
            return super().key(key)
        return True

    def press(self, point: Point, *, secondary: bool) -> None:
        if not (self._pencil or secondary) and (doubt := self._doubt_at(point)):
            self._move_to(doubt.cell)
            self._correct(doubt)
        else:
            super().press(point, secondary=secondary)

    def picture(self) -> Picture:
        plain, place = super().picture(), self._notation.place
        rings = [
            at_cell(drawn_at(at, place), glyph("ring"), "conflict") for at in self._suspects.clues
        ]
        for doubt in self.doubts if self._shows_picture else ():
            down, across = (CELL * share for share in _middle_of(doubt))
            radius = CELL * (_RING if doubt.side else 0.5)
            rings.append(f'<circle class="doubt" cx="{across}" cy="{down}" r="{radius}"/>')
        return plain._replace(
            broken=self._broken,
            classes={**plain.classes, "open": self._suspects.cells},
            drawing="".join(rings),
            backdrop=self.backdrop if self._shows_picture else None,
            hides_reading=self._shows_picture and self._hides_reading,
        )

    def controls(self) -> Controls:
        puzzle = self.draft.puzzle
        controls = self.drawing_controls(
            labels(Say("session.entry.caption"), str(self.problem.size)),
            Button(Say("session.entry.skip"), Action.SKIP, kind="word"),
            Button(Say("session.entry.join"), Action.JOIN, pressed=self._is_joining, kind="word"),
        )
        fields = {"rows": puzzle.rows, "cols": puzzle.cols, "enter-as": puzzle.genre}
        return controls._replace(
            disabled=controls.disabled | disabled({Action.SHOW_READING: self._shows_picture}),
            fields={name: str(value) for name, value in fields.items()},
        )

    @property
    def _shows_picture(self) -> bool:
        return self.backdrop is not None and self._backdrop_fits is self.problem.grid

    def _places(self) -> list[Cell]:
        """Where the cursor stops, in reading order."""
        puzzle, place = self.draft.puzzle, self._notation.place
        if place is Place.ROOM:
            return [number_cell(puzzle.grid, room) for room in puzzle.rooms]
        for_clues = [cell for line in place.lines(puzzle.rows, puzzle.cols) for cell in line]
        return for_clues or positions(self._notation, puzzle)

    def _place_here(self) -> Cell:
        puzzle = self.draft.puzzle
        if self._notation.place is Place.ROOM:
            return number_cell(puzzle.grid, room_of(puzzle.rooms, puzzle.grid.bit(*self.cursor)))
        return self._position

    def _clue_here(self) -> Clue | None:
        return dict(self.draft.puzzle.clues).get(self._place_here())

    def _move_on(self, step: int) -> None:
        places, here = self._places(), self._place_here()
        number = places.index(here) + step if here in places else 0
        self._move_to(places[max(0, min(number, len(places) - 1))])

    def _move_to(self, position: Cell) -> None:
        super()._move_to(position)
        self._is_joining = self._hides_reading = False

    def _type(self, sign: str) -> None:
        """Each sign is a clue, unless Join came before it. An arrow always joins its number."""
        is_an_arrow = self._notation.arrows and sign.isalpha()
        joined = self._typed if self._is_joining or is_an_arrow else None
        place, token = (joined[0], joined[1] + sign) if joined else (self._position, sign)
        self._is_joining = False
        if not (clue := typed(self._notation, self.draft.puzzle, place, token)):
            self.messages.add(Say("session.entry.no-such-clue", token=quoted(token)))
            return
        self.doubts = tuple(doubt for doubt in self.doubts if doubt.side or doubt.cell != place)
        self._edit(self._editor.place, place, clue)
        self._typed = place, token
        if not joined:
            self._move_on(1)

    def _doubt_at(self, point: Point, *, or_beside: bool = False) -> Doubt | None:
        def distance(doubt: Doubt) -> float:
            return max(abs(a - b) for a, b in zip(_middle_of(doubt), point, strict=True))

        doubt = min(self.doubts if self._shows_picture else (), key=distance, default=None)
        reach = _RING if doubt and doubt.side and not or_beside else 0.5
        return doubt if doubt and distance(doubt) <= reach else None

    def _correct(self, doubt: Doubt) -> None:
        """Give a doubtful place its next reading."""
        if doubt.side:
            self._edit(self._editor.toggle_wall, doubt.cell, doubt.side)
        else:
            now = self._clue_here()
            number = doubt.clues.index(now) + 1 if now in doubt.clues else 0
            self._edit(self._editor.place, doubt.cell, doubt.clues[number % len(doubt.clues)])

    def _givens_changed(self) -> None:
        self.leave()
        self._hides_reading = False
        self.messages.withdraw(Topic.VARIANTS)
        self.messages.stand(Topic.WAY_BACK, "", *self._offers)
        puzzle, self._suspects = self.draft.puzzle, Suspects()
        self._broken, fault = impossible_clues(self.problem)
        if not (puzzle.clues or any(puzzle.walls)):
            self._broken = 0
            self.messages.say(self._advice())
        elif self._broken:
            self.messages.say(Message(fault, tone="wrong", footer=self._advice()))
            self._look_for_other_genres()
        else:
            self.messages.say(Message(Say("editor.checking"), footer=self._advice()))
            self._worker.start(
                _VERDICT, Judge(puzzle, False), self._counted, self.messages.complain
            )

    def _counted(self, verdict: Verdict) -> None:
        def tell(suspects: Suspects) -> None:
            self._suspects = suspects
            self.messages.say(verdict_on(len(verdict.answers), suspects, self._advice()))
            if self._shows_picture or suspects.clues:
                self._look_for_other_genres()

        if len(verdict.answers) == 1:
            tell(Suspects())
        else:
            self.messages.say(verdict_on(len(verdict.answers), Suspects(), self._advice()))
            job = FindSuspects(self.draft.puzzle, verdict)
            self._worker.start(_VERDICT, job, tell, self.messages.complain)

    def _advice(self) -> Text:
        if self._shows_picture:
            doubts = Say("session.entry.doubts", count=len(self.doubts)) if self.doubts else ""
            return sentences(doubts, Say("session.entry.compare"))
        return sentences(
            Say("editor.how.rooms") if self._notation.rooms else "",
            Say("session.entry.how") if self._notation.signs else "",
            Say("session.entry.marks"),
        )

    def _look_for_other_genres(self) -> None:
        def found(genres: list[str]) -> None:
            offers: list[Offer] = [
                (Say("session.entry.play-as", genre=title_of(genre)), partial(self._play_as, genre))
                for genre in genres
                if genre != self.draft.genre.id
            ]
            if offers:
                self.messages.stand(
                    Topic.VARIANTS, Say("session.variants-fit", count=len(offers)), *offers
                )

        self._worker.start(_OTHERS, Identify(self._unnamed_grid()), found, lambda _: None)

    def as_genre(self, genre: str) -> Reading:
        """The same givens under a rule set, with the marks that it can hold."""
        problem = read(self._unnamed_grid(), self._genres, genre).problem
        is_marked_alike = problem.marking.tools == self.problem.marking.tools
        return Reading(
            problem, fitting(self.draft.shading, problem) if is_marked_alike else Marks()
        )

    def _unnamed_grid(self) -> str:
        return write_grid_text(self.problem).partition("\n")[2]

    def _play_as(self, genre: str) -> None:
        try:
            reading = self.as_genre(genre)
            read(f"?{link_query(reading.problem)}", self._genres)  # A game is saved as its link.
        except PuzzleError as error:
            self.messages.complain(sentences(error.said, Say("editor.mend-that-first")))
        else:
            self._play(reading)


def _middle_of(doubt: Doubt) -> Point:
    down, across = STEPS.get(doubt.side, (0, 0))
    return doubt.cell[0] + (1 + down) / 2, doubt.cell[1] + (1 + across) / 2
