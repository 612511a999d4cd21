"""C.07 in three steps: each player's card, the value of a tie-break on it, and the ranking."""
