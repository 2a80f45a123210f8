"""Home, the menu, news and alerts: the screens that lead to all the others."""
