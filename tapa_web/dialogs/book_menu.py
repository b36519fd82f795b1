"""Opens the dialogs of books and sets. Their addresses are `NAME` or `NAME/ID`."""

from functools import partial

from tapa_engine.errors import PuzzleError
from tapa_engine.session.session import Session
from tapa_engine.storage.drafts import RECEIVED, SETS
from tapa_engine.storage.removals import Removal, remove, restore
from tapa_engine.words.say import Say
from tapa_web.dialogs.adding import Adding
from tapa_web.dialogs.books import Contents, Shelves
from tapa_web.dialogs.frame import Frame
from tapa_web.dialogs.printing import show_print_book
from tapa_web.dialogs.removing import Removing
from tapa_web.dialogs.sets import SetEditor, SetList
from tapa_web.platform.browser import Browser


def open_book_dialog(name: str, frame: Frame, session: Session, browser: Browser) -> None:
    try:
        _open(name, frame, session, browser)
    except PuzzleError as error:
        frame.show(Say("page.books"))
        frame.tell(error.said)


def _open(name: str, frame: Frame, session: Session, browser: Browser) -> None:
    genres, genre, store = session.genres, session.display.genre, session.store
    library, sets = session.library, session.sets

    def removing(prefix: str) -> Removing:
        def bring_back(removal: Removal) -> None:
            restore(store, removal)

        return Removing(
            frame, store, prefix, lambda key: remove(store, key, browser.now()), bring_back
        )

    match name.split("/", 1):
        case ["books"]:
            Shelves(frame, genres, library, browser, removing(RECEIVED)).show(genre.id)
        case ["sets"]:
            SetList(frame, sets, library, store, browser, removing(SETS)).show()
        case ["book", id]:
            Contents(frame, library, browser, sets.new).show(id)
        case ["print", id]:
            show_print_book(frame, library.find(id), session.maker)
        case ["set", id]:
            SetEditor(frame, sets, genres, browser, id).show()
        case ["share", id]:
            SetEditor(frame, sets, genres, browser, id).share()
        case ["add", id]:
            back = partial(browser.open_dialog, f"set/{id}")
            Adding(frame, sets, id, genres, genre, session.saved_games, back).show()
        case _:
            browser.open_dialog(f"book/{library.receive(name)}")
