"""The screens. Those that `director` does not import are loaded on use and let go after."""
