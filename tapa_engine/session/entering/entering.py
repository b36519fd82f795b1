"""The ways into entering a puzzle. Each genre keeps the last one that was entered."""

from tapa_engine.board.puzzle import Marks
from tapa_engine.editor.editor import Editor
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import Reading
from tapa_engine.formats.transcripts import Transcript
from tapa_engine.genre import Genre
from tapa_engine.play.draft import Draft
from tapa_engine.registry import Registry
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.display import Display
from tapa_engine.session.entering.screen import EntryScreen
from tapa_engine.session.messages import Messages, Offer
from tapa_engine.session.platform import Platform
from tapa_engine.session.playing import Playing
from tapa_engine.session.setting.keeper import Drafts
from tapa_engine.storage.drafts import ENTRIES, genre_of, read_draft
from tapa_engine.storage.records import Store
from tapa_engine.words.say import Say, sentences


class Entering:
    def __init__(
        self,
        genres: Registry,
        store: Store,
        display: Display,
        messages: Messages,
        worker: Worker,
        platform: Platform,
        playing: Playing,
    ) -> None:
        self._genres, self._store, self._display = genres, store, display
        self._messages, self._worker, self._playing = messages, worker, playing
        self._drafts = Drafts(store, genres, platform)
        self._screen: EntryScreen | None = None

    def kept(self) -> dict[str, Draft]:
        """The entries that can be gone on with, by name."""
        names = (key.removeprefix(ENTRIES) for key in self._store.names(ENTRIES))
        return {name: draft for name in names if (draft := self._stored(name))}

    def open(self, name: str) -> EntryScreen:
        """A picture is not stored, but it stays behind its entry for as long as the page does."""
        if not self._screen or self._screen.draft.key != ENTRIES + name:
            blank = Draft.blank(self._genres.find(genre_of(name)), ENTRIES + name)
            parts = self._drafts, self._messages, self._worker
            self._screen = EntryScreen(Editor(self._stored(name) or blank), *parts, self._play)
        self._display.show(self._screen)
        return self._screen

    def start(self, genre: Genre, rows: int, cols: int) -> None:
        blank = genre.blank(rows, cols)
        self.open(genre.id).take(blank, Marks())

    def take(self, transcript: Transcript, *offers: Offer) -> None:
        puzzle, marks, doubts, _, backdrop = transcript
        self.open(puzzle.genre).take(puzzle, marks, doubts, backdrop, offers)

    def change_genre(self, genre: Genre) -> None:
        """The givens go along. If they do not fit, nothing changes."""
        if not (screen := self._screen) or self._display.screen is not screen:
            return
        puzzle = screen.draft.puzzle
        try:
            if not (puzzle.clues or any(puzzle.walls)):
                self.start(genre, puzzle.rows, puzzle.cols)
                return
            problem, marks, *_ = screen.as_genre(genre.id)
        except PuzzleError as error:
            misfit = Say("session.entry.does-not-fit", genre=genre.title)
            self._messages.complain(sentences(misfit, error.said))
        else:
            self.open(genre.id).take(problem.puzzle, marks, (), screen.backdrop)

    def _play(self, reading: Reading) -> None:
        self._playing.play(self._playing.game_of(reading))

    def _stored(self, name: str) -> Draft | None:
        try:
            return read_draft(self._store.get(ENTRIES + name) or "", self._genres, ENTRIES + name)
        except PuzzleError:
            return None
