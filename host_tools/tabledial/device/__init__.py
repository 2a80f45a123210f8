"""A real handheld on USB: finding it, installing, checking, syncing and restoring."""
