"""The browser decodes a picture, turns it upright and scales it."""

from js import Blob, Element
from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.errors import PuzzleError
from tapa_web.picture_files import MOST_BYTES, TOO_LARGE, UNREADABLE, size_to_read
from tapa_web.pictures.job import Picture
from tapa_web.platform.dom import make


async def decoded(file: Blob) -> tuple[Element, Picture]:
    """A canvas that shows it, and its pixels."""
    if file.size > MOST_BYTES:
        raise PuzzleError(TOO_LARGE)
    try:
        bitmap = await window.createImageBitmap(file)
    except JsException:
        raise PuzzleError(UNREADABLE) from None
    try:
        width, height = size_to_read(bitmap.width, bitmap.height)
        canvas = make("canvas", width=width, height=height)
        context = canvas.getContext("2d")
        context.fillStyle, context.imageSmoothingQuality = "white", "high"
        context.fillRect(0, 0, width, height)
        context.drawImage(bitmap, 0, 0, width, height)
    finally:
        bitmap.close()
    rgba = context.getImageData(0, 0, width, height).data.to_bytes()
    return canvas, Picture(width, height, rgba)
