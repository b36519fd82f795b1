"""What the editor says and draws about a draft, as the worker finds it out."""

from collections.abc import Callable
from functools import partial

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Marks, Puzzle, clue_text
from tapa_engine.editor.editor import Editor
from tapa_engine.editor.edits import place_words
from tapa_engine.editor.forcing import forced
from tapa_engine.editor.review import impossible_clues
from tapa_engine.editor.unfinished import as_unfinished, is_mended_by_givens
from tapa_engine.explain.reasoner import Inference, Reasoner
from tapa_engine.formats.grid_text import read_grid_text
from tapa_engine.genre import Problem
from tapa_engine.notation.glyphs import at_cell, glyph
from tapa_engine.render.furniture import drawn_at
from tapa_engine.session.desk import Desk
from tapa_engine.session.messages import Offer
from tapa_engine.session.setting import jobs
from tapa_engine.session.setting.keypad import instructions
from tapa_engine.session.view import Message
from tapa_engine.tasks import Task
from tapa_engine.wording import counted

_VERDICT, _ERRAND = "verdict", "errand"


class Aids:
    def __init__(self, desk: Desk, editor: Editor) -> None:
        self._desk, self._editor, self._messages = desk, editor, desk.messages
        self._problem = Problem(editor.genre, editor.puzzle)
        self._verdict: jobs.Verdict | None = None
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
            first, _, rest = instructions(self._editor.notation).partition(". ")
            self._say(Message(f"{first}. {fault}".strip(), footer=rest))
        elif self.broken or fault.startswith("At "):
            self._say(Message(fault, "Impossible clue.", "wrong"))
        elif fault:
            self._say(Message(fault))
        else:
            # The overlay comes at once, the verdict soon, and the rest may take much longer.
            self._say(Message("Checking…"))
            self._desk.worker.start(
                _VERDICT, jobs.Force(*self._draft), self._overlaid, self._failed
            )

    def stop(self) -> None:
        self._desk.worker.cancel(_VERDICT)
        self._end_errand()

    def step_aside(self) -> None:
        self._is_aside = True

    def say_again(self) -> None:
        """After any other message, whoever gave it."""
        is_displaced = self._is_aside or self._messages.notice().message != self._said[0]
        if is_displaced and not self._desk.worker.is_busy(_ERRAND):
            self._is_aside = False
            self._say(self._said[0], *self._said[1])

    def hide_answer(self) -> None:
        if self._answer_shown is not None:
            self._show_answer(None)

    @property
    def answer(self) -> Marks | None:
        """One of two that the setter has asked to see."""
        if self._verdict is None or self._answer_shown is None:
            return None
        return Marks(
            int(self._verdict["answers"][self._answer_shown], 16) & ~self._problem.model.given.on
        )

    def classes(self) -> dict[str, Bitboard]:
        grid, found = self._problem.grid, self._findings
        if self._verdict and self.answer:
            first, second = (int(answer, 16) for answer in self._verdict["answers"])
            return {"basis": grid.flattened(first ^ second)}
        masks = {
            "open": found.get("still_open"),
            "clash": found.get("culprits"),
            "hardest": found.get("hardest_cells"),
        }
        if (overlay := found.get("overlay")) and self._desk.options.forced:
            masks |= {f"by-{grade}": cells for grade, cells in overlay["grades"].items()}
        on, off = self._forced
        classes = {name: grid.flattened(int(mask, 16)) for name, mask in masks.items() if mask}
        return classes | {"forced-shade": on & grid.cells, "forced-dot": off & grid.cells}

    def drawing(self) -> str:
        """Forced symbols, stitches, moves and bars, and a ring on each clue that is spoken of."""
        problem, on = self._problem, self._forced.on
        place, marking = problem.genre.notation.place, problem.marking
        figures = marking.figures(Marks(on), False) if on & ~problem.grid.cells else ""
        rings = {
            "spare": self._findings.get("spare", []),
            "conflict": self._findings.get("conflict", []),
        }
        return f'<g class="forced">{figures}</g>' + "".join(
            at_cell(drawn_at(cell, place), glyph("ring"), name)
            for name, cells in rings.items()
            for cell in cells
        )

    def reason(self, cell: Cell) -> Task[tuple[Problem, Inference] | None]:
        """The step that decides a cell in the overlay."""
        problem, verdict, bit = self._problem, self._verdict, self._problem.grid.bit(*cell)
        if not bit & problem.grid.flattened(sum(self._forced)):
            return None
        if verdict and "grade" in self._findings:
            inferences = yield from Reasoner(problem, int(verdict["answers"][0], 16)).whole_solve()
        else:
            problem, is_deep = self._judged, verdict and "reason" not in self._findings
            witness = verdict["witness"] if verdict and is_deep else None
            inferences = (
                yield from forced(problem, None if witness is None else int(witness, 16))
            )[0]
        steps = [each for each in inferences if problem.grid.flattened(sum(each.decided)) & bit]
        steps.sort(key=lambda each: not problem.grid.flattened(each.decided.on) & bit)
        return (problem, steps[0]) if steps else None

    def suggest(self, place: Cell, choose: Callable[[Clue], None]) -> None:
        def found(suggestions: list[tuple[Clue, int, bool]]) -> None:
            self._end_errand()
            offers = [
                (
                    f"{clue_text(clue)} → {'one answer' if is_unique else decided}",
                    partial(choose, tuple(clue)),
                )
                for clue, decided, is_unique in suggestions
            ]
            where = place_words(self._editor.notation.place, place)
            text = f"These fit {where}, each with the cells that direct steps then decide."
            self._messages.say(text if offers else f"No clue fits {where}.", *offers)

        self._begin_errand("Looking for clues that fit…")
        job = jobs.Suggest(*self._draft, place)
        self._desk.worker.start(_ERRAND, job, found, self._gave_up, self._report)

    def finish(self, grade: str, take: Callable[[Puzzle, Bitboard], None]) -> None:
        editor = self._editor

        def done(result: tuple[str, str]) -> None:
            self._end_errand()
            text, answer = result
            puzzle = read_grid_text(text, editor.genre)
            if puzzle == editor.puzzle:
                self._messages.say(f"It has one answer already, and is {grade}.")
            take(puzzle, int(answer, 16))

        self._begin_errand(f"Finishing it as {grade}…")
        job = jobs.Finish(*self._draft, grade, self._desk.platform.seed(), editor.symmetry)
        self._desk.worker.start(_ERRAND, job, done, self._gave_up, self._report)

    @property
    def _draft(self) -> tuple[str, str, bool]:
        draft = self._editor.draft
        return draft.genre.id, draft.version[0], draft.is_unfinished

    @property
    def _judged(self) -> Problem:
        return as_unfinished(self._problem) if self._editor.draft.is_unfinished else self._problem

    @property
    def _forced(self) -> Marks:
        overlay = self._findings.get("overlay")
        if not (overlay and self._desk.options.forced) or self.answer:
            return Marks()
        return Marks(int(overlay["on"], 16), int(overlay["off"], 16))

    def _say(self, message: Message, *offers: Offer) -> None:
        self._said = message, list(offers)
        if not self._is_aside:
            self._messages.say(message, *offers)

    def _overlaid(self, overlay: jobs.Overlay) -> None:
        self._findings["overlay"] = overlay
        self._desk.worker.start(_VERDICT, jobs.Judge(*self._draft), self._counted, self._failed)

    def _counted(self, verdict: jobs.Verdict) -> None:
        self._verdict = verdict
        self._tell()
        job = jobs.Examine(*self._draft, verdict)
        self._desk.worker.start(_VERDICT, job, self._examined, self._failed)

    def _examined(self, findings: jobs.Findings) -> None:
        self._findings.update(findings)
        self._tell()

    def _tell(self) -> None:
        assert self._verdict
        found, answers = self._findings, len(self._verdict["answers"])
        if answers == 1:
            grade = f" Its grade is {found['grade']}." if "grade" in found else ""
            self._say(Message(f"One answer.{grade}", tone="right", footer=_profile(found)))
        elif answers:
            cells = self.classes().get("open", 0).bit_count()
            more = f" Still open: the {counted(cells, 'hatched cell')}." * bool(cells)
            if self._answer_shown is not None:
                more = " This is one. It differs from the other in the outlined cells."
            flip = "Show an answer" if self._answer_shown is None else "Show the other"
            offers = [(flip, partial(self._show_answer, int(self._answer_shown == 0)))]
            offers += [("Hide it", partial(self._show_answer, None))] * (
                self._answer_shown is not None
            )
            self._say(Message(f"Several answers.{more}", tone="hint"), *offers)
        elif self._verdict["witness"] is not None and self._editor.draft.is_unfinished:
            self._say(Message("No answer yet, but nothing conflicts: it needs more givens."))
        elif self._editor.draft.is_unfinished and is_mended_by_givens(self._problem):
            text = "No answer as it stands. Further givens may mend that."
            self._say(Message(text, footer=found.get("reason", "")))
        else:
            clues = len(found.get("conflict", ()))
            blame = {0: "", 1: " The ringed clue cannot be met."}.get(
                clues, f" The {clues} ringed clues cannot all stand."
            )
            self._say(Message(f"No answer.{blame}", tone="wrong", footer=found.get("reason", "")))

    def _show_answer(self, number: int | None) -> None:
        self._answer_shown = number
        self._tell()

    def _begin_errand(self, text: str) -> None:
        self._is_aside, self._messages.progress = True, 0
        self._messages.say(text, ("Cancel", self._cancel))

    def _end_errand(self) -> None:
        self._desk.worker.cancel(_ERRAND)
        self._messages.progress = None

    def _cancel(self) -> None:
        self._end_errand()
        self.say_again()

    def _report(self, progress: float) -> None:
        self._messages.progress = progress

    def _gave_up(self, error: str) -> None:
        self._end_errand()
        self._messages.complain(error)

    def _failed(self, error: str) -> None:
        self._say(Message(error, tone="wrong"), ("Retry", partial(self.follow, self._problem)))


def _profile(found: jobs.Findings) -> str:
    if "grade" not in found:
        return ""
    steps = ", ".join(f"{name} ×{count}" for name, count in found["techniques"].items())
    spare = len(found["spare"])
    hardest = f"The hardest step, {found.get('hardest')}, is framed. {steps}."
    needless = f"{'Any one of the ringed clues' if spare > 1 else 'The ringed clue'} could go."
    return " ".join([needless] * bool(spare) + [hardest] * bool(steps))
