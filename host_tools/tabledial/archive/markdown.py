"""Users' text, made safe to put in Markdown."""

import re

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]")
_LIST_OR_RULE = re.compile(r"^(\d{1,9}(?=[.)])|(?=[-+]))")


def escaped(text: str) -> str:
    """It renders as itself, even at the start of a line or between emphasis marks."""
    return _LIST_OR_RULE.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", text.strip()))
