"""The handheld's glyph art, and the tool that packs it for the firmware."""
