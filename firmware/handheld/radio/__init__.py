"""Links by ESP-NOW. The radio only plugs handhelds together, and the node does all the rest.

Each keeper is a hub, and everyone else seeks one. docs/protocol.md has the packets.
"""

CALL, OFFER, JOIN, DATA = b"C", b"O", b"J", b"D"  # a packet's first byte
MOST_PEERS = 6  # that ESP-NOW will encrypt for
NONCE_SIZE = 8
# A session is the caller's nonce, the hub's, and how many offers the hub has made.
SESSION_SIZE = 2 * NONCE_SIZE + 4
