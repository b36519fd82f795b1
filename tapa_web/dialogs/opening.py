"""Opening a puzzle from pasted text or a file."""

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.penpa.reading import drawing_in
from tapa_engine.formats.reading import MAX_TEXT, UnnamedGridError, is_penpa
from tapa_engine.genre import Genre
from tapa_engine.registry import Registry
from tapa_engine.session.opener import Opener
from tapa_web.dialogs.frame import Frame, chosen_text, genre_chooser, labelled, row
from tapa_web.platform.dom import make

_ASK = "A Penpa+ link does not name its rule set. Choose it, and press Open puzzle."


def show_open(
    frame: Frame,
    genres: Registry,
    genre: Genre,
    opener: Opener,
    pasted: str = "",
) -> None:
    """`pasted` is a Penpa+ link that waits for its genre."""
    box = make("textarea", rows=5, spellcheck="false", autocapitalize="off", wrap="off")
    rule_set, chooser = genre_chooser(genres, genre.id), make("input", type="file")
    rule_set.prepend(make("option", "As the puzzle says", value=""))
    rule_set.value = ""
    about = make("div", class_="about-link")

    def describe() -> None:
        """All that it says of itself is shown as text."""
        about.replaceChildren()
        frame.tell("")
        if is_penpa(box.value):
            try:
                drawing = drawing_in(box.value)
            except PuzzleError as error:
                frame.tell(str(error))
                return
            own = drawing.own_genre(genres)
            rule_set.value = own or rule_set.value or genre.id
            credit = f"{drawing.title} {drawing.author and 'by'} {drawing.author}".strip()
            about.append(make("strong", credit or "Untitled"), make("p", drawing.rules))
            frame.tell("" if own else _ASK)

    def attempt(text: str, preface: str = "") -> None:
        try:
            opener.open(text, genre, rule_set.value or None)
        except PuzzleError as error:
            complaint = f"{preface}{error}"
            frame.tell(complaint)
            if isinstance(error, UnnamedGridError):
                opener.identify(
                    text, lambda more, *offers: frame.tell(f"{complaint} {more}", *offers)
                )

    async def open_file() -> None:
        if chooser.files.length:
            preface = f"{chooser.files.item(0).name} did not open. "
            try:
                text = await chosen_text(chooser, MAX_TEXT)
            except PuzzleError as error:
                frame.tell(f"{preface}{error}")
                return
            box.value = text if is_penpa(text) else box.value
            describe() if is_penpa(text) else attempt(text, preface)

    frame.show(
        "Open a puzzle",
        labelled(
            "Paste a link, a pzprv3 file, or a grid of clues with - for an empty cell",
            frame.on("input", box, describe),
        ),
        about,
        row(
            labelled("Rule set", rule_set),
            frame.button("Open puzzle", lambda: attempt(box.value), class_="primary"),
        ),
        labelled("Or choose a file", frame.on("change", chooser, lambda: frame.start(open_file()))),
    )
    box.value = pasted
    describe()
    (rule_set if pasted else box).focus()
