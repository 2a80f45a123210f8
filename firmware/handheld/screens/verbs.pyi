# ruff: noqa: F403
# mypy: disable-error-code=assignment
from tablecore.bits.commands import *
from tablecore.common.auction.commands import *
from tablecore.common.counters.commands import *
from tablecore.common.evening.commands import *
from tablecore.common.party.commands import *
from tablecore.common.rolls.commands import *
from tablecore.common.scenes.commands import *
from tablecore.steel.commands import *
from tablecore.tears.commands import *
