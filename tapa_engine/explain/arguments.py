"""A step as an argument: its sentence, and all that a hint points at to show it."""

from collections.abc import Sequence
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks, Place
from tapa_engine.explain.cases import Cases, Weighed
from tapa_engine.explain.lookahead import Link, Try
from tapa_engine.explain.reasoner import REVEAL, Inference
from tapa_engine.explain.trees import Split
from tapa_engine.genre import Problem
from tapa_engine.rules.cases import ListsCases
from tapa_engine.rules.highlights import highlights_of
from tapa_engine.rules.protocol import Deduction
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say, Text, sentences

MOST_WAYS = 24
"""More than these, where none is dropped, teach nothing by being listed."""


class Way(NamedTuple):
    """One way in which a clue, room, island or group could go."""

    is_kept: bool
    sentence: Text
    """What it marks, or, if it is dropped, the rule that it breaks."""
    marks: Marks
    culprits: Bitboard = 0


class Argument(NamedTuple):
    technique: Technique
    sentence: Text
    decided: Marks = Marks()
    clues: Bitboard = 0
    """The clues that it is about."""
    basis: Bitboard = 0
    """The marks that it rests on."""
    area: Bitboard = 0
    """The room, line or group that it is about."""
    near_misses: Bitboard = 0
    """Where no clue reaches the cells, those that come closest."""
    ways: tuple[Way, ...] = ()
    supposed: Marks = Marks()
    """The mark that a try, or a branch of a split, starts from."""
    chain: tuple["Argument", ...] = ()
    """What follows from that mark. A split has one link for each branch."""
    routine: Bitboard = 0
    """The dots that it rests on, which the player has not placed but can see at a glance."""
    lead_up: tuple["Argument", ...] = ()
    """The earlier steps that it needs, when it answers a question about a cell."""


def argument_for(problem: Problem, inference: Inference, only_answer: bool = True) -> Argument:
    cause, before = inference.cause, inference.before
    if isinstance(cause, Try):
        argument = _of_try(problem, cause)
    elif isinstance(cause, Split):
        argument = _of_split(problem, cause)
    elif isinstance(cause, Cases):
        argument = _of_cases(problem, before, cause)
    elif cause:
        argument = _of_link(problem, Link(cause, cause.decided, *before))
        argument = argument._replace(ways=_counted_ways(problem, cause, before))
    else:
        source = "by-search" if only_answer else "of-several-answers"
        result = problem.voice.outcome(*inference.decided)
        argument = Argument(REVEAL, REVEAL.entry(source, result=result))
    return argument._replace(decided=inference.decided)


def _of_link(problem: Problem, link: Link) -> Argument:
    whole, wanted, on, off = link
    found, highlights = whole.only(wanted), highlights_of(whole.source)
    return Argument(
        found.technique,
        problem.voice.sentence(found, on, off),
        Marks(found.shade, found.clear),
        clues=found.clues,
        basis=highlights.evidence(whole.source.reason(whole, on, off, wanted), on, off),
        area=highlights.area(found),
        near_misses=highlights.near_misses(found),
    )


def _counted_ways(problem: Problem, found: Deduction, before: Marks) -> tuple[Way, ...]:
    is_worth_drawing = found.technique.counts_ways and 1 < found.number <= MOST_WAYS
    if not (is_worth_drawing and isinstance(found.source, ListsCases)):
        return ()
    ways = (before.joined(Marks(*way)).toggled(before) for way in found.source.ways(found, *before))
    return tuple(_way(problem, Weighed(marks, None)) for marks in ways)


def _way(problem: Problem, weighed: Weighed) -> Way:
    grid, voice, (marks, cause) = problem.grid, problem.voice, weighed
    if cause is None:
        shown = marks.within(grid.cells | marks.on)
        if not any(shown):
            return Way(True, Say("explain.marks-nothing"), marks)
        return Way(True, Say("explain.marks", result=voice.outcome(*shown)), marks)
    found, _, on, off = cause
    highlights = highlights_of(found.source)
    culprits = highlights.culprits(found, on, off)
    if problem.genre.notation.place not in (Place.POINT, Place.MARGIN):
        culprits |= found.clues
    if not culprits & grid.cells:
        culprits = highlights.evidence(culprits, on, off) or highlights.area(found)
    return Way(False, voice.sentence(found, on, off), marks, culprits & grid.cells)


def _chain(problem: Problem, links: Sequence[Link | Try]) -> tuple[Argument, ...]:
    return tuple(
        _of_try(problem, link) if isinstance(link, Try) else _of_link(problem, link)
        for link in links
    )


def _with_chain(
    problem: Problem, cause: Try | Split, sentence: Text, chain: tuple[Argument, ...]
) -> Argument:
    clues = 0
    for link in chain:
        clues |= link.clues
    decided, basis = Marks(cause.shade, cause.clear), cause.basis & problem.grid.cells
    return Argument(cause.technique, sentence, decided, clues, basis, chain=chain)


def supposing(problem: Problem, supposed: Marks) -> Text:
    """The sentence that opens a try."""
    voice = problem.voice
    return voice.about(Say("explain.suppose", supposed=voice.outcome(*supposed)))


def _of_try(problem: Problem, attempt: Try) -> Argument:
    chain, supposed = _chain(problem, attempt.chain), Marks(attempt.clear, attempt.shade)
    steps = len(chain) - 1
    sentence = sentences(
        supposing(problem, supposed),
        Say("explain.breaks-later", count=steps) if steps else Say("explain.breaks-at-once"),
        chain[-1].sentence,
        Say("words.so", result=problem.voice.outcome(attempt.shade, attempt.clear)),
    )
    return _with_chain(problem, attempt, sentence, chain)._replace(supposed=supposed)


def _of_split(problem: Problem, split: Split) -> Argument:
    outcome, (first, second) = problem.voice.outcome, (Marks(on=split.bit), Marks(off=split.bit))
    branches = []
    for supposed, links in zip((first, second), split.chains, strict=True):
        branch = _with_chain(problem, split, supposing(problem, supposed), _chain(problem, links))
        branches.append(branch._replace(supposed=supposed, decided=supposed))
    result = outcome(split.shade, split.clear)
    sentence = Say("explain.split", first=outcome(*first), second=outcome(*second), result=result)
    return _with_chain(problem, split, sentence, tuple(branches))


def _of_cases(problem: Problem, before: Marks, step: Cases) -> Argument:
    voice, subject, decided = problem.voice, step.subject, Marks(step.shade, step.clear)
    ways = sorted((_way(problem, each) for each in step.all()), key=lambda way: not way.is_kept)
    kept, highlights = sum(way.is_kept for way in ways), highlights_of(step.source)
    return Argument(
        step.technique,
        sentences(
            voice.listing(subject, step.source, decided),
            _what_is_left(kept, len(ways) - kept, voice.outcome(*decided)),
        ),
        clues=subject.clues,
        # Each way that is dropped shows its own culprits.
        basis=highlights.evidence(subject.basis & before.known, *before) & problem.grid.cells,
        area=highlights.area(subject),
        ways=tuple(ways),
    )


def _what_is_left(kept: int, dropped: int, result: Text) -> Text:
    if not dropped:
        return Say({1: "words.so", 2: "words.in-both"}.get(kept, "words.in-all"), result=result)
    rest = Say("explain.in-the-rest", count=kept, result=result)
    return sentences(Say("explain.ways-dropped", count=dropped), rest)
