"""The one modal dialog, which each module fills in turn."""

from pyscript import document

from tapa_web.dom import Element, by_id, make, or_none


def open_dialog(title: str, *contents: Element) -> None:
    """If it is open already, the focus stays on the control with the same id."""
    focused = document.activeElement.id
    by_id("dialog-title").textContent = title
    by_id("dialog-body").replaceChildren(*contents)
    tell("")
    if not (dialog := by_id("dialog")).open:
        dialog.showModal()
        dialog.scrollTop = 0
    elif focused and (successor := or_none(by_id(focused))):
        successor.focus()


def close_dialog() -> None:
    by_id("dialog").close()


def tell(text: str) -> None:
    """The page's status line is inert behind a modal dialog, so the dialog has its own."""
    by_id("dialog-note").textContent = text


def row(*children: Element) -> Element:
    return make("div", *children, class_="row")


def labelled(text: str, control: Element) -> Element:
    return make("label", make("span", text), control, class_="field")
