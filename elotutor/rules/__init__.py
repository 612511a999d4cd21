"""The rules that an arbiter checks against FIDE's handbook, and nothing else. Read in this order.

What the rules speak of
    exact, tables, federations      each rounding by name, tables 8.1.1 and 8.1.2, FIDE's codes
    clock, games                    a rate of play, and one player's games
    scoring, tournament             an event's own points, and all of its players

Ratings (B.02)
    editions/                       what a rule set is, and each edition made from the one before
    time_control                    1 and 3: the rates of play that are rated
    performance                     8.1: Rp = Ra + dp
    rating_change                   5, 6 and 8.3: the games that count, We, K and the change
    first_rating                    7.1.4 and 8.2: a newcomer's rating
    round_robin                     the old method for a round robin with unrated players
    calendar                        0.2, 7.1 and 9.1: notice, lists and reports

Titles (B.01)
    requirements, conditions        what each title asks for, and how a verdict is reached
    norm_federations, norms         1.4.3 to 1.4.9: one set of games
    norm_routes                     1.1, 1.4.1 and 1.4.2: a whole card, and its event
    titles                          1.3 and 1.5: from norms to a title

Standings (C.07)
    tiebreak_cards, tiebreaks       7 to 16: unplayed rounds, and each tie-break
    ranking                         2 to 6: from points to places
    prizes, category_prizes         sharing the prizes of tied players, and giving the others

docs/rules.md names the function that applies each article.
"""
