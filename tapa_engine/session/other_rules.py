"""For an opened puzzle that its genre's rules do not settle: the variants that do, or no rules."""

from dataclasses import replace
from functools import partial

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import Reading, impossibility
from tapa_engine.formats.variants import as_named, with_other_rules
from tapa_engine.genre import Problem
from tapa_engine.play.advice import answers_of
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.identifying import count_answers
from tapa_engine.registry import Registry
from tapa_engine.session.display import Display
from tapa_engine.session.messages import Messages, Offer, Topic
from tapa_engine.session.playing import Playing
from tapa_engine.storage.records import Store
from tapa_engine.tasks import Running, Task
from tapa_engine.words.say import Say


class OtherRules:
    def __init__(
        self, genres: Registry, store: Store, display: Display, messages: Messages, playing: Playing
    ) -> None:
        self._genres, self._store, self._display = genres, store, display
        self._messages, self._playing = messages, playing

    def look_into(self, game: Game) -> None:
        is_in_doubt = game.puzzle.has_other_rules or not (game.effort or game.won)
        if game.origin in (Origin.IMPORTED, Origin.PRACTICE) and is_in_doubt:
            # The screen's own tasks are newer, so they find the verdict first.
            search = Running(self._variants(game), partial(self._offer, game))
            self._display.screen.tasks = {"variants": search} | self._display.screen.tasks

    def _variants(self, game: Game) -> Task[list[Problem] | None]:
        """Those under which it has one answer, or None if it has one as it is."""
        if not game.puzzle.has_other_rules and len((yield from answers_of(game))) == 1:
            return None
        plain = Problem(game.problem.genre, replace(game.puzzle, has_other_rules=False))
        fitting = []
        for name in self._genres.names:
            if f"{name}-".startswith(f"{game.puzzle.genre}-"):
                try:
                    variant = as_named(plain, self._genres.find(name), has_extra_rules=False)
                except PuzzleError:
                    continue
                if not impossibility(variant) and (yield from count_answers(variant)) == 1:
                    fitting.append(variant)
        return fitting

    def _offer(self, game: Game, variants: list[Problem] | None) -> None:
        if variants is None:
            return
        offers: list[Offer] = [
            (Say("session.open-as", kind=each.genre.title), partial(self._turn_to, game, each))
            for each in variants
        ]
        if not game.puzzle.has_other_rules:
            unchecked = partial(self._turn_to, game, with_other_rules(game.problem))
            offers.append((Say("session.play-unchecked"), unchecked))
        self._messages.stand(
            Topic.VARIANTS,
            Say("session.variants-fit", count=len(variants)) if variants else "",
            *offers,
        )

    def _turn_to(self, game: Game, problem: Problem) -> None:
        """The marks go along. A game that was only opened leaves nothing behind."""
        marks = game.marks.within(problem.marking.playable)
        self._playing.play(self._playing.game_of(Reading(problem, marks)))
        if not game.is_begun:
            self._store.remove(game.key)
