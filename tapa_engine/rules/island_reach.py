"""How far each island can still grow."""

from collections.abc import Sequence
from typing import NamedTuple

from tapa_engine.board.grid import bits, lowest
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import EVERYTHING, Deducer, Finding
from tapa_engine.rules.island import NO_PARTNER, Islands

OUT_OF_REACH = Argument(
    "Out of reach",
    6,
    "No clue's island can reach {it}, so {result}.",
    "No clue's island can reach the white cell at {first}.",
)
ROOM_TO_GROW = Argument(
    "Room to grow",
    7,
    "The island at {at} cannot grow to {size} without {it}, so {result}.",
    "The island at {at} has no room to grow to {size}.",
)
ONLY_WAY_TO_A_CLUE = Argument(
    "Only way to a clue",
    9,
    "The white cell at {first} can join a clue's island only through {it}, so {result}.",
)


class Growth(NamedTuple):
    island: int
    steps: int
    """How many more cells it may take."""
    barred: int
    """Shading, and the islands that it may not join, with their shores."""
    reach: int


class ReachingIslands(Islands):
    def deducers(self) -> Sequence[Deducer]:
        return *super().deducers(), IslandReach(self)


class IslandReach(Arguing):
    """A note's detail is the growth of every island with a clue."""

    difficulty = Difficulty.MEDIUM
    is_slow = True

    def __init__(self, islands: Islands) -> None:
        super().__init__(islands.puzzle)
        self.islands = islands

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid, rule = self.grid, self.islands
        growths = self._growths(on, off)
        findings: list[Finding] = []
        if not all(rule.allowed(growth.island & rule.clues) for growth in growths):
            return findings  # The rule itself reports that, and nothing here would be sound.
        covered = clued = 0
        for growth in growths:
            covered |= growth.reach
            clued |= growth.island
            if growth.steps:
                findings += self._room(growth, off, growths)
        if rule.clueless:
            return findings
        for pocket in grid.groups(grid.cells & ~on & ~covered):
            stranded = lowest(pocket & off)
            note = Note(OUT_OF_REACH, 0, 0, stranded, 0, growths)
            findings.append((0 if stranded else pocket, 0, self, note))
        for stray in grid.groups(off & covered & ~clued):
            if (door := grid.beside(stray) & ~stray & covered).bit_count() == 1:
                findings.append((0, door, self, Note(ONLY_WAY_TO_A_CLUE, 0, 0, stray, 0, growths)))
        return findings

    def _growths(self, on: int, off: int) -> list[Growth]:
        grid, rule, stride = self.grid, self.islands, self.grid.stride
        islands = [island for island in rule.near(off, EVERYTHING) if island & rule.clues]
        everyone, growths = sum(islands), []
        for island in islands:
            clues = island & rule.clues
            allowed = rule.allowed(clues)
            steps = max(0, allowed[-1] - island.bit_count()) if allowed else 0
            rivals = everyone ^ island
            if clues.bit_count() < rule.clues_each:
                near = grid.groups(grid.flood(grid.within(island, steps + 1) & rivals, off))
                rivals = sum(
                    other for other in near if not rule.allowed(other & rule.clues | clues)
                )
            barred = on | rivals | grid.beside(rivals) if steps else 0
            rest = free = grid.cells & ~barred & ~island
            front = island
            for _ in range(steps):
                if not (
                    front := (front << 1 | front >> 1 | front << stride | front >> stride) & rest
                ):
                    break
                rest ^= front
            growths.append(Growth(island, steps, barred, island | free ^ rest))
        return growths

    def _room(self, growth: Growth, off: int, growths: list[Growth]) -> list[Finding]:
        grid, rule = self.grid, self.islands
        island, _, _, reach = growth
        clues = island & rule.clues
        least, room = rule.allowed(clues)[0], reach.bit_count()
        note = Note(ROOM_TO_GROW, 0, clues, island, least, growths)
        if clues.bit_count() < rule.clues_each and reach & rule.clues == clues:
            return [(0, 0, self, note._replace(argument=NO_PARTNER))]
        if room < least:
            return [(0, 0, self, note)]
        if room == least:
            return [(0, reach & ~off, self, note)] if reach & ~off else []
        exits = grid.beside(island) & reach & ~island
        if island.bit_count() >= least or room > 2 * least + 4:
            return []
        needed = [bit for bit in bits(exits) if grid.flood(island, reach ^ bit).bit_count() < least]
        return [(0, bit, self, note) for bit in needed]

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        grid = self.grid
        note: Note = finding[3]
        growths: list[Growth] = note.detail
        if note.argument in (ROOM_TO_GROW, NO_PARTNER):
            growth = next(growth for growth in growths if growth.island == note.cells)
            area = grid.flood(
                growth.island,
                growth.reach & ~(finding[1] if growth.reach.bit_count() > note.number else 0),
            )
            return growth.island | self._marks_behind(grid.beside(area) & growth.barred, on, off)
        if note.argument is OUT_OF_REACH:
            targets, basis = wanted or note.cells, note.cells
        else:
            shore = grid.beside(note.cells) & ~note.cells
            targets, basis = shore & ~on & ~wanted, note.cells | shore & on
        for target in bits(targets):
            basis |= self._why_unreachable(target, growths, on, off)
        return basis

    def _why_unreachable(self, target: int, growths: list[Growth], on: int, off: int) -> int:
        """For each clue that is near enough to matter, what stands in its island's way."""
        grid, rule = self.grid, self.islands
        pocket = grid.flood(target, grid.cells & ~on)
        if not pocket & rule.clues:
            return grid.beside(pocket) & on
        basis = obstacles = 0
        around = [target]
        for island, steps, barred, _ in growths:
            clue = lowest(island & rule.clues)
            largest = rule.allowed(clue)
            if not largest or grid.distance(clue, target) >= largest[-1] or not island & pocket:
                continue
            basis |= island
            while len(around) < min(steps, grid.rows + grid.cols):
                around.append(around[-1] | grid.beside(around[-1]))
            seen = front = island
            while steps and front:
                steps -= 1
                front = grid.beside(front) & around[min(steps, len(around) - 1)] & ~seen
                obstacles |= front & barred
                seen |= front
                front &= ~barred
        fenced_out = any(not growth.island & pocket for growth in growths)
        fence = grid.beside(pocket) & on if fenced_out else 0
        return basis | fence | self._marks_behind(obstacles, on, off)

    def _marks_behind(self, obstacles: int, on: int, off: int) -> int:
        """An obstacle is shaded, or else lies in or beside another island."""
        unshaded = obstacles & ~on
        return obstacles & on | self.grid.flood((unshaded | self.grid.beside(unshaded)) & off, off)
