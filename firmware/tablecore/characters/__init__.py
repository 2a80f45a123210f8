"""Characters: their sheets, their kinds and the stage that they stand on."""
