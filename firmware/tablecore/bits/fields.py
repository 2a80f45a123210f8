"""What BITS adds to a sheet."""

from tablecore.bits.game import THREAT_AT, THREATS, TOP_VALUE, VALUES, VALUES_AT
from tablecore.characters.fields import Choice, Numbers

VALUES_FIELD = Numbers(VALUES_AT, "values", "Values", "A value", VALUES, TOP_VALUE)
THREAT = Choice(THREAT_AT, "threat", "Threat", "A threat", (None,) + THREATS)
FIELDS = (VALUES_FIELD, THREAT)
