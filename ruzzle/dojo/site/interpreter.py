"""Make Pyodide's interpreter fit to judge in. static/kata/python/runtime.js calls `start`."""

import sys
from collections.abc import Callable
from typing import NoReturn

from ruzzle.dojo.site.requests import Requests
from ruzzle.user_code import alarm
from ruzzle.user_code.failures import UserCodeError

# Rolling Python back cannot bring back a JavaScript object that it has let go of, so it never does.
_FROM_JAVASCRIPT: list[object] = []


def start(
    folder: str, timer: Callable[[float | None], None], send: Callable[[str], None]
) -> Callable[[str, str], str]:
    """Return the function that answers the page's requests about the exercise in a folder."""
    _FROM_JAVASCRIPT.extend([timer, send])
    alarm.host_timer = timer
    sys.breakpointhook = _refuse_to_debug
    # With the working folder on the path, a learner's random.py would hide Python's own from us.
    sys.path.remove("")
    return Requests(folder, send).respond


def _refuse_to_debug(*_arguments: object, **_keywords: object) -> NoReturn:
    __tracebackhide__ = True
    raise UserCodeError(
        "There is no debugger on this page. In place of breakpoint(), print what you want to see: "
        "it is shown under the red test."
    )
