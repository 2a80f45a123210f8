"""What the handheld keeps in flash. A file's name begins with the format that brought it in.

Firmware stops at any name of a later format than its own. So to raise the format is to make one
empty file, which no power cut can leave half done.
"""

FORMAT = 2
PREFIX = "1-"  # of journals and settings
NO_SPACE = 28  # an errno
FAULT_FILE = PREFIX + "fault"
FORMAT_FILE = "2-format"
SPOOL_FILE = "2-spool."


class NewerFormat(Exception):
    """The flash holds files from a later firmware, which this one must leave alone."""


def check_formats(names: list[bytes]) -> None:
    for name in names:
        if not name.startswith(b"1-"):
            version = name.split(b"-")[0]
            if version.isdigit() and int(version) > FORMAT:
                raise NewerFormat
