"""One function for each command: it changes a Draft and returns its event's facts, or refuses."""
