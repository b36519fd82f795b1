"""Sets forwards, as a setter does: each given goes where the solve has stopped.

There is no intended answer, so a clue can be any that the theme allows. One answer is kept in the
sketch, as a witness that the givens so far can be met.
"""

from collections.abc import Iterator
from itertools import islice
from operator import mul
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY
from tapa_engine.explain.lookahead import Try, follow
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.generator.goals import Goal
from tapa_engine.generator.sketching import change_between, is_answer
from tapa_engine.genre import Genre, Problem
from tapa_engine.ladder import HARD_CASES, Method, lower_of, rungs_of
from tapa_engine.recipe import Context, Sketch, through
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.solver.propagation import propagate
from tapa_engine.solver.search import Search
from tapa_engine.tasks import Task

DRAWN, COMPARED, FINALISTS = 60, 12, 3
"""For each given: how many are drawn, how many of those that help, and how many are solved on."""
DEAD_ENDS = 5
"""With no gain, after which an open area is left for the annealer to mend."""
SEARCH_STEPS = 150
POCKET = 8
"""An open area with fewer cells has little room for a further given."""


class Merit(NamedTuple):
    """What makes one further given better than another."""

    shaded: int
    white: int
    stalls: int
    """Each is a step above easy that the solve needs."""
    opening: int
    """Its cells are a way round the steps to come."""
    outline: int
    """Of the open area. A ragged one is hard to close."""
    pockets: int
    places: int
    misses: int


WEIGHTS = Merit(
    shaded=4, white=2, stalls=30, opening=-1, outline=-2, pockets=-6, places=-6, misses=-3
)


class Progress(NamedTuple):
    """A puzzle so far."""

    sketch: Sketch
    problem: Problem
    marks: Marks = Marks()
    """What the steps of its grade decide."""
    stalls: tuple[Marks, ...] = ()
    """The positions on the way at which easy steps had run out."""
    changed: Bitboard = 0
    """The cells that its last given has touched."""
    has_a_try: bool = False

    @property
    def opening(self) -> int:
        """How many cells easy steps give from the start."""
        return ((*self.stalls, self.marks)[0].known & ~self.problem.model.given.known).bit_count()


class Setter:
    def __init__(self, context: Context, genre: Genre, goal: Goal) -> None:
        assert context.forwards
        self._context, self._genre, self._grid = context, genre, context.grid
        self._setting, self._top = context.forwards, lower_of(goal.top, HARD_CASES)
        self._top_before_a_try = goal.top if goal.a_try else self._top
        direct = rungs_of(genre.ladder, Method.DIRECT)
        self._harder = [rung.grade for rung in direct[1:] if rung.cost <= self._top.cost]
        self._longest_opening = context.share(goal.longest_routine if goal.felt else 100)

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
        """Direct steps are enough to compare the options, and the best few are solved in full."""
        finalists: list[Progress] = []
        options = islice(self._options(last, area), COMPARED)
        for option in sorted(options, key=self._merit, reverse=True):
            yield None
            if answer := (yield from self._witness(option)):
                finalists.append((yield from self._with_cases(option, answer)))
                if len(finalists) == FINALISTS or not self._harder:
                    break
        brief = (each for each in finalists if each.opening <= self._longest_opening)
        return max(brief, key=self._merit, default=None)

    def _options(self, last: Progress, area: Bitboard) -> Iterator[Progress]:
        context, grid = self._context, self._grid
        edge = area & grid.around(last.marks.known) or area & grid.around(grid.padding)
        seen, firm = {last.sketch.puzzle}, context.misses(last.sketch).firm
        for _ in range(DRAWN):
            sketch = self._setting.add(context, last.sketch, last.marks, context.stream.bit(edge))
            if sketch and sketch.puzzle not in seen:
                seen.add(sketch.puzzle)
                if context.misses(sketch).firm <= firm and (option := self._followed(last, sketch)):
                    yield option

    def _followed(self, last: Progress, sketch: Sketch) -> Progress | None:
        """What direct steps make of a further given. None if it breaks a rule, or is no help."""
        grid, problem = self._grid, Problem(self._genre, sketch.puzzle)
        easy, given = (
            problem.model.easy,
            problem.model.given.joined(Marks(off=self._context.white(sketch))),
        )
        start = last.marks.joined(given)
        if start.on & start.off or not (easily := propagate(easy, *start, EVERYTHING)):
            return None
        harder = [deducer for grade in self._harder for deducer in problem.model.of_grade(grade)]
        settled = follow(easy, harder, *easily, grid.cells) if harder else easily
        if not settled or (settled == start and last.marks.on):
            return None
        marks, near = Marks(*settled), grid.around(change_between(last.sketch, sketch).cells)
        # The given may open a way past an earlier stall, which then moves on or joins the next.
        earlier = (stall.joined(given) for stall in last.stalls)
        moved = (
            (near & ~stall.known and propagate(easy, *stall, near)) or stall for stall in earlier
        )
        stalls = tuple(Marks(*each) for each in dict.fromkeys((*moved, easily)) if each != marks)
        sketch = sketch._replace(answer=sketch.answer & ~marks.off | marks.on)
        changed = near | marks.toggled(last.marks).known
        return Progress(sketch, problem, marks, stalls, changed, last.has_a_try)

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

    def _with_cases(self, option: Progress, answer: Bitboard) -> Task[Progress]:
        sketch, problem, marks, stalls, changed, has_a_try = option
        reasoner = Reasoner(problem, answer, is_beyond_medium=True)
        while True:
            top = self._top if has_a_try else self._top_before_a_try
            if not (step := (yield from reasoner.harder(marks, top, self._grid.around(changed)))):
                return Progress(
                    sketch._replace(answer=answer), problem, marks, stalls, 0, has_a_try
                )
            has_a_try |= isinstance(step, Try)
            found = Marks(step.shade, step.clear)
            settled = propagate(problem.model.easy, *marks.joined(found), found.known)
            assert settled, "a rule contradicts the answer"
            stalls, marks = (*stalls, marks), Marks(*settled)
            changed |= marks.toggled(option.marks).known

    def _merit(self, option: Progress) -> int:
        context, grid, marks = self._context, self._grid, option.marks
        blank = grid.cells & ~marks.known
        merit = Merit(
            shaded=marks.on.bit_count(),
            white=marks.off.bit_count(),
            stalls=len(option.stalls),
            opening=option.opening * (context.difficulty is not EASY),
            outline=sum((blank ^ (blank << step)).bit_count() for step in (1, grid.stride)),
            pockets=sum(area.bit_count() < POCKET for area in grid.groups(blank)),
            places=context.white(option.sketch).bit_count(),
            misses=context.misses(option.sketch).weight,
        )
        return sum(map(mul, WEIGHTS, merit))

    def _completed(self, sketch: Sketch) -> Sketch | None:
        """Places that were kept white for the sake of symmetry get their clues."""
        context, (puzzle, answer, _) = self._context, sketch
        if kept := context.white(sketch) & ~puzzle.clue_cells:
            read = through(context.recipe.finish, context, Sketch(context.blank, answer, kept))
            if not read or read.layout != kept:
                return None
            puzzle = puzzle.with_clues(tuple(sorted(puzzle.clues + read.puzzle.clues)))
        return Sketch(puzzle, answer, puzzle.clue_cells) if answer else None
