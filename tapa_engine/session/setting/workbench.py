"""Which draft is in the editor, and the ways from one to another."""

import re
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
from tapa_engine.storage.drafts import (
    DRAFTS,
    genre_of,
    last_draft,
    note_as_last,
    read_draft,
    save_draft,
)
from tapa_engine.storage.removals import Removal, remove, restore


class Workbench:
    def __init__(
        self,
        desk: Desk,
        show: Callable[[Screen], None],
        play_test: Callable[[Problem, str], None],
        played: Callable[[], Problem],
    ) -> None:
        """`play_test` takes a puzzle and its draft's name. `played` gives the game's puzzle."""
        self._desk, self._show, self._play_test, self._played = desk, show, play_test, played
        self._screen: EditorScreen | None = None
        self._left_the_editor: set[Removal] = set()

    def edit(self, genre: Genre) -> None:
        """Open a genre's last draft, or a blank one."""
        if self._screen and self._screen.draft.genre is genre and self._is_kept(self._screen.draft):
            self._show(self._screen)
        elif draft := self.load(last_draft(self._desk.store, genre.id) or ""):
            self._take_up(draft)
        else:
            self.new(genre)

    def go(self, name: str, genre: Genre) -> None:
        """Open the draft that an address names. One that is not stored is blank."""
        genres = self._desk.genres
        genre = genres.find(genres.id_of(genre_of(name)) or genre.id)
        if self._desk.store.get(DRAFTS + name) is not None:
            self.open(DRAFTS + name)
        elif re.fullmatch(rf"{genre.id}:[\w~]{{1,40}}", name):
            self._take_up(Draft.blank(genre, DRAFTS + name))
        else:
            self.edit(genre)

    def open(self, key: str) -> None:
        draft = self.load(key)
        self._take_up(draft) if draft else self.new(self._played().genre)

    def new(self, genre: Genre) -> None:
        """Open a blank draft, which is stored from its first edit."""
        self._take_up(Draft.blank(genre, self._desk.new_draft_key(genre.id)))

    def start_from(self, problem: Problem, shading: Marks | None = None) -> None:
        """Open a puzzle as a new draft, so that none is overwritten."""
        puzzle, key = problem.puzzle, self._desk.new_draft_key(problem.genre.id)
        draft = Draft(
            problem.genre, puzzle, shading or Marks(), puzzle.title, puzzle.author, key=key
        )
        Keeper(self._desk, draft).save()
        self._take_up(draft)

    def duplicate(self, key: str) -> str | None:
        """Copy a draft as it is stored now, and give the copy's key. Editor does not follow it."""
        if not (draft := self.load(key)):
            return None
        if last := self.load(last_draft(self._desk.store, draft.genre.id) or ""):
            note_as_last(self._desk.store, last)
        title = f"{draft.title} (copy)".strip()
        twin = replace(draft, key=self._desk.new_draft_key(draft.genre.id), title=title)
        save_draft(self._desk.store, twin, self._desk.platform.now())
        return twin.key

    def remove(self, key: str) -> Removal | None:
        desk = self._desk
        removal = remove(desk.store, key, desk.platform.now())
        if removal and self._screen and self._screen.draft.key == key:
            was_showing, genre = self._screen.is_showing, self._screen.draft.genre
            self._screen = None
            if was_showing:
                self._left_the_editor.add(removal)
                with desk.platform.keeping_dialog():
                    self.edit(genre)
        return removal

    def restore(self, removal: Removal) -> None:
        key = restore(self._desk.store, removal)
        if key and removal in self._left_the_editor:
            self._left_the_editor.remove(removal)
            with self._desk.platform.keeping_dialog():
                self.open(key)

    def load(self, key: str) -> Draft | None:
        if (text := self._desk.store.get(key)) is None:
            return None
        try:
            return read_draft(text, self._desk.genres, key)
        except PuzzleError as error:
            self._desk.messages.warn(f"A draft did not open, and has been kept as it is. {error}")
            return None

    def _is_kept(self, draft: Draft) -> bool:
        return not draft.edited or self._desk.store.get(draft.key) is not None

    def _take_up(self, draft: Draft) -> None:
        if self._desk.store.get(draft.key) is not None:
            note_as_last(self._desk.store, draft)
        ways_out = {"play-test": self._test, "borrow": lambda: self.start_from(self._played())}
        self._screen = EditorScreen(self._desk, draft, ways_out)
        self._show(self._screen)

    def _test(self) -> None:
        assert self._screen
        try:
            self._play_test(self._screen.shared(), self._screen.draft.key.removeprefix(DRAFTS))
        except PuzzleError as error:
            self._desk.messages.complain(str(error))
