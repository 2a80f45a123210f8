"""A whole evening of Blood, Sweat & Tears with 24 characters, by key presses alone."""


def fill_the_table(player):
    player.start()
    for key in ("blood", "sweat", "tears"):
        player.menu("Add mooks")
        player.press(key)
        player.turn(3)
        player.press("ok")
    player.expect("1/4")


def fight(player, who, rival, first=(3, 1), second=({"blood": 2}, {"sweat": 1})):
    player.challenge(who, "blood", rival, "sweat")
    player.start_bidding()
    player.bid_round(*first)
    player.bid_round(*second)
    go_home(player)


def go_home(player):
    for _ in range(6):
        if "Back:undo" in player.lines()[7] and "menu" in player.lines()[7]:
            return
        if player.lines()[7].startswith("✓"):
            player.wait(1600)
        else:
            player.press("ok")
    player.expect("OK:menu")


def first_half(player):
    """Ends in the middle of a goal bid, with one side sealed."""
    fill_the_table(player)
    player.menu("Set the scene", "Open")
    player.act_alone("Bo", "sweat", 5)
    fight(player, "Ada", "Captain Voss")
    fight(player, "Ada", "Thug 2", (2, 0), ({"blood": 3, "tears": 1}, {"sweat": 0}))
    player.act_alone("Zoë", "tears", 13)
    player.expect("REPUTATION")
    player.press("roll", "ok", "ok", "roll")
    player.press("roll")
    player.wait(1500)
    player.press("back")
    go_home(player)
    player.challenge("Bo", "sweat", "City Watch", "blood")
    player.start_bidding()
    player.bid_round(4, 1)
    player.press("ok")
    player.seal({"sweat": 2})
    player.expect("Pass to")


def second_half(player):
    player.expect("Bo wins initiative", "Last time")
    player.press("ok")
    player.expect("Goal", "is the actor", "Pass to")
    player.bid_round({"sweat": 3}, {"blood": 1})
    go_home(player)
    player.press("back")
    player.choose("Undo the whole action")
    player.menu("History")
    player.turn(5)
    player.press("back")
    player.point_at("Zoë")
    player.menu("Edit", "Weapon", "Heavy", "Name")
    player.press("ok", "roll")
    player.choose("✓ Save")
    player.menu("Correct", "Blood")
    player.turn(-2)
    player.press("ok", "back")
    go_home(player)
    player.menu("Party recovery", "Small: all three")
    player.menu("Free bid")
    player.press("ok")
    for bid in (7, 9):
        player.press("ok")
        player.turn(bid)
        player.press("ok")
    player.press("ok")
    player.expect("bid again")
    player.wait(300)
    player.press("back")
    player.menu("Table", "House rules", "Bid past 0")
    player.press("back")
    player.menu("End scene")
    player.press("ok")
    player.menu("Table", "New evening")
    player.press("ok")
    go_home(player)
