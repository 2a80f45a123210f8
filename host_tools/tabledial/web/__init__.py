"""The pages of `play` and `watch`. The server works everything out, and the browser draws it."""
