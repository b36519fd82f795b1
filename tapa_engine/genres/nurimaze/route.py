"""In a tree of white cells, the route from S to G passes every circle and no triangle."""

from collections.abc import Iterator, Mapping, Sequence

from tapa_engine.board.directions import at_least, neighbours
from tapa_engine.board.grid import Bitboard, Cell, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, HARD
from tapa_engine.genres.nurimaze.following import FollowTheRoute
from tapa_engine.genres.nurimaze.route_layer import RouteInOnePiece, RouteLayer
from tapa_engine.genres.nurimaze.whole_rooms import WholeRooms
from tapa_engine.rules.connectivity.connected import BRIDGE, Connected
from tapa_engine.rules.connectivity.tree import pruned, steps_to
from tapa_engine.rules.protocol import Deducer, Deduction, FullBoard, Progress, Rule, Violation
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, names

WRONG_ROUTE = Technique(
    "Wrong route",
    EASY,
    45,
    "Shade each cell that would force the route past a triangle, or round a circle.",
    "If {it} were white, {mishap}. So {result}.",
    "With the white cells joined as they are, {mishap}.",
)
WAY_THROUGH = Technique(
    "Way through",
    EASY,
    30,
    "The route enters and leaves each circle, and never through a triangle.",
    "The route {need}, and has no side to spare, so {result}.",
    "The route {need}, and has too few free sides there.",
)
ONLY_ROUTE = Technique(
    "Only route",
    HARD,
    25,
    "A cell that every possible route passes is white.",
    "Every route that takes in the circles and misses the triangles passes {it}, so {result}.",
    "Shading and triangles cut the route.",
)


class MazeRoute(Rule):
    needs_every_clue = True
    techniques = (WRONG_ROUTE, WAY_THROUGH)
    name = "route"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.ends = puzzle.cells_with("start") | puzzle.cells_with("goal")
        self.stops = self.ends | puzzle.cells_with("circle")
        self.triangles = puzzle.cells_with("triangle")
        self.symbols = self.stops | self.triangles
        self.helpers = self.grid.cells << self.grid.layer_size if self.ends else 0

    def route(self, white: set[Cell]) -> list[Cell]:
        """A shortest way from one end to the other, or nothing."""
        ends = self.grid.cells_of(self.ends)
        if len(ends) != 2 or ends[1] not in (steps := steps_to(white, ends[0])):
            return []
        route = [ends[1]]
        while left := steps[route[-1]]:
            route.append(next(at for at in neighbours(route[-1]) if steps.get(at) == left - 1))
        return route

    def check(self, board: FullBoard) -> Iterator[Violation]:
        route = set(self.route(set(self.grid.all_cells()) - board.shaded))
        for cell, (symbol,) in self.puzzle.clues if route else ():
            if (cell in route) == (symbol == "triangle"):
                verb = "passes" if cell in route else "misses"
                yield Violation(
                    self.name, f"The route {verb} the {symbol} at {cell_name(cell)}.", (cell,)
                )

    def impossible_givens(self) -> Iterator[Violation]:
        for letter, symbol in (("S", "start"), ("G", "goal")):
            if (count := self.puzzle.cells_with(symbol).bit_count()) != 1:
                yield Violation(self.name, f"The board needs one {letter}, and has {count}.", ())

    def deducers(self) -> Sequence[Deducer]:
        only_route = OnlyRoute(self)
        following = FollowTheRoute(self.puzzle, self.ends, self.stops, self.triangles)
        return self, WholeRooms(self, only_route), only_route, following

    def search_aids(self) -> Sequence[Deducer]:
        layer = RouteLayer(self.puzzle, self.ends, self.stops, self.triangles)
        return (layer, RouteInOnePiece(self.puzzle)) if self.helpers else ()

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        on, off = on & grid.cells, off & grid.cells
        deductions: list[Deduction] = []
        for stop in bits(self.stops & grid.beside(on | self.triangles | grid.padding)):
            needed = 1 if stop & self.ends else 2
            sides = grid.beside(stop) & ~on & ~self.triangles
            if sides.bit_count() < needed or (sides.bit_count() == needed and sides & ~off):
                clear = sides & ~off if sides.bit_count() == needed else 0
                deductions.append(
                    Deduction(0, clear, self, WAY_THROUGH, grid.beside(stop) & on, stop)
                )
        if not changed & off:
            return deductions
        seen = gaps = 0
        for piece in grid.groups(grid.flood(self.stops & off, off)):
            if wrong := piece & changed and self._misrouted(piece):
                deductions.append(Deduction(0, 0, self, WRONG_ROUTE, wrong, wrong & self.symbols))
            gaps |= seen & grid.beside(piece)
            seen |= grid.beside(piece)
        for gap in bits(gaps & ~(on | off)):
            if wrong := self._misrouted(grid.flood(gap, off | gap)):
                deductions.append(Deduction(gap, 0, self, WRONG_ROUTE, wrong, wrong & self.symbols))
        return deductions

    def _misrouted(self, piece: Bitboard) -> int:
        """What joins the piece's stops, if that cannot be part of the route; else 0."""
        if (piece & self.stops).bit_count() < 2:
            return 0
        path = pruned(self.grid, piece, self.stops)
        _, two, three, _ = at_least(self.grid, path)
        closed_early = path & self.ends == self.ends and self.stops & ~path
        return path if path & (self.triangles | three | two & self.ends) or closed_early else 0

    def fields(self, found: Deduction, on: Bitboard, off: Bitboard) -> Mapping[str, object]:
        if found.technique is WRONG_ROUTE:
            return {"mishap": self._mishap(found.basis)}
        place = names(self.grid, found.clues)
        if found.clues & self.ends:
            verb = "leave the S" if found.clues & self.puzzle.cells_with("start") else "reach the G"
            need = f"must {verb} at {place}"
        else:
            need = f"must enter and leave the circle at {place}"
        return {"need": need, "mishap": f"the route would have too few free sides at {place}"}

    def _mishap(self, path: Bitboard) -> str:
        """What is wrong with a path that `_misrouted` gave."""
        grid, (_, two, three, _) = self.grid, at_least(self.grid, path)
        for cells, words in (
            (path & self.triangles, "pass the triangle at {}"),
            (path & three, "have to fork at {}"),
            (path & two & self.ends, "have to run on past its end at {}"),
        ):
            if cells:
                return f"the route would {words.format(names(grid, lowest(cells)))}"
        missed = names(grid, lowest(self.stops & ~path))
        return f"the route would get from S to G and miss the circle at {missed}"

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        return Progress(self.grid.flood(self.ends & off, off) & self.stops & ~self.ends)


class OnlyRoute(Deducer):
    """The stops must be joined without triangles. A detail is the deduction that joins them."""

    techniques = (ONLY_ROUTE,)
    in_search = False

    def __init__(self, rule: MazeRoute) -> None:
        super().__init__(rule.puzzle)
        self.rule, self.joining = rule, Connected(self.puzzle, shaded=False)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        return [
            Deduction(0, found.clear, self, ONLY_ROUTE, detail=found)
            for found in self.joining.deduce(on | self.rule.triangles, self.rule.stops, changed)
            if found.is_contradiction or (found.technique is BRIDGE and found.clear & ~off)
        ]

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        cut = self.joining.refute(on | self.rule.triangles, self.rule.stops, changed)
        return cut and Deduction(0, 0, self, ONLY_ROUTE, detail=cut)

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        blocked = on | self.rule.triangles
        return self.joining.reason(found.detail, blocked, self.rule.stops, wanted)
