"""Sealed bids for any other game: a free bid, or an auction with names and a purse."""
