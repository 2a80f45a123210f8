"""Sealed bids, from the dial to the reveal, and free bids and auctions."""
