"""The link and who has joined, kept in a file so that the seats return after a restart."""

import hashlib
import json
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tabledial import files
from tabledial.errors import Problem

FORMAT = 1
MOST_PHONES = 7  # besides the Host's, as a free bid has eight players
_SECRET_BYTES = 16


def new_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Entry:
    digest: str  # of the phone's secret
    character: str  # by name, which outlasts a restore
    is_host: bool
    who: int = 0  # tells namesakes apart


@dataclass(frozen=True)
class Register:
    link: str = field(default_factory=new_secret)
    is_open: bool = True
    phones: tuple[Entry, ...] = ()

    @classmethod
    def read(cls, path: Path) -> "Register":
        if not path.exists():
            return cls()
        try:
            match json.loads(path.read_bytes()):
                case {"format": int(newer)} if newer > FORMAT:
                    raise Problem(f"{path} was written by a newer Tabledial.", "Upgrade this one.")
                case {"link": str(link), "is_open": bool(is_open), "phones": list(phones)} if link:
                    entries = tuple(map(_entry, phones))
                    if sum(not entry.is_host for entry in entries) <= MOST_PHONES:
                        return cls(link, is_open, entries)
        except (ValueError, RecursionError):
            pass
        raise Problem(f"{path} is damaged.", "Delete it, and let everyone join again.")

    def write(self, path: Path) -> None:
        scratch = path.with_suffix(".new")
        scratch.touch(mode=0o600)
        scratch.write_text(json.dumps({"format": FORMAT} | asdict(self), indent=2) + "\n")
        files.replace(scratch, path)


def _entry(stored: object) -> Entry:
    match stored:
        case {"digest": str(digest), "character": str(character), "is_host": bool(is_host), **rest}:
            if isinstance(who := rest.get("who", 0), int):
                return Entry(digest, character, is_host, who)
    raise ValueError(stored)
