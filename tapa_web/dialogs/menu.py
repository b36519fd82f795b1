"""Opens each dialog with just what it needs. Late imports keep them out of start-up."""

from datetime import date

from tapa_engine.errors import PuzzleError
from tapa_engine.session.session import Session
from tapa_engine.storage.courses import learnt
from tapa_web.dialogs.frame import Frame
from tapa_web.platform.browser import Browser


def open_dialog(
    name: str,
    frame: Frame,
    session: Session,
    browser: Browser,
    pasted: str = "",
) -> None:
    desk, genre, store = session.desk, session.genre, session.desk.store

    def today() -> date:
        return desk.today

    match name:
        case "help":
            from tapa_web.dialogs.help import show_help

            show_help(frame, genre)
        case "learn":
            from tapa_web.dialogs.learn import show_learn

            show_learn(frame, genre, learnt(store, genre.id), session.learn, session.walk)
        case "dailies":
            from tapa_web.dialogs.dailies import Dailies

            Dailies(frame, genre, desk.genres, store, today, session.maker.daily).show()
        case "gallery":
            from tapa_engine.session.shelf import standings
            from tapa_web.dialogs.gallery import show_gallery

            show_gallery(frame, lambda: standings(session), session.choose_genre)
        case "games":
            from tapa_engine.session.shelf import Shelf
            from tapa_engine.storage.saved_games import GAMES
            from tapa_web.dialogs.games import Games
            from tapa_web.dialogs.removing import Removing

            session.save()
            shelf = Shelf(session)
            removing = Removing(frame, store, GAMES, shelf.remove, shelf.restore)
            Games(frame, desk.saved_games, today, session.resume, removing).show()
        case "drafts":
            from tapa_engine.storage.drafts import DRAFTS
            from tapa_web.dialogs.drafts import Drafts
            from tapa_web.dialogs.removing import Removing

            workbench = session.workbench
            removing = Removing(frame, store, DRAFTS, workbench.remove, workbench.restore)
            Drafts(frame, workbench, store, desk.genres, genre, today, removing).show()
        case "open":
            from tapa_web.dialogs.opening import show_open

            show_open(frame, desk.genres, genre, session.opener, pasted)
        case "share":
            from tapa_web.dialogs.share import show_share

            try:
                show_share(frame, browser, session.screen.shared(), session.screen.own_marks())
            except PuzzleError as error:
                frame.show("Share")
                frame.tell(f"It cannot be shared yet. {error}")
        case "print":
            from tapa_web.dialogs.printing import show_print

            show_print(
                frame,
                browser,
                session.screen.titled(),
                session.maker.order(genre),
                session.maker.booklet,
            )
        case "options":
            from tapa_web.dialogs.backups import Backups
            from tapa_web.dialogs.options import show_options

            backups = Backups(browser, store, desk.genres, session.save, session.storage_changed)
            show_options(frame, lambda: desk.options, session.choose_options, backups)
