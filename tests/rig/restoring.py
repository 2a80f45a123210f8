"""The two checks of a restore, which a handheld runs on two readings of it."""

from tablecore.journal.restoring import check_entries
from tablecore.journal.soundness import check_together


def checked_state(pairs):
    check_entries(pairs)
    state = dict(pairs)
    check_together(state)
    return state
