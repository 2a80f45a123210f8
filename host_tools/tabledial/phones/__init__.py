"""`play --phones`: each phone is a client with a seat, and the laptop keeps the table."""
