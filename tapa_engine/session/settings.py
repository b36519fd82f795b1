"""What the player has chosen: the stored options, and the tool in hand."""

from tapa_engine.marking.strokes import Tool
from tapa_engine.storage.options import Options
from tapa_engine.storage.records import Store


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.options = Options.load(store)
        self.tool: Tool | None = None
        """The one that is chosen in the genre on the board."""

    def choose(self, options: Options) -> None:
        self.options = options
        options.save(self._store)

    def reload(self) -> None:
        self.options = Options.load(self._store)
