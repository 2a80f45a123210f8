from tablecore.story import Telling, listed


def free_bid(event: Telling) -> list[str]:
    return ["%d players begin a free bid." % event["players"]]


def ranking(event: Telling) -> list[str]:
    bids = event["bids"]
    best = ["Player %d" % (seat + 1) for seat, rank in enumerate(event["ranks"]) if rank == 1]
    headline = "%s %s with %d." % (listed(best), "wins" if len(best) == 1 else "tie", max(bids))
    return [headline, "The bids, from Player 1 on: %s." % listed([str(bid) for bid in bids])]
