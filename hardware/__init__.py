"""The handheld's circuit, board, case and build guide, each generated from source."""
