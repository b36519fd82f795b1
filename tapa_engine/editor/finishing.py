"""Completing a draft: the genre's own recipe, with an aim that nothing of the draft is lost."""

from copy import copy
from dataclasses import replace
from itertools import islice

from tapa_engine.board.grid import Bit, Bitboard, Cell, bits
from tapa_engine.board.puzzle import Clue, Marks, Place, Puzzle
from tapa_engine.board.rooms import Walls, walls_inside
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.difficulty import Difficulty, grade_name
from tapa_engine.editor.edits import refitted
from tapa_engine.editor.geometry import mirrored_walls, orbit, unmirrored
from tapa_engine.editor.locks import Layout, Lock, layout_of
from tapa_engine.editor.review import profile, verdict, with_only
from tapa_engine.editor.unfinished import as_unfinished, uncut
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.formats.reading import impossibility
from tapa_engine.generator.attempts import attempt
from tapa_engine.generator.goals import Goal, goal_for
from tapa_engine.generator.orders import refuse_what_is_not_offered
from tapa_engine.generator.rivals import is_only_answer
from tapa_engine.generator.sketching import first_sketch, is_answer
from tapa_engine.genre import Problem
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Aim, Context, Sketch, Style, through
from tapa_engine.solver.model import Model
from tapa_engine.solver.search import Search
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say

ATTEMPTS = 60
MOST_DEAD_ENDS = 60
"""A clue stays if it takes more to show that the answer is the only one without it."""
SEARCH_STEPS_FOR_A_CELL = 15
FEWEST_FOR_A_SYMMETRY = 4
"""Fewer walls, or clues off its axis, than these may be symmetric by chance."""


def finished(
    problem: Problem,
    difficulty: Difficulty,
    seed: str,
    symmetry: Symmetry | None = None,
    lock: Lock | None = None,
) -> Task[tuple[Puzzle, Bitboard]]:
    """A puzzle and its answer. With no `symmetry` given, it keeps any that the draft has."""
    genre, draft, grid = problem.genre, problem.puzzle, problem.grid
    refuse_what_is_not_offered(genre, grid, difficulty)
    layout = layout_of(problem, lock)
    symmetry = None if lock is Lock.PLACES else symmetry or _symmetry_of(problem)
    problem = Problem(genre, layout.draft)
    answers, witness = yield from verdict(problem)
    is_done = len(answers) == 1 and layout.draft == draft
    if is_done and (yield from profile(problem, answers[0])).grade is difficulty:
        return draft, answers[0]
    stream = RandomStream(f"finish/{difficulty}/{seed}")
    goal = goal_for(genre, grid.rows * grid.cols, difficulty, None, stream)
    goal = Goal(difficulty, goal.top, min(goal.steps, 1), goal.tries)
    # In a few genres, further givens can mend a draft that has no answer.
    for number in range(ATTEMPTS if witness is not None else ATTEMPTS // 4):
        yield None
        context = _Finisher(problem, layout, symmetry, difficulty, stream, failures=number)
        if sketch := (yield from attempt(context, genre, goal, context.begun)):
            puzzle = sketch.puzzle
            whole = Problem(genre, puzzle.with_walls(puzzle.walls) if puzzle.rooms else puzzle)
            return (yield from _thinned(whole, sketch.answer, context)), sketch.answer
    if witness is None:
        raise PuzzleError(Say("editor.cannot-finish-a-conflict"))
    id = "editor.cannot-finish-in-symmetry" if symmetry else "editor.cannot-finish"
    raise PuzzleError(
        Say("editor.cannot-finish-the-layout" if lock else id, grade=grade_name(difficulty))
    )


def _thinned(problem: Problem, answer: Bitboard, context: "_Finisher") -> Task[Puzzle]:
    """Without the added clues that neither the answer nor the grade needs."""
    grid, notation = problem.grid, problem.genre.notation
    if notation.fills_cells or notation.place not in (Place.CELL, Place.ROOM):
        return problem.puzzle
    added = problem.puzzle.clue_cells & ~(context.layout.draft.clue_cells | context.layout.needed)
    for places in dict.fromkeys(map(context.pair, bits(added))):
        kept = tuple(each for each in problem.puzzle.clues if not grid.bit(*each[0]) & places)
        fewer = with_only(problem, kept)
        if places & ~added or impossibility(fewer) or not is_answer(fewer.model, answer):
            continue
        is_only = yield from is_only_answer(fewer.model, answer, Marks(), MOST_DEAD_ENDS)
        if is_only and (yield from Reasoner(fewer, answer).grade()) is context.difficulty:
            problem = fewer
    return problem.puzzle


def _symmetry_of(problem: Problem) -> Symmetry | None:
    puzzle, place = problem.puzzle, problem.genre.notation.place
    grid, walls = puzzle.grid, len(puzzle.walls.pairs(puzzle.grid))
    for kind in sorted(Symmetry, key=lambda kind: kind is not Symmetry.QUARTER_TURN):
        if (grid.rows != grid.cols and kind.needs_a_square) or _asymmetry(place, puzzle, kind):
            continue
        paired = sum(len(orbit(place, grid, kind, at)) > 1 for at, _ in puzzle.clues)
        if paired + walls >= FEWEST_FOR_A_SYMMETRY:
            return kind
    return None


def _asymmetry(place: Place, puzzle: Puzzle, symmetry: Symmetry) -> int:
    walls = puzzle.walls
    missing = mirrored_walls(puzzle.grid, walls, symmetry).without(walls) if any(walls) else walls
    return len(unmirrored(place, puzzle, symmetry)) + sum(map(int.bit_count, missing))


class _Finisher(Context):
    def __init__(
        self,
        problem: Problem,
        layout: Layout,
        symmetry: Symmetry | None,
        difficulty: Difficulty,
        stream: RandomStream,
        failures: int,
    ) -> None:
        genre, draft, grid = problem.genre, problem.puzzle, problem.grid
        self._problem, self._draft, self._kept_symmetry = problem, draft, symmetry
        self._place, self._walls = genre.notation.place, draft.walls
        self.layout, self._uncut = layout, 0 if layout.has_its_rooms else uncut(draft)
        self._set_rooms = set(draft.rooms) - {self._uncut}
        recipe = genre.making.recipe
        recipe = replace(
            recipe,
            aims=[aim._replace(firm=False) for aim in recipe.aims],
            finish=recipe.finish and (self._with_its_clues, *recipe.finish, self._with_its_blanks),
        )
        for_rooms = Symmetry.HALF_TURN if symmetry is Symmetry.QUARTER_TURN else symmetry
        aims = [Aim(self._losses, 0, 0, firm=True)]
        style = Style("", aims, (for_rooms if draft.rooms else None,))
        blank = replace(genre.blank(grid.rows, grid.cols), pivot=draft.pivot)
        places = grid.mask(at for line in self._place.lines(grid.rows, grid.cols) for at in line)
        super().__init__(
            recipe, style, blank, genre.rules, places & ~layout.barred, difficulty, stream, failures
        )

    def pair(self, place: Bit) -> Bitboard:
        grid, symmetry = self.grid, self._kept_symmetry
        if not symmetry or self._place is Place.ROOM:
            return place
        orbits = (orbit(self._place, grid, symmetry, at) for at in grid.cells_of(place))
        return grid.mask(set().union(*orbits))

    def begun(self, _: Context) -> Task[Sketch | None]:
        """The draft, laid over a sketch of the recipe's own, with an answer as like that one's."""
        recipe, draft = self.recipe, self._draft
        unbound = copy(self)
        unbound.recipe = self._problem.genre.making.recipe
        if not (fresh := (yield from first_sketch(unbound))):
            return None
        board = self._laid_over(fresh.puzzle)
        layout = self.pair(board.clue_cells) | self.layout.needed
        if not (answer := (yield from self._answer(Sketch(board, fresh.answer, layout)))):
            return None
        if recipe.finish and (recipe.clues_are_white or draft.rooms):
            barred = answer & self.grid.cells if recipe.clues_are_white else 0
            if not draft.rooms:
                barred |= self.grid.around(layout)
            layout |= fresh.layout & ~self.pair(barred | self.layout.barred)
        made = through(recipe.finish or recipe.fill_in, self, Sketch(board, answer, layout))
        return made if made and self._is_sound(made) else None

    def _answer(self, sketch: Sketch) -> Task[Bitboard]:
        """By all the rules if it can be, or else by those that the clues to come cannot mend."""
        whole = Problem(self._problem.genre, sketch.puzzle)
        for problem in (whole, as_unfinished(whole)) if self.recipe.finish else (whole,):
            further = self.model(sketch).rules if self.recipe.answer_rules else []
            model = Model(sketch.puzzle, [*problem.model.rules, *further])
            search = Search(model, Marks(off=self.white(sketch) & ~model.given.on), sketch.answer)
            yield from islice(search.next_answer(), self.share(100) * SEARCH_STEPS_FOR_A_CELL)
            if search.found:
                return search.found.pop()
        return 0

    def _laid_over(self, fresh: Puzzle) -> Puzzle:
        draft, grid, notation = self._draft, self.grid, self._problem.genre.notation
        board, clues = replace(draft, as_written=()), dict(draft.clues)
        if rest := self._uncut:
            inside = walls_inside(grid, rest)
            walls = self._walls.joined(
                Walls(fresh.walls.east & inside.east, fresh.walls.south & inside.south)
            )
            if self._kept_symmetry:
                walls = mirrored_walls(grid, walls, self._kept_symmetry)
            board = self._without_scraps(board.with_walls(walls), rest)
        if not (self.recipe.finish or self.recipe.fill_in):
            near = self.pair(grid.around(draft.clue_cells))
            clues = {at: clue for at, clue in fresh.clues if not grid.bit(*at) & near} | clues
        return refitted(notation, board, self._landmarks(fresh) | clues)

    def _landmarks(self, fresh: Puzzle) -> dict[Cell, Clue]:
        """The symbols that stand just once, as a star or a goal does, where the draft has none."""
        symbols = self._problem.genre.notation.symbols.values()
        places = {s: fresh.cells_with(s) for s in symbols if not self._draft.cells_with(s)}
        return {self.grid.cell(at): (s,) for s, at in places.items() if at.bit_count() == 1}

    def _without_scraps(self, board: Puzzle, rest: Bitboard) -> Puzzle:
        """What the draft's rooms leave of the sketch's joins a neighbour, if it is small."""
        grid = self.grid
        usual = rest.bit_count() // sum(bool(room & rest) for room in board.rooms)
        for scrap in [
            room for room in board.rooms if room & rest and room.bit_count() * 3 < usual * 2
        ]:
            beside = [room for room in board.rooms if room & rest & grid.beside(scrap) & ~scrap]
            joined = scrap | min(beside, key=int.bit_count, default=0)
            gone = walls_inside(grid, joined)
            gone = mirrored_walls(grid, gone, self._kept_symmetry) if self._kept_symmetry else gone
            board = board.with_walls(board.walls.without(gone).joined(self._walls))
        loose = board.loose_walls.without(self._walls)
        return board.with_walls(board.walls.without(loose))

    def _with_its_clues(self, _: Context, sketch: Sketch) -> Sketch:
        """A clue is read as like the old one as it can be, so one that was lost may come back."""
        puzzle, answer, layout = sketch
        free = self._draft.clue_cells & ~(answer & self._problem.model.given.off)
        if self._place is not Place.CELL:
            return sketch
        clues = dict(puzzle.clues) | {
            at: c for at, c in self._draft.clues if self.grid.bit(*at) & free
        }
        return Sketch(puzzle.with_clues(tuple(sorted(clues.items()))), answer, layout | free)

    def _with_its_blanks(self, _: Context, sketch: Sketch) -> Sketch | None:
        """Clues are read off the answer in full, so those with a ? are put back."""
        read = dict(sketch.puzzle.clues)
        if not (blanks := {at: c for at, c in self._draft.clues if None in c and at in read}):
            return sketch
        clues = read | blanks
        sketch = sketch._replace(
            puzzle=refitted(self._problem.genre.notation, sketch.puzzle, clues)
        )
        return sketch if self._is_sound(sketch) else None

    def _is_sound(self, sketch: Sketch) -> bool:
        return is_answer(self._problem.genre.model(sketch.puzzle), sketch.answer)

    def _losses(self, sketch: Sketch) -> tuple[int, int]:
        puzzle, draft, symmetry = sketch.puzzle, self._draft, self._kept_symmetry
        lost = len(set(draft.clues) - set(puzzle.clues)) + self.layout.faults(puzzle)
        if puzzle.pivot != draft.pivot:
            lost += 1
        if draft.rooms:
            lost += sum(map(int.bit_count, self._walls.without(puzzle.walls)))
            lost += len(self._set_rooms.difference(puzzle.rooms))
            # A link holds only walls, and loose ones may have come to cut a room in two.
            if puzzle.with_walls(puzzle.walls).rooms != puzzle.rooms:
                lost += 1
        return lost + (_asymmetry(self._place, puzzle, symmetry) if symmetry else 0), 100
