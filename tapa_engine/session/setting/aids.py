"""What the editor says and draws about a draft, as the worker finds it out."""

from collections.abc import Callable
from functools import partial

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.naming import clue_words
from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.difficulty import grade_name
from tapa_engine.drawing.furniture import drawn_at
from tapa_engine.editor.editor import Editor
from tapa_engine.editor.edits import place_words
from tapa_engine.editor.forcing import forced
from tapa_engine.editor.review import Verdict, impossible_clues
from tapa_engine.editor.suggesting import Suggestion
from tapa_engine.editor.unfinished import as_unfinished
from tapa_engine.explain.reasoner import Inference, Reasoner
from tapa_engine.formats.reading import is_about_a_place
from tapa_engine.genre import Problem
from tapa_engine.notation.glyphs import at_cell, glyph
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.messages import Messages, Offer
from tapa_engine.session.setting import jobs
from tapa_engine.session.setting.keypad import instructions
from tapa_engine.session.setting.verdicts import no_answer, one_answer, several_answers
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Message
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say, Text, sentences

_VERDICT, _ERRAND = "verdict", "errand"


class Aids:
    def __init__(
        self, editor: Editor, messages: Messages, settings: Settings, worker: Worker
    ) -> None:
        self._editor, self._messages = editor, messages
        self._settings, self._worker = settings, worker
        self._problem = Problem(editor.genre, editor.puzzle)
        self._verdict: Verdict | None = None
        self._findings = jobs.Findings()
        self._said: tuple[Message, list[Offer]] = Message(), []
        self._is_aside = False
        """Whether the message is about something else, which news must not displace."""
        self._answer_shown: int | None = None
        self.broken = 0

    def follow(self, problem: Problem) -> None:
        """The draft has changed. A newer edit cancels the work on an older one."""
        self.stop()
        self._problem, puzzle = problem, problem.puzzle
        self._verdict, self._findings, self._answer_shown = None, jobs.Findings(), None
        self._is_aside = False
        self.broken, fault = impossible_clues(self._judged)
        if not (puzzle.clues or any(puzzle.walls)):
            first, *rest = instructions(self._editor.notation)
            self._say(Message(sentences(first, fault), footer=sentences(*rest)))
        elif self.broken or is_about_a_place(fault):
            self._say(Message(fault, Say("editor.impossible-clue"), "wrong"))
        elif fault:
            self._say(Message(fault))
        else:
            # The overlay comes at once, the verdict soon, and the rest may take much longer.
            self._say(Message(Say("editor.checking")))
            self._worker.start(_VERDICT, jobs.Force(*self._draft), self._overlaid, self._failed)

    def stop(self) -> None:
        self._worker.cancel(_VERDICT)
        self._end_errand()

    def step_aside(self) -> None:
        self._is_aside = True

    def say_again(self) -> None:
        """Repeat the verdict, if any other message has taken its place."""
        is_displaced = self._is_aside or self._messages.message != self._said[0]
        if is_displaced and not self._worker.is_busy(_ERRAND):
            self._is_aside = False
            self._say(self._said[0], *self._said[1])

    def hide_answer(self) -> None:
        if self._answer_shown is not None:
            self._show_answer(None)

    @property
    def answer(self) -> Marks | None:
        """The one of two answers that the setter has asked to see."""
        if self._verdict is None or self._answer_shown is None:
            return None
        return Marks(self._verdict.answers[self._answer_shown] & ~self._problem.model.given.on)

    def classes(self) -> dict[str, Bitboard]:
        grid, found = self._problem.grid, self._findings
        if self._verdict and self.answer:
            first, second = self._verdict.answers
            return {"basis": grid.flattened(first ^ second)}
        masks = {"open": found.still_open, "clash": found.culprits, "hardest": found.hardest_cells}
        if found.overlay and self._settings.options.forced:
            masks |= {f"by-{grade}": cells for grade, cells in found.overlay.by_grade.items()}
        on, off = self._forced
        classes = {name: grid.flattened(mask) for name, mask in masks.items() if mask}
        return classes | {"forced-shade": on & grid.cells, "forced-dot": off & grid.cells}

    def drawing(self) -> str:
        """Forced symbols, stitches, moves and bars, and a ring on each clue that is spoken of."""
        problem, on = self._problem, self._forced.on
        place, marking = problem.genre.notation.place, problem.marking
        figures = marking.figures(Marks(on), False) if on & ~problem.grid.cells else ""
        rings = {"spare": self._findings.spare, "conflict": self._findings.conflict}
        return f'<g class="forced">{figures}</g>' + "".join(
            at_cell(drawn_at(cell, place), glyph("ring"), name)
            for name, cells in rings.items()
            for cell in cells
        )

    def reason(self, cell: Cell) -> Task[tuple[Problem, Inference] | None]:
        """The step that decides a cell in the overlay."""
        problem, verdict, bit = self._problem, self._verdict, self._problem.grid.bit(*cell)
        flattened = problem.grid.flattened
        if not bit & flattened(self._forced.known):
            return None
        if verdict and self._findings.grade:
            inferences = yield from Reasoner(problem, verdict.answers[0]).whole_solve()
        else:
            problem = self._judged
            witness = verdict.witness if verdict and self._findings.reason is None else None
            inferences = (yield from forced(problem, witness)).inferences
        steps = [each for each in inferences if flattened(each.decided.known) & bit]
        steps.sort(key=lambda each: not flattened(each.decided.on) & bit)
        return (problem, steps[0]) if steps else None

    def suggest(self, place: Cell, choose: Callable[[Clue], None]) -> None:
        def offer(suggestion: Suggestion) -> Offer:
            clue, decided, is_unique = suggestion
            id = "editor.gives-one-answer" if is_unique else "editor.decides"
            return Say(id, clue=clue_words(clue), count=decided), partial(choose, clue)

        def found(suggestions: list[Suggestion]) -> None:
            self._end_errand()
            where = place_words(self._editor.notation.place, place)
            text = Say("editor.these-fit" if suggestions else "editor.none-fits", where=where)
            self._messages.say(text, *map(offer, suggestions))

        self._begin_errand(Say("editor.looking-for-clues"))
        job = jobs.Suggest(*self._draft, place)
        self._worker.start(_ERRAND, job, found, self._gave_up, self._report)

    def finish(self, job: jobs.Finish, take: Callable[[Puzzle, Bitboard], None]) -> None:
        grade = job.difficulty

        def done(result: tuple[Puzzle, Bitboard]) -> None:
            self._end_errand()
            if result[0] == self._editor.puzzle:
                self._messages.say(Say("editor.finished-already", grade=grade_name(grade)))
            take(*result)

        self._begin_errand(Say("editor.finishing", grade=grade_name(grade)))
        self._worker.start(_ERRAND, job, done, self._gave_up, self._report)

    @property
    def _draft(self) -> tuple[Puzzle, bool]:
        return self._editor.puzzle, self._editor.draft.is_unfinished

    @property
    def _judged(self) -> Problem:
        return as_unfinished(self._problem) if self._editor.draft.is_unfinished else self._problem

    @property
    def _forced(self) -> Marks:
        overlay = self._findings.overlay
        if not (overlay and self._settings.options.forced) or self.answer:
            return Marks()
        return overlay.marks

    def _say(self, message: Message, *offers: Offer) -> None:
        self._said = message, list(offers)
        if not self._is_aside:
            self._messages.say(message, *offers)

    def _overlaid(self, overlay: jobs.Overlay) -> None:
        self._findings = jobs.Findings(overlay)
        self._worker.start(_VERDICT, jobs.Judge(*self._draft), self._counted, self._failed)

    def _counted(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self._tell()
        job = jobs.Examine(*self._draft, verdict)
        self._worker.start(_VERDICT, job, self._examined, self._failed)

    def _examined(self, findings: jobs.Findings) -> None:
        self._findings = findings._replace(overlay=findings.overlay or self._findings.overlay)
        self._tell()

    def _tell(self) -> None:
        assert self._verdict
        (answers, witness), found = self._verdict, self._findings
        if len(answers) == 1:
            self._say(one_answer(found))
        elif not answers:
            self._say(no_answer(found, self._editor.draft, has_witness=witness is not None))
        elif (shown := self._answer_shown) is None:
            cells = self._problem.grid.flattened(found.still_open).bit_count()
            show = Say("editor.show-an-answer"), partial(self._show_answer, 0)
            self._say(several_answers(cells, shows_one=False), show)
        else:
            self._say(
                several_answers(0, shows_one=True),
                (Say("editor.show-the-other"), partial(self._show_answer, 1 - shown)),
                (Say("editor.hide-it"), partial(self._show_answer, None)),
            )

    def _show_answer(self, number: int | None) -> None:
        self._answer_shown = number
        self._tell()

    def _begin_errand(self, text: Text) -> None:
        self._is_aside, self._messages.progress = True, 0
        self._messages.say(text, (Say("session.cancel"), self._cancel))

    def _end_errand(self) -> None:
        self._worker.cancel(_ERRAND)
        self._messages.progress = None

    def _cancel(self) -> None:
        self._end_errand()
        self.say_again()

    def _report(self, progress: float) -> None:
        self._messages.progress = progress

    def _gave_up(self, error: Text) -> None:
        self._end_errand()
        self._messages.complain(error)

    def _failed(self, error: Text) -> None:
        self._say(
            Message(error, tone="wrong"),
            (Say("session.retry"), partial(self.follow, self._problem)),
        )
