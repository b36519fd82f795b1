"""Which draft is in the editor, and the ways from one to another."""

import re
from dataclasses import replace

from tapa_engine.board.puzzle import Marks
from tapa_engine.editor.editor import Editor
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre, Problem
from tapa_engine.play.draft import Draft
from tapa_engine.registry import Registry
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.display import Display
from tapa_engine.session.messages import Messages
from tapa_engine.session.platform import Platform
from tapa_engine.session.playing import Playing
from tapa_engine.session.setting.aids import Aids
from tapa_engine.session.setting.keeper import Drafts, Keeper
from tapa_engine.session.setting.screen import EditorScreen
from tapa_engine.session.settings import Settings
from tapa_engine.storage.drafts import (
    DRAFTS,
    genre_of,
    last_draft,
    note_as_last,
    read_draft,
)
from tapa_engine.storage.records import Store
from tapa_engine.storage.removals import Removal, remove, restore
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, sentences


class Workbench:
    def __init__(
        self,
        genres: Registry,
        store: Store,
        display: Display,
        messages: Messages,
        settings: Settings,
        worker: Worker,
        platform: Platform,
        playing: Playing,
    ) -> None:
        self._genres, self._store, self._platform = genres, store, platform
        self._display, self._messages, self._settings = display, messages, settings
        self._worker, self._playing = worker, playing
        self._drafts = Drafts(store, genres, platform)
        self._screen: EditorScreen | None = None
        self._left_the_editor: set[Removal] = set()

    def edit(self, genre: Genre) -> None:
        """Open a genre's last draft, or a blank one."""
        if self._screen and self._screen.draft.genre is genre and self._is_kept(self._screen.draft):
            self._display.show(self._screen)
        elif draft := self.load(last_draft(self._store, genre.id) or ""):
            self._take_up(draft)
        else:
            self.new(genre)

    def go(self, name: str, genre: Genre) -> None:
        """Open the draft that an address names. One that is not stored is blank."""
        genres = self._genres
        genre = genres.find(genres.id_of(genre_of(name)) or genre.id)
        if self._store.get(DRAFTS + name) is not None:
            self.open(DRAFTS + name)
        elif re.fullmatch(rf"{genre.id}:[\w~]{{1,40}}", name):
            self._take_up(Draft.blank(genre, DRAFTS + name))
        else:
            self.edit(genre)

    def open(self, key: str) -> None:
        draft = self.load(key)
        self._take_up(draft) if draft else self.new(self._playing.game.problem.genre)

    def new(self, genre: Genre) -> None:
        """Open a blank draft, which is stored from its first edit."""
        self._take_up(Draft.blank(genre, self._drafts.new_key(genre.id)))

    def start_from(self, problem: Problem, shading: Marks | None = None) -> None:
        """Open a puzzle as a new draft, so that none is overwritten."""
        puzzle, key = problem.puzzle, self._drafts.new_key(problem.genre.id)
        draft = Draft(
            problem.genre, puzzle, shading or Marks(), puzzle.title, puzzle.author, key=key
        )
        Keeper(draft, self._drafts).save()
        self._take_up(draft)

    def duplicate(self, key: str) -> str | None:
        """Copy a draft as it is stored now, and give the copy's key. Editor does not follow it."""
        if not (draft := self.load(key)):
            return None
        if last := self.load(last_draft(self._store, draft.genre.id) or ""):
            note_as_last(self._store, last)
        title = written(Say("editor.copy-of", title=draft.title), self._platform.language).strip()
        twin = replace(draft, key=self._drafts.new_key(draft.genre.id), title=title)
        self._drafts.save(twin)
        return twin.key

    def remove(self, key: str) -> Removal | None:
        removal = remove(self._store, key, self._platform.now())
        if removal and self._screen and self._screen.draft.key == key:
            was_showing, genre = self._is_showing, self._screen.draft.genre
            self._screen = None
            if was_showing:
                self._left_the_editor.add(removal)
                with self._platform.keeping_dialog():
                    self.edit(genre)
        return removal

    def restore(self, removal: Removal) -> None:
        key = restore(self._store, removal)
        if key and removal in self._left_the_editor:
            self._left_the_editor.remove(removal)
            with self._platform.keeping_dialog():
                self.open(key)
        elif key and self._is_showing:
            self._display.screen.storage_changed(key)

    def play_test(self) -> None:
        if self._screen and self._is_showing:
            name = self._screen.draft.key.removeprefix(DRAFTS)
            try:
                self._playing.play_test(self._screen.shared(), name)
            except PuzzleError as error:
                self._messages.complain(error.said)

    def load(self, key: str) -> Draft | None:
        if (text := self._store.get(key)) is None:
            return None
        try:
            return read_draft(text, self._genres, key)
        except PuzzleError as error:
            self._messages.warn(sentences(Say("editor.draft-unreadable"), error.said))
            return None

    @property
    def _is_showing(self) -> bool:
        return self._display.screen is self._screen

    def _is_kept(self, draft: Draft) -> bool:
        return not draft.edited or self._store.get(draft.key) is not None

    def _take_up(self, draft: Draft) -> None:
        if self._store.get(draft.key) is not None:
            note_as_last(self._store, draft)
        aids = Aids(editor := Editor(draft), self._messages, self._settings, self._worker)
        self._screen = EditorScreen(editor, aids, self._drafts, self._messages, self._settings)
        self._display.show(self._screen)
