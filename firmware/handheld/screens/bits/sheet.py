"""The fields of a sheet in BITS."""

from handheld.screens import sides
from handheld.screens.widgets import number
from tablecore.bits import VALUES
from tablecore.sheets import TOP_VALUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.editor import Field, Sheet
    from handheld.ui import Flow, Ui


def fields(ui: "Ui", sheet: "Sheet") -> "list[Field]":
    def value(index: int) -> "Field":
        def change() -> "Flow[None]":
            values = sheet["values"][:]
            new = yield from number(ui, VALUES[index] + " ", values[index], 0, TOP_VALUE)
            if new is not None:
                values[index] = new
                sheet["values"] = values

        return VALUES[index], str(sheet["values"][index]), change

    return [sides.field(ui, sheet)] + [value(index) for index in range(3)]
