"""Opening a puzzle from pasted text or a file."""

from collections.abc import Callable

from js import Blob

from tapa_engine.board.puzzle import byline
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.penpa.reading import drawing_in
from tapa_engine.formats.reading import MAX_TEXT, UnnamedGridError, is_penpa
from tapa_engine.genre import Genre
from tapa_engine.registry import Registry
from tapa_engine.session.opener import Opener
from tapa_engine.words.say import Say, Text, sentences
from tapa_web.dialogs.frame import Frame, chosen_text, genre_chooser, labelled, row
from tapa_web.platform.dom import make


def show_open(
    frame: Frame,
    genres: Registry,
    genre: Genre,
    opener: Opener,
    pasted: str,
    read_picture: Callable[[Blob], None],
) -> None:
    """`pasted` is a Penpa+ link that waits for its genre."""
    box = make("textarea", rows=5, spellcheck="false", autocapitalize="off", wrap="off")
    rule_set, chooser = genre_chooser(genres, genre.id), make("input", type="file")
    rule_set.prepend(make("option", Say("page.as-the-puzzle-says"), value=""))
    rule_set.value = ""
    about = make("div", class_="about-link")

    def describe() -> None:
        """Show what a Penpa+ link says of itself, as text."""
        about.replaceChildren()
        frame.tell("")
        if is_penpa(box.value):
            try:
                drawing = drawing_in(box.value)
            except PuzzleError as error:
                frame.tell(error.said)
                return
            own = drawing.own_genre(genres)
            rule_set.value = own or rule_set.value or genre.id
            credit = byline(drawing.title, drawing.author)
            about.append(make("strong", credit or Say("page.untitled")), make("p", drawing.rules))
            frame.tell("" if own else Say("page.choose-the-rule-set"))

    def attempt(text: str, preface: Text = "") -> None:
        try:
            opener.open(text, genre, rule_set.value or None)
        except PuzzleError as error:
            complaint = sentences(preface, error.said)
            frame.tell(complaint)
            if isinstance(error, UnnamedGridError):
                opener.identify(
                    text, lambda more, *offers: frame.tell(sentences(complaint, more), *offers)
                )

    async def open_file() -> None:
        if chooser.files.length and chooser.files.item(0).type.startswith("image/"):
            read_picture(chooser.files.item(0))
        elif chooser.files.length:
            preface = Say("page.file-did-not-open", name=chooser.files.item(0).name)
            try:
                text = await chosen_text(chooser, MAX_TEXT)
            except PuzzleError as error:
                frame.tell(sentences(preface, error.said))
                return
            box.value = text if is_penpa(text) else box.value
            describe() if is_penpa(text) else attempt(text, preface)

    frame.show(
        Say("page.open-a-puzzle"),
        labelled(
            Say("page.paste-here"),
            frame.on("input", box, describe),
        ),
        about,
        row(
            labelled(Say("page.rule-set"), rule_set),
            frame.button(Say("page.open-puzzle"), lambda: attempt(box.value), class_="primary"),
        ),
        labelled(
            Say("page.choose-a-file"), frame.on("change", chooser, lambda: frame.start(open_file()))
        ),
    )
    box.value = pasted
    describe()
    (rule_set if pasted else box).focus()
