"""Sets forwards, as a setter does: each given goes where the solve has stopped.

There is no intended answer, so a clue can be any that the theme allows. One answer is kept in the
sketch, as a witness that the givens so far can be met.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from tapa_engine.board.grid import Bitboard, union
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.explain.lookahead import follow
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.generator.goals import Goal
from tapa_engine.generator.progress import POCKET, Progress, merit
from tapa_engine.generator.sketching import change_between, is_answer
from tapa_engine.genre import Genre, Problem
from tapa_engine.ladder import HARD_CASES, Method, lower_of, rungs_of
from tapa_engine.recipe import Context, Sketch, through
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.solver.propagation import propagate
from tapa_engine.solver.search import Search
from tapa_engine.tasks import Task

DRAWN, COMPARED, FINALISTS = 60, 12, 2
"""For each given: how many are drawn, how many of those that help, and how many are solved on."""
IDLE = 6
"""How many are weighed by cases although no direct step follows from them."""
STALL_EVERY = 8
"""A step above easy is due once easy ones have given so many cells."""
DEAD_ENDS = 6
"""With no gain, after which an open area is left for the annealer to mend."""
REMEMBERED = 10
"""The latest positions, whose further options are kept."""
SEARCH_STEPS = 150
Options = Iterator[Progress | float | None]
"""With the pauses of a task between them."""


class Setter:
    def __init__(self, context: Context, genre: Genre, goal: Goal) -> None:
        assert context.forwards
        self._context, self._genre, self._grid = context, genre, context.grid
        self._setting, self._top = context.forwards, lower_of(goal.top, HARD_CASES)
        direct = rungs_of(genre.ladder, Method.DIRECT)
        self._harder = [rung.grade for rung in direct[1:] if rung.cost <= self._top.cost]
        self._untried: dict[tuple[Puzzle, Bitboard], Options] = {}

    def sketch(self) -> Task[Sketch | None]:
        """One that its grade's steps solve, but for a small gap to a hundred cells at most."""
        context = self._context
        if not (first := through(self._setting.start, context, Sketch(context.blank))):
            return None
        path = [furthest := Progress(first, Problem(self._genre, first.puzzle))]
        dead_ends, gaps = 0, list[Bitboard]()
        while area := self._smallest_area(path[-1], gaps):
            if progress := (yield from self._next(path[-1], area)):
                path.append(progress)
                if progress.marks.known.bit_count() > furthest.marks.known.bit_count():
                    furthest, dead_ends = progress, 0
            elif (dead_ends := dead_ends + 1) <= DEAD_ENDS:
                del path[max(1, len(path) - 1 - context.stream.below(3)) :]
            else:
                path, dead_ends = [furthest], 0
                gaps.append(self._smallest_area(furthest, gaps))
                if len(gaps) > context.share(1) or gaps[-1].bit_count() > 3 * POCKET:
                    return None
        return self._completed(path[-1].sketch)

    def _smallest_area(self, progress: Progress, gaps: list[Bitboard]) -> Bitboard:
        """It comes first, while the given that left it can still be undone."""
        blank = self._grid.cells & ~progress.marks.known & ~union(gaps)
        return min(self._grid.groups(blank), key=int.bit_count, default=0)

    def _next(self, last: Progress, area: Bitboard) -> Task[Progress | None]:
        """After a dead end, the next best of the options that there were."""
        untried = self._untried.setdefault((last.sketch.puzzle, area), self._best_first(last, area))
        if len(self._untried) > REMEMBERED:
            del self._untried[next(iter(self._untried))]
        for option in untried:
            if isinstance(option, Progress):
                return option
            yield option
        return None

    def _best_first(self, last: Progress, area: Bitboard) -> Options:
        """Direct steps are enough to compare most options, and the best few are solved in full."""
        by_merit, finalists = partial(merit, self._context), list[Progress]()
        helping, idle = self._options(last, area)
        helping.sort(key=by_merit)
        while helping or idle or finalists:
            if helping and len(finalists) < (FINALISTS if self._harder else 1):
                finalists += yield from self._solved(helping.pop())
            elif idle and not any(self._is_enough(last, each) for each in finalists):
                solved = yield from self._solved(option := idle.pop())
                finalists += (each for each in solved if each.marks != option.marks)
            else:
                finalists.sort(key=by_merit)
                yield finalists.pop()

    def _is_enough(self, last: Progress, option: Progress) -> bool:
        """Whether it has a step above easy, if one is due."""
        return last.routines[-1] < STALL_EVERY or len(option.stalls) > len(last.stalls)

    def _options(self, last: Progress, area: Bitboard) -> tuple[list[Progress], list[Progress]]:
        """The givens from which a direct step follows, and a few from which none does."""
        context, grid = self._context, self._grid
        edge = area & grid.around(last.marks.known) or area & grid.around(grid.padding)
        seen, firm = {last.sketch.puzzle}, context.misses(last.sketch).firm
        helping, idle = list[Progress](), list[Progress]()
        for _ in range(DRAWN):
            sketch = self._setting.add(context, last.sketch, last.marks, context.stream.bit(edge))
            if not sketch or sketch.puzzle in seen:
                continue
            seen.add(sketch.puzzle)
            if context.misses(sketch).firm <= firm and (option := self._followed(last, sketch)):
                new = option.marks.known & ~last.marks.known & ~context.white(sketch)
                (helping if new or not last.marks.on else idle).append(option)
                if len(helping) == COMPARED:
                    break
        return helping, idle[:IDLE] if self._harder else []

    def _followed(self, last: Progress, sketch: Sketch) -> Progress | None:
        """What direct steps make of a further given. None if it breaks a rule."""
        grid, problem = self._grid, Problem(self._genre, sketch.puzzle)
        model, near = problem.model, grid.around(change_between(last.sketch, sketch).cells)
        given = model.given.joined(Marks(off=self._context.white(sketch)))
        start, near = last.marks.joined(given), near | (given.known & ~last.marks.known)
        if start.on & start.off or not (easily := propagate(model.easy, *start, near)):
            return None
        harder = [deducer for grade in self._harder for deducer in model.of_grade(grade)]
        changed = near | Marks(*easily).toggled(last.marks).known
        if not (settled := follow(model.easy, harder, *easily, changed) if harder else easily):
            return None
        marks = Marks(*settled)
        # The given may open a way past an earlier stall, which then moves on or joins the next.
        earlier = (stall.joined(given) for stall in last.stalls)
        moved = (
            (near & ~stall.known and propagate(model.easy, *stall, near)) or stall
            for stall in earlier
        )
        stalls = tuple(Marks(*each) for each in dict.fromkeys((*moved, easily)) if each != marks)
        sketch = sketch._replace(answer=sketch.answer & ~marks.off | marks.on)
        changed |= marks.toggled(last.marks).known
        return Progress(sketch, problem, marks, stalls, changed)

    def _solved(self, option: Progress) -> Task[list[Progress]]:
        """The option with all that its grade's steps decide, unless it seems to have no answer."""
        yield None
        if not (answer := (yield from self._witness(option))):
            return []
        sketch, problem, marks, stalls, changed = option
        reasoner = Reasoner(problem, answer, is_beyond_medium=True)
        *passed, marks = dict.fromkeys(_settled(problem, each) for each in (*stalls, marks))
        while step := (yield from reasoner.harder(marks, self._top, self._grid.around(changed))):
            passed.append(marks)
            found = Marks(step.shade, step.clear)
            marks = _settled(problem, marks.joined(found), found.known)
            changed |= marks.toggled(option.marks).known
        return [Progress(sketch._replace(answer=answer), problem, marks, tuple(passed))]

    def _witness(self, option: Progress) -> Task[Bitboard]:
        """An answer that is as like the last as a short search can keep it, or 0."""
        grid, model, like = self._grid, option.problem.model, option.sketch.answer
        if is_answer(model, like):
            return like
        far = grid.cells & ~grid.around(option.changed) & ~option.marks.known
        for kept, steps in ((far, SEARCH_STEPS), (0, self._context.share(2 * SEARCH_STEPS))):
            search = Search(model, option.marks.joined(Marks(like & kept, ~like & kept)), like)
            yield from islice(search.next_answer(), steps)
            if search.found:
                return search.found.pop()
        return 0

    def _completed(self, sketch: Sketch) -> Sketch | None:
        """Places that were kept white for the sake of symmetry get their clues."""
        context, (puzzle, answer, _) = self._context, sketch
        if kept := context.white(sketch) & ~puzzle.clue_cells:
            read = through(context.recipe.finish, context, Sketch(context.blank, answer, kept))
            if not read or read.layout != kept:
                return None
            puzzle = puzzle.with_clues(tuple(sorted(puzzle.clues + read.puzzle.clues)))
        return Sketch(puzzle, answer, puzzle.clue_cells) if answer else None


def _settled(problem: Problem, marks: Marks, changed: Bitboard = EVERYTHING) -> Marks:
    """For marks that agree with an answer."""
    settled = propagate(problem.model.easy, *marks, changed)
    assert settled, "a rule contradicts the answer"
    return Marks(*settled)
