"""What passes between handhelds and the desktop, and what waits for the Host."""
