"""How large a table may grow, so that it can always be saved in a record and restored."""

from tablecore.characters.party import MOST_OFF_STAGE
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State

# In bytes. The first release's 24 longest sheets fit, and so do 104 ordinary ones.
FOR_SHEETS = 18_000
_FOR_A_KEY = 10


def lacking(state: "State") -> str:
    """Why the table is too large, or ""."""
    absent = [key for key in state if key.startswith("~")]
    if len(absent) > MOST_OFF_STAGE:
        return "There is room for %d off stage. Discard some first" % MOST_OFF_STAGE
    keys = absent + [key for key in state if key.startswith("@")]
    if sum(len(codec.dumps(state[key])) + _FOR_A_KEY for key in keys) > FOR_SHEETS:
        return "The table would be too large to save. Discard some off stage, or shorten some notes"
    return ""
