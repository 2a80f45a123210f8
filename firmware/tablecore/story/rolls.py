from tablecore.story import Telling


def roll(event: Telling) -> list[str]:
    fudge = event["expression"] == "4dF"
    faces = " ".join("-0+"[die + 1] if fudge else str(die) for die in event["dice"])
    return ["%s rolls %s: %d." % (event["expression"], faces, event["total"])]
