"""From a workbook to the CSV that each of its sheets would be saved as."""

import csv
import io
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    MergedCellsNotSupported,
    SheetVisibleEnum,
)

from tabledial.errors import Problem
from tabledial.roster.row import quoted

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_CELLS = 1_000_000
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Corners = tuple[tuple[int, int], tuple[int, int]]  # row and column, of the first cell and the last


def sheets(data: bytes) -> dict[str, str]:
    """By their titles, without those that are hidden or empty."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = [
            each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible
        ]
        texts = {title: _saved(book, title, data) for title in titles}
    except (CalamineError, BadZipFile, zlib.error, ElementTree.ParseError, ValueError) as error:
        raise Problem(
            "The file is not a workbook, or is damaged or has a password.",
            "Save it again as .xlsx, .ods or CSV.",
        ) from error
    return {title: text for title, text in texts.items() if text}


def _saved(book: CalamineWorkbook, title: str, data: bytes) -> str:
    try:
        sheet = book.get_sheet_by_name(title, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:  # in .ods
        sheet = book.get_sheet_by_name(title, load_merged_cells=False)
        merged = list(_merged_in_ods(data, title))
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > _MOST_CELLS:
        raise Problem(
            f"The sheet {quoted(sheet.name)} reaches row {last_row + 1} and column "
            f"{last_column + 1}, too far for a roster.",
            "Clear any stray cells, or hide the sheet.",
        )
    lines = [list(map(_shown, line)) for line in sheet.to_python(skip_empty_area=False)]
    # A cell that is merged downward, such as an encounter's name, holds for each of its rows.
    for (top, left), (bottom, right) in merged:
        for line in lines[top + 1 : bottom + 1] if left == right else ():
            line[left : left + 1] = lines[top][left : left + 1]
    text = io.StringIO()
    csv.writer(text).writerows(lines)
    return text.getvalue()


def _merged_in_ods(data: bytes, title: str) -> Iterator[Corners]:
    def count(element: ElementTree.Element, what: str) -> int:
        return int(element.get(f"{_ODS}number-{what}", 1))

    with ZipFile(io.BytesIO(data)) as parts:
        if "content.xml" not in parts.namelist():  # it is .xlsb
            return
        sheets = ElementTree.fromstring(parts.read("content.xml")).iter(f"{_ODS}table")
    for sheet in (each for each in sheets if each.get(f"{_ODS}name") == title):
        top = 0
        for row in sheet.iter(f"{_ODS}table-row"):
            left = 0
            for cell in row:
                if (rows := count(cell, "rows-spanned")) > 1:
                    yield (top, left), (top + rows - 1, left + count(cell, "columns-spanned") - 1)
                left += count(cell, "columns-repeated")
            top += count(row, "rows-repeated")


def _shown(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
