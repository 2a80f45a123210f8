"""The commands that a screen can send: `ui.send(verbs.note, None, "Rain")`.

Each is only its name, so a command's code is loaded by the keeper alone, and only as it runs. To
mypy, verbs.pyi makes each the command itself, so its arguments are checked.
"""

from tablecore import kinds


def __getattr__(name: str) -> str:
    if not kinds.is_known(name):
        raise AttributeError(name)
    return name
