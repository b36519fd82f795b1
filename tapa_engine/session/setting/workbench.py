"""Which draft is in the editor, and the ways from one to another."""

from collections.abc import Callable
from dataclasses import replace

from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre, Problem
from tapa_engine.play.draft import Draft
from tapa_engine.session.desk import Desk
from tapa_engine.session.screens.screen import Screen
from tapa_engine.session.setting.keeper import Keeper
from tapa_engine.session.setting.screen import EditorScreen
from tapa_engine.storage.drafts import DRAFTS, genre_of, last_draft, load_draft, note_as_last
from tapa_engine.storage.records import put_back


class Workbench:
    def __init__(
        self,
        desk: Desk,
        show: Callable[[Screen], None],
        play_test: Callable[[Problem], None],
        played: Callable[[], Problem],
    ) -> None:
        """`played` gives the puzzle of the player's game."""
        self._desk, self._show, self._play_test, self._played = desk, show, play_test, played
        self._screen: EditorScreen | None = None

    def edit(self, genre: Genre) -> None:
        """Its last draft, or a blank one."""
        if self._screen and self._screen.draft.genre is genre and self._is_kept(self._screen.draft):
            self._show(self._screen)
        elif draft := self.load(last_draft(self._desk.store, genre.id) or ""):
            self._take_up(draft)
        else:
            self.new(genre)

    def go(self, name: str, genre: Genre) -> None:
        """To the draft that an address names, or failing that the last of its genre."""
        if self._desk.store.get(DRAFTS + name) is not None:
            self.open(DRAFTS + name)
        else:
            self.edit(self._desk.genres.find(self._desk.genres.id_of(genre_of(name)) or genre.id))

    def open(self, key: str) -> None:
        draft = self.load(key)
        self._take_up(draft) if draft else self.new(self._played().genre)

    def new(self, genre: Genre) -> None:
        """It is stored from its first edit."""
        self._take_up(Draft.blank(genre))

    def start_from(self, problem: Problem, shading: Marks | None = None) -> None:
        """Always as a new draft, so that none is overwritten."""
        puzzle = problem.puzzle
        draft = Draft(problem.genre, puzzle, shading or Marks(), puzzle.title, puzzle.author)
        Keeper(self._desk, draft).save()
        self._take_up(draft)

    def duplicate(self, draft: Draft) -> str:
        twin = replace(draft, key="", title=f"{draft.title} (copy)".strip())
        Keeper(self._desk, twin).save()
        return twin.key

    def delete(self, key: str) -> Callable[[], None]:
        """Gives the way to undo it."""
        store, text = self._desk.store, self._desk.store.get(key)
        store.remove(key)
        was_open = self._screen is not None and self._screen.draft.key == key
        if was_open:
            self.edit(self._desk.genres.find(genre_of(key)))

        def undo() -> None:
            if text:
                put_back(store, key, text)
                if was_open:
                    self.open(key)

        return undo

    def load(self, key: str) -> Draft | None:
        if self._desk.store.get(key) is None:
            return None
        try:
            return load_draft(self._desk.store, self._desk.genres, key)
        except PuzzleError as error:
            self._desk.messages.warn(f"A draft did not open, and has been kept as it is. {error}")
            return None

    def _is_kept(self, draft: Draft) -> bool:
        return not draft.key or self._desk.store.get(draft.key) is not None

    def _take_up(self, draft: Draft) -> None:
        if draft.key:
            note_as_last(self._desk.store, draft)
        ways_out = {"play-test": self._test, "borrow": lambda: self.start_from(self._played())}
        self._screen = EditorScreen(self._desk, draft, ways_out)
        self._show(self._screen)

    def _test(self) -> None:
        assert self._screen
        try:
            self._play_test(self._screen.shared())
        except PuzzleError as error:
            self._desk.messages.complain(str(error))
