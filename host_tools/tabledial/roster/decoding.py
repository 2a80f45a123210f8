"""From a file's bytes to its text. An encoding is never guessed in silence."""

import codecs
import re
import unicodedata
from pathlib import Path

import charset_normalizer

from tabledial.errors import Problem

LARGEST_FILE = 1_000_000
_SAVE_AGAIN = 'Save it as "CSV UTF-8"'

# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
_DOCUMENTS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook or an archive",
    (b"\x1f\x8b",): "compressed",
    (b"%PDF",): "a PDF",
}
# What text from elsewhere looks like when read as Windows-1252: a run of accents, a symbol
# against a letter, or an accented capital within a word.
_NOT_WESTERN = re.compile(
    r"[À-ÿŠŒŽšœžŸ]{3}|[a-z][À-ÞŠŒŽŸ‘]|[A-Za-z][ƒ†‡ˆ‰˜¡-ª¬-³µ-¹¼-¿]|[ƒ†‡ˆ‰˜¢-ª¬-³µ-º¼-¾][A-Za-z]"
)


def read_text(path: Path, encoding: str | None) -> tuple[str, list[str]]:
    """The text, and a remark if its encoding had to be assumed."""
    data = _read_bytes(path)
    encoding = encoding or _evident_encoding(data)
    if encoding:
        return _decode(data, encoding), []
    western = data.decode("cp1252", "replace")
    if "\ufffd" in western or _NOT_WESTERN.search(western):
        likely = charset_normalizer.from_bytes(data).best()
        raise Problem(
            "The file's encoding is neither UTF-8 nor Windows-1252.",
            f"{_SAVE_AGAIN}, or name it, such as --encoding mac_roman"
            + (f" or --encoding {likely.encoding}." if likely else "."),
        )
    return western, ["Read as Windows-1252. If a name looks wrong, give --encoding."]


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Problem(f"{path} cannot be read: {error.strerror}.", "Name a CSV file.") from error
    if len(data) > LARGEST_FILE:
        raise Problem(
            f"{path} is over 1 MB, too large for a roster.", "Save only the party's rows."
        )
    for signatures, what in _DOCUMENTS.items():
        if data.startswith(signatures):
            raise Problem(f"{path} is {what}, not a CSV file.", f"{_SAVE_AGAIN}.")
    return data


def _evident_encoding(data: bytes) -> str | None:
    for marks, encoding in _MARKS.items():
        if data.startswith(marks):
            return encoding
    if data.count(0) > len(data) // 4:  # UTF-16 with no mark: every other byte of ASCII is 0
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "utf-8" if data.startswith(codecs.BOM_UTF8) else None
    return "utf-8"


def _decode(data: bytes, encoding: str) -> str:
    try:
        return unicodedata.normalize("NFC", data.decode(encoding))
    except LookupError as error:
        remedy = "Try one such as utf-8, cp1250, cp1251 or mac_roman."
        raise Problem(f"No encoding is called {encoding}.", remedy) from error
    except UnicodeError as error:
        raise Problem(f"The file is not sound {encoding} text.", f"{_SAVE_AGAIN}.") from error
