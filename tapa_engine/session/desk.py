"""What the screens and the maker share."""

from datetime import date

from tapa_engine.board.grid import Cell
from tapa_engine.formats.credits import shared_query
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Tool
from tapa_engine.play.game import Game
from tapa_engine.registry import Registry
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.messages import Messages
from tapa_engine.session.platform import Platform
from tapa_engine.storage.drafts import new_key
from tapa_engine.storage.options import Options
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.storage.store import RetryingStore, Storage


class Desk:
    def __init__(self, genres: Registry, storage: Storage, platform: Platform) -> None:
        store = RetryingStore(storage)
        self.genres, self.store, self.platform = genres, store, platform
        self.messages = Messages()
        self.worker = Worker(platform)
        self.saved_games = SavedGames(store, genres, self.messages.warn)
        self.options = Options.load(store)
        self.tool: Tool | None = None
        """The one that the player has chosen in the genre on the board."""
        self.cursor: Cell = (0, 0)

    @property
    def today(self) -> date:
        return self.platform.now().date()

    def save(self, game: Game) -> None:
        self.saved_games.save(game, self.platform.now())

    def choose_options(self, options: Options) -> None:
        self.options = options
        options.save(self.store)

    def address(self, problem: Problem) -> str:
        return self.platform.address(shared_query(problem))

    def new_draft_key(self, genre: str) -> str:
        return new_key(self.store, genre, self.platform.now(), self.platform.seed()[-4:])
