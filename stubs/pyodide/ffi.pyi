from collections.abc import Callable
from typing import Any

class JsException(Exception):
    name: str

jsnull: object

def create_proxy(function: Callable[..., object]) -> Any: ...
def to_js(value: object) -> Any: ...
