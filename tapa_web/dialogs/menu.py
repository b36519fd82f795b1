"""Opens each dialog with just what it needs. Late imports keep them out of start-up."""

from collections.abc import Callable
from functools import partial

from js import Blob

from tapa_engine.errors import PuzzleError
from tapa_engine.session.commands import ChooseGenre
from tapa_engine.session.session import Session
from tapa_engine.storage.courses import learnt, tallies
from tapa_engine.words.say import Say, sentences
from tapa_web.dialogs.frame import Frame
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import by_id, flag

_OF_BOOKS = "book", "set", "print/", "share/", "add/"


def open_dialog(
    name: str,
    frame: Frame,
    session: Session,
    browser: Browser,
    reopen: Callable[[str, str | Blob], None],
    pasted: str | Blob = "",
) -> None:
    """`pasted` is a Penpa+ link for Open, or a picture for Enter. `reopen` opens any dialog."""
    genres, genre, store, today = (
        session.genres,
        session.display.genre,
        session.store,
        browser.today,
    )
    by_id("dialog").setAttribute("data-name", name[:20])
    for tab in by_id("play-tabs").children:
        tab.setAttribute("aria-pressed", flag(tab.getAttribute("data-dialog") == name))
    match name:
        case "menu":
            frame.show(Say("page.menu"))
        case "help":
            from tapa_web.dialogs.help import show_help

            show_help(frame, genre)
        case "learn":
            from tapa_web.dialogs.learn import Course

            done, found = learnt(store, genre.id), tallies(store, genre.id)
            Course(frame, genre, session.learning, done, found).show()
        case "dailies":
            from tapa_web.dialogs.dailies import Calendar

            Calendar(frame, genre, genres, store, today, session.dailies.play).show()
        case "gallery":
            from tapa_engine.session.shelf import standings
            from tapa_web.dialogs.gallery import Gallery

            Gallery(
                frame,
                lambda: standings(session.saved_games, today()),
                lambda chosen: session.command(ChooseGenre(chosen)),
            ).show()
        case "games":
            from tapa_engine.session.shelf import Shelf
            from tapa_engine.storage.saved_games import GAMES
            from tapa_web.dialogs.games import Games
            from tapa_web.dialogs.removing import Removing

            saved, playing = session.saved_games, session.playing
            playing.save()
            shelf = Shelf(saved, browser, session.display, playing, session.dailies)
            removing = Removing(frame, store, GAMES, shelf.remove, shelf.restore)
            Games(frame, saved, today, playing.resume, removing).show()
        case "drafts":
            from tapa_engine.storage.drafts import DRAFTS
            from tapa_web.dialogs.drafts import DraftList
            from tapa_web.dialogs.removing import Removing

            workbench = session.workbench
            removing = Removing(frame, store, DRAFTS, workbench.remove, workbench.restore)
            DraftList(frame, workbench, store, genres, genre, today, removing).show()
        case "open":
            from tapa_web.dialogs.opening import show_open

            show_open(frame, genres, genre, session.opener, str(pasted), partial(reopen, "enter"))
        case "enter":
            from tapa_web.dialogs.entering import EnterDialog

            again = partial(reopen, "enter", "")
            dialog = EnterDialog(frame, genres, genre, session.entering, session.worker, again)
            dialog.show()
            if not isinstance(pasted, str):
                dialog.read(pasted)
        case "share":
            from tapa_web.dialogs.share import show_share

            try:
                show_share(frame, browser, session.screen.shared(), session.screen.own_marks())
            except PuzzleError as error:
                frame.show(Say("page.share"))
                frame.tell(sentences(Say("page.cannot-share-yet"), error.said))
        case "print":
            from tapa_web.dialogs.printing import show_print

            show_print(frame, browser, session.screen.titled(), session.maker)
        case _ if name.startswith(_OF_BOOKS):
            from tapa_web.dialogs.book_menu import open_book_dialog

            open_book_dialog(name, frame, session, browser)
        case "options":
            from tapa_web.dialogs.backups import Backups
            from tapa_web.dialogs.options import show_options

            backups = Backups(browser, store, genres, session.playing.save, session.storage_changed)
            show_options(frame, lambda: session.settings.options, session.choose_options, backups)
