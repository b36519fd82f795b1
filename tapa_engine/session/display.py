"""Which screen has the board."""

from collections.abc import Callable

from tapa_engine.genre import Genre
from tapa_engine.session.messages import Messages
from tapa_engine.session.platform import Platform
from tapa_engine.session.screens.screen import Screen
from tapa_engine.session.settings import Settings


class Display:
    screen: Screen

    def __init__(self, messages: Messages, settings: Settings, platform: Platform) -> None:
        self._messages, self._settings, self._platform = messages, settings, platform
        self.visit = 0
        """How many screens have been shown."""
        self.before_each: list[Callable[[], None]] = []
        """What must stop when the player goes elsewhere."""

    @property
    def has_begun(self) -> bool:
        return self.visit > 0

    @property
    def genre(self) -> Genre:
        return self.screen.problem.genre

    def show(self, screen: Screen) -> None:
        for stop in self.before_each:
            stop()
        self._platform.close_dialog()
        if self.has_begun:
            self.screen.leave()
            if screen.problem.genre is not self.genre:
                self._settings.tool = None
        self.screen, screen.cursor = screen, (0, 0)
        self.visit += 1
        self._messages.change_screen()
        screen.enter()
