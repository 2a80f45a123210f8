"""What a module is called, where its path is worked out in play.

MicroPython keeps the name of every module that it has ever loaded. So on a board there are no
packages, and each module goes by a short name, which the installer writes into every `import`.
"""

from binascii import crc32


def short_name(path: str) -> str:
    """Such as "hs3fa2" for one in handheld.screens. The installer checks that no two are alike."""
    data = path.encode()
    return "%c%c%04x" % (data[0], data[data.find(b".") + 1], crc32(data) & 0xFFFF)


def name_of(path: str) -> str:
    """For `__import__`, which the caller calls, as the chip's stack has no call to spare."""
    return path if "." in __name__ else short_name(path)
