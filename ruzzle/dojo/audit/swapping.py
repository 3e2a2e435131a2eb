"""Put other code behind a module's function, however that function has been imported."""

from collections.abc import Callable
from inspect import unwrap
from types import FunctionType, ModuleType
from typing import Any


def swap(module: ModuleType, name: str, stand_in: Callable[..., Any]) -> Callable[..., Any]:
    """Have calls to the function go to `stand_in`. Return something that runs the original.

    A function may already be in a list or have another name, so it is changed in place if possible.
    """
    original: Callable[..., Any] = getattr(module, name)
    function = unwrap(original)
    if not isinstance(function, FunctionType) or function.__closure__:
        setattr(module, name, stand_in)
        return original
    copy = FunctionType(function.__code__, function.__globals__, name, function.__defaults__)
    copy.__kwdefaults__ = function.__kwdefaults__
    function.__code__ = _forward.__code__
    function.__defaults__, function.__kwdefaults__ = None, {"_stand_in": stand_in}
    return copy


def _forward(*arguments: Any, _stand_in: Callable[..., Any], **keywords: Any) -> Any:
    return _stand_in(*arguments, **keywords)
