"""Title norms: from one set of games, through the whole card, to the last round and the title."""
