"""Makes a solvable sketch an expert one, or a hard one where annealing has found no hard step.

Such steps are too rare to be met by chance, and too slow to look for after each move. But they
go with the dead ends that the search meets, so moves are kept while those grow and the answer stays
the only one.
"""

from tapa_engine.board.grid import Bitboard
from tapa_engine.difficulty import EXPERT, HARD, MEDIUM
from tapa_engine.explain.closure import Closure
from tapa_engine.explain.ladder import Ladder
from tapa_engine.generator.climb import Climb
from tapa_engine.generator.judging import Judge, Judged
from tapa_engine.generator.rivals import rival
from tapa_engine.generator.sketching import change_between, varied
from tapa_engine.genre import Problem
from tapa_engine.recipe import Sketch, Studio
from tapa_engine.solver.search import Search
from tapa_engine.tasks import Task

MOVES, MOVES_FOR_HARD = 4000, 600
REACH = 8
"""On a large board the moves stay so near one cell, since one knot is enough."""
MOST_DEAD_ENDS, DEAD_END = 250, 10
"""A dead end counts for so many cells that are open at the first guess."""
SLACK_PERCENT, SLACK = 30, 80
"""With this chance a move is kept although it leaves only that percentage of the depth."""
FLOOR = 60
"""But never less than this percentage of the greatest depth so far."""
MISSES_ALLOWED = 2
RIVAL_REACH = 2
"""Most moves let in another answer so near them, where it is quickest to look."""
SEARCH_STEPS_FOR_A_TEST = 150
"""A test of the grade costs about as much as these, and waits until as many have been made."""


class Deepener:
    def __init__(self, studio: Studio, judge: Judge) -> None:
        self._studio, self._judge = studio, judge
        self._steps = 0

    def deepened(self, sketch: Sketch) -> Task[Judged | None]:
        """It has a step of its grade, whatever else it lacks. None if patience runs out."""
        studio, grid, stream = self._studio, self._studio.grid, self._studio.stream
        area = grid.within(grid.bit(grid.rows // 2, grid.cols // 2), REACH)
        depth, deepest, misses = 0, 0, studio.misses(sketch).yielding
        studio.sharpening, ceiling = True, MOST_DEAD_ENDS * DEAD_END
        moves = MOVES if self._judge.goal.difficulty is EXPERT else MOVES_FOR_HARD
        for _ in range(moves):
            yield None
            if not (other := varied(studio, sketch, stream.bit(area))):
                continue
            missed = studio.misses(other)
            if missed.firm or missed.yielding > max(misses, MISSES_ALLOWED):
                continue
            problem = Problem(self._judge.genre, other.puzzle)
            near = grid.stacked(grid.within(change_between(sketch, other).cells, RIVAL_REACH))
            if (yield from rival(problem.model, other.answer, near & problem.model.variables)):
                continue
            reached = yield from self._depth(problem, other.answer)
            least = max(depth * SLACK, deepest * FLOOR) // 100
            least = least if stream.percent(SLACK_PERCENT) else depth
            if reached is None or not least <= reached < ceiling:
                continue
            if reached >= deepest * SLACK // 100 and self._steps > SEARCH_STEPS_FOR_A_TEST:
                self._steps = 0
                if (climb := (yield from self._climb(problem, other.answer))) and climb.blank:
                    ceiling = reached  # It has overshot the grade.
                    continue
                if climb and (goal := self._judge.goal).own_steps(climb):
                    for step in climb.steps:
                        step.is_sharp = True
                    judged = Judged(other, climb, goal._replace(margin=None).cost(climb))
                    if goal.difficulty is HARD or not judged.cost:
                        return judged
            sketch, depth, misses = other, reached, missed.yielding
            deepest = max(deepest, depth)
        goal = self._judge.goal
        self._judge.goal = goal._replace(age=goal.age + moves // studio.share(100))
        return None

    def _depth(self, problem: Problem, answer: Bitboard) -> Task[int | None]:
        """None if there is another answer, or the search is too long."""
        search, open_cells = Search(problem.model), 0
        search.found.add(answer)
        for _ in search.next_answer():
            self._steps += 1
            if search.dead_ends > MOST_DEAD_ENDS:
                return None
            if search.levels and not open_cells:
                open_cells = (problem.grid.cells & ~(search.on | search.off)).bit_count()
            yield None
        return None if len(search.found) > 1 else open_cells + DEAD_END * search.dead_ends

    def _climb(self, problem: Problem, answer: Bitboard) -> Task[Climb | None]:
        """None if it is too easy to be worth one."""
        if (yield from self._judge.is_plain(problem.puzzle, answer)):
            return None
        goal, closure = self._judge.goal, Closure(problem, answer)
        for easier in (MEDIUM, HARD)[: goal.difficulty.rank - 1]:
            if (yield from closure.places_answer(easier)):
                return None
        climb = Climb(Ladder(problem, answer, is_beyond_medium=True), goal.top, goal.tries)
        yield from climb.as_hints_would()
        return climb
