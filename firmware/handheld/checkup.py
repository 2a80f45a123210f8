"""The self-test's hold on the parts, and its results so far, which the desktop can read."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware import Hardware


class Checkup:
    def __init__(self, hardware: "Hardware") -> None:
        self.is_wanted = False
        self.results: dict[str, bool] | None = None
        self.hardware = hardware

    def ask_for(self) -> None:
        self.is_wanted, self.results = True, {}

    def begin(self) -> dict[str, bool]:
        """The results, to be filled in."""
        self.is_wanted, self.results = False, {}
        return self.results
