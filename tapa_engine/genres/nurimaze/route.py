"""In a tree of white cells, the route from S to G passes every circle and no triangle."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.directions import at_least, neighbours
from tapa_engine.board.grid import Bitboard, Cell, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, HARD
from tapa_engine.genres.nurimaze.following import FollowTheRoute
from tapa_engine.genres.nurimaze.route_layer import RouteInOnePiece, RouteLayer
from tapa_engine.genres.nurimaze.whole_rooms import WholeRooms
from tapa_engine.rules.connectivity.connected import BRIDGE, Connected
from tapa_engine.rules.connectivity.tree import pruned, steps_to
from tapa_engine.rules.drafts import InDrafts, LimitsGivens
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Pace, Rule
from tapa_engine.rules.search_aids import AidsSearch
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

WRONG_ROUTE = Technique("nurimaze.wrong-route", EASY, order=45)
WAY_THROUGH = Technique("nurimaze.way-through", EASY, order=30)
ONLY_ROUTE = Technique("nurimaze.only-route", HARD, order=25)


class MazeRoute(Rule, GivesFeedback, InDrafts, LimitsGivens, AidsSearch):
    needs_every_clue = True
    techniques = (WRONG_ROUTE, WAY_THROUGH)
    name = "route"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.ends = puzzle.cells_with("start") | puzzle.cells_with("goal")
        self.stops = self.ends | puzzle.cells_with("circle")
        """The cells that the route must pass."""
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

    def check(self, board: FullBoard) -> Iterator[Breach]:
        route = set(self.route(set(self.grid.all_cells()) - board.shaded))
        if not route:
            return
        for cell, clue in self.puzzle.clues:
            is_a_triangle = clue == ("triangle",)
            if (cell in route) == is_a_triangle:
                id = "nurimaze.passes-a-triangle" if is_a_triangle else "nurimaze.misses-a-circle"
                named = naming.placed_clue(self.grid, cell, clue)
                yield Breach(self.name, Say(id, clue=named), (cell,))

    def impossible_givens(self) -> Iterator[Breach]:
        if (starts := self.puzzle.cells_with("start").bit_count()) != 1:
            yield Breach(self.name, Say("nurimaze.wrong-start-count", count=starts), ())
        if (goals := self.puzzle.cells_with("goal").bit_count()) != 1:
            yield Breach(self.name, Say("nurimaze.wrong-goal-count", count=goals), ())

    def deducers(self) -> Sequence[Deducer]:
        only_route = OnlyRoute(self)
        following = FollowTheRoute(self.puzzle, self.ends, self.stops, self.triangles)
        return self, WholeRooms(self, only_route, self.mishap), only_route, following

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
                    self.decides(WAY_THROUGH, clear=clear, basis=grid.beside(stop) & on, clues=stop)
                )
        if not changed & off:
            return deductions
        seen = gaps = 0
        pieces = grid.flood(self.stops & off, off)
        if not changed & pieces:
            return deductions
        for piece in grid.groups(pieces):
            if piece & changed and (wrong := self._misrouted(piece)):
                deductions.append(
                    self.contradiction(WRONG_ROUTE, basis=wrong, clues=wrong & self.symbols)
                )
            gaps |= seen & grid.beside(piece)
            seen |= grid.beside(piece)
        for gap in bits(gaps & ~(on | off)):
            if wrong := self._misrouted(grid.flood(gap, off | gap)):
                deductions.append(
                    self.decides(WRONG_ROUTE, shade=gap, basis=wrong, clues=wrong & self.symbols)
                )
        return deductions

    def _misrouted(self, piece: Bitboard) -> Bitboard:
        """What joins the piece's stops, if that cannot be part of the route; else 0."""
        if (piece & self.stops).bit_count() < 2:
            return 0
        path = pruned(self.grid, piece, self.stops)
        _, two, three, _ = at_least(self.grid, path)
        closed_early = path & self.ends == self.ends and self.stops & ~path
        forks, runs_past_an_end = path & three, path & two & self.ends
        return path if path & self.triangles or forks or runs_past_an_end or closed_early else 0

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is WRONG_ROUTE:
            return found.said(mishap=self.mishap(found))
        if found.clues & self.puzzle.cells_with("start"):
            return WAY_THROUGH.entry("from-the-start" if found.clear else "none-from-the-start")
        if found.clues & self.ends:
            return WAY_THROUGH.entry("to-the-goal" if found.clear else "none-to-the-goal")
        return found.said()

    def mishap(self, found: Deduction) -> Say:
        """What would go wrong with the route, as a clause."""
        grid, path = self.grid, found.basis
        if found.technique is WAY_THROUGH:
            return Say("nurimaze.would-lack-sides", at=naming.names(grid, found.clues))
        _, two, three, _ = at_least(grid, path)
        mishaps = (
            ("nurimaze.would-pass-a-triangle", path & self.triangles),
            ("nurimaze.would-fork", path & three),
            ("nurimaze.would-pass-its-end", path & two & self.ends),
            ("nurimaze.would-miss-a-circle", self.stops & ~path),
        )
        return next(Say(id, at=naming.names(grid, lowest(cells))) for id, cells in mishaps if cells)

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        return Progress(self.grid.flood(self.ends & off, off) & self.stops & ~self.ends)


class OnlyRoute(Deducer):
    """The stops must be joined without triangles. A detail is the deduction that joins them."""

    techniques = (ONLY_ROUTE,)
    pace = Pace.NEVER

    def __init__(self, rule: MazeRoute) -> None:
        super().__init__(rule.puzzle)
        self.rule, self.joining = rule, Connected(self.puzzle, shaded=False)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        return [
            self.decides(ONLY_ROUTE, clear=found.clear, detail=found)
            for found in self.joining.deduce(on | self.rule.triangles, self.rule.stops, changed)
            if found.is_contradiction or (found.technique is BRIDGE and found.clear & ~off)
        ]

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        cut = self.joining.refute(on | self.rule.triangles, self.rule.stops, changed)
        return cut and self.contradiction(ONLY_ROUTE, detail=cut)

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        blocked = on | self.rule.triangles
        return self.joining.reason(found.detail, blocked, self.rule.stops, wanted)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(count=found.clear.bit_count())
