"""The lessons that today's exam asks about, in the order in which they are taught."""

PERFORMANCES = ("01", "02", "03", "04")
RATINGS = ("05", "06", "07", "08")
CLOCKS = "10"
NORMS = ("11", "12")
TITLES = "13"
TIEBREAKS = "18"
PRIZES_AND_DATES = ("19", "20")

EXAM_ROUTE = (*PERFORMANCES, *RATINGS, CLOCKS, *NORMS, TITLES, TIEBREAKS, *PRIZES_AND_DATES)
