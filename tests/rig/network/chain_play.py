"""Moves on a chain."""


def seated(players, names=("Ada", "Bo")):
    """The first handheld stays the Host's, and each of the others claims a character."""
    for player, name in zip(players[1:], names, strict=False):
        player.menu("Claim a seat", name)
    players[0].wait(500)
    for player in players:
        player.inputs = 0
    return players


def hand_over(keeper, host, *others):
    """The Host's seat goes to another handheld, with the keeper's leave."""
    host.menu("Claim a seat", "The Host")
    allow(keeper, "Take the Host's seat")
    for player in (keeper, *others):
        player.expect("handheld is now")
        player.wait(900)
        player.press("ok")
    host.expect("OK:menu")


def allow(host, *words):
    host.expect("asks", *words)
    host.wait(1000)
    host.press("ok")


def act(host, ada, bo):
    """Ada Wounds Bo, up to the goal's totals."""
    ada.challenge("Ada", "blood", "Bo", "sweat")
    host.expect("Start bidding")
    host.press("ok")
    for player in (ada, bo):
        player.expect("?")
        player.seal(1)
    for player in (ada, bo):
        player.await_totals()
    for player, points in ((ada, 3), (bo, 1)):
        spin = player.inputs + 1
        player.turn(1)  # the same spin leaves the result and goes on to the bid
        player.dial(points, 0 if player is ada else 1)
        player.inputs = spin
        player.press("ok")
    for player in (host, ada, bo):
        player.expect("deals a WOUND")
    host.wait(300)
