"""From a file's bytes to its text."""

import charset_normalizer

from tabledial.errors import Problem
from tabledial.roster.row import quoted
from tabledial.terminal import first_few

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SAVE_AGAIN = 'Save it as "CSV UTF-8"'
_MOST_SHOWN = 8


def decoded(data: bytes, encoding: str | None) -> tuple[str, bool]:
    """The text, and whether it was taken for Windows-1252 without being told to."""
    if encoding:
        return _as_told(data, encoding), False
    # A few names are too little to judge as prose, so a sound UTF-8 letter outweighs the score.
    matches = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    match = max(
        matches, key=lambda each: each.encoding == "utf_8" and not data.isascii(), default=None
    )
    if match is None:
        raise Problem(
            "The file is neither a workbook nor text in Unicode or Windows-1252.",
            f"{_SAVE_AGAIN}, or name its encoding, such as --encoding mac_roman.",
        )
    return str(match), match.encoding == "cp1252"


def remark(names: list[str]) -> str:
    """For a file that is not Unicode, whose accents only its owner can vouch for."""
    accented = list(dict.fromkeys(quoted(name) for name in names if not name.isascii()))
    shown = first_few(accented, _MOST_SHOWN)
    return (
        f"Read as Windows-1252{f', which gives {shown}' if shown else ''}. "
        "If a letter looks wrong, give --encoding, such as mac_roman or cp1250."
    )


def _as_told(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError as error:
        remedy = "Try one such as utf-8, cp1250, cp1251 or mac_roman."
        raise Problem(f"No encoding is called {encoding}.", remedy) from error
    except UnicodeError as error:
        raise Problem(f"The file is not sound {encoding} text.", f"{_SAVE_AGAIN}.") from error
