"""The words among the dice: a label, advantage, or a slip that must not pass for a label."""

from tablecore.checks import Refused, text
from tablecore.notation import MOST_IN_A_LABEL, modifiers
from tablecore.notation.group import Group
from tablecore.notation.reader import Malformed, Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.notation.group import Tokens

# As remarks, these begin with a space, which no label does.
_ADVANTAGE = {
    "adv": " kh1",
    "advantage": " kh1",
    "dis": " kl1",
    "disadv": " kl1",
    "disadvantage": " kl1",
}
_OURS = " k kh kl d dh dl r ro w df dfudge dfate "
_OTHERS = " cs cf e f ma max mi min p ph pl ra rr s sa sd u uo "
_IN_WORDS = ("plus", "minus", "times", "keep", "drop", "reroll", "explode", "exploding")


def read(reader: Reader) -> list[tuple[int, str]]:
    """The remarks at the cursor, each with its place."""
    remarks = []
    while True:
        start, word = reader.at, reader.word()
        if reader.peek() == "#":
            remarks.append((start, _up_to(reader, len(reader.plain))))
        elif reader.peek() == "[":
            end = reader.plain.find("]", start)
            if end < 0:
                raise Malformed("This bracket is never closed", start)
            words = _up_to(reader, end)
            remarks.append((start, _ADVANTAGE.get(words.lower(), words)))
            reader.skip(1)
        elif word in _ADVANTAGE:
            remarks.append((start, _ADVANTAGE[reader.take(word)]))
        elif _is_word(word):
            remarks.append((start, _phrase(reader)))
        else:
            return remarks


def apply(remarks: list[tuple[int, str]], tokens: "Tokens") -> str:
    """Gives any advantage to the first d20 among the tokens, and returns the label."""
    label = ""
    if not any(isinstance(token, Group) for _, token in tokens) and _names_dice(remarks[0][1]):
        raise Malformed("These dice are in the label, so nothing would be rolled", remarks[0][0])
    for at, remark in remarks:
        if remark.startswith(" "):
            _give_advantage(tokens, remark[1:], at)
        elif remark:
            label += ", " + remark if label else remark
            try:
                text(label, MOST_IN_A_LABEL, "A label")
            except Refused as reason:
                raise Malformed(str(reason), at)
    return label


def _names_dice(label: str) -> bool:
    """Such as the "d20" of "3#d20", which some rollers repeat three times."""
    rest = label.lower().lstrip("0123456789")
    return rest[:1] == "d" and rest[1:2].isdigit()


def _is_word(word: str) -> bool:
    return word not in ("", "x", "xd", "xw", "xdf") and word not in _ADVANTAGE  # x is times


def _up_to(reader: Reader, end: int) -> str:
    """Whatever follows a # or a [."""
    start = reader.at + 1
    reader.skip(end - reader.at)
    return _spaced(reader, start, end)


def _phrase(reader: Reader) -> str:
    start = end = reader.at
    is_attached = reader.touches
    while _is_word(word := reader.word()):
        at = reader.at
        reader.skip(len(word))
        while reader.touches and reader.peek() in ("-", "'") and reader.peek(1).isalpha():
            reader.skip(1)
            if not _is_word(reader.word()) or " %s " % reader.word() in _OURS:
                raise Malformed("Put a space before this minus, or the label after #", at)
            reader.skip(len(reader.word()))
        word = reader.plain[at : reader.at].strip()
        if " %s " % word in _OURS:
            raise Malformed("A modifier must touch its dice, and more dice need + or -", at)
        if is_attached or " %s " % word in _OTHERS or word in _IN_WORDS:
            raise Malformed("%s is not supported. A label can go after #" % _quoted(reader, at), at)
        if word != "with" or reader.word() not in _ADVANTAGE:
            end = reader.at
    if reader.peek().isdigit():
        raise Malformed("A label that has a number must go after #", reader.at)
    return _spaced(reader, start, end)


def _quoted(reader: Reader, start: int) -> str:
    return '"%s"' % _spaced(reader, start, min(reader.at, start + 12))


def _spaced(reader: Reader, start: int, end: int) -> str:
    """As it was typed, but with one plain space between words."""
    words = []
    for word in reader.plain[start:end].split(" "):
        if word:
            words.append(reader.text[start : start + len(word)])
        start += len(word) + 1
    return " ".join(words)


def _give_advantage(tokens: "Tokens", keeping: str, at: int) -> None:
    for index, (place, dice) in enumerate(tokens):
        if isinstance(dice, Group) and dice.sides == 20:
            if dice.count > 1 or any(mark in dice.modifiers for mark in "k!"):
                break
            twice = modifiers.read(Reader(keeping + dice.modifiers), Group(2, 20))
            tokens[index] = place, twice
            return
    raise Malformed("Advantage needs one d20, which is not already kept or exploding", at)
