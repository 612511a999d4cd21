"""The routes through the course. The first has the lessons that today's exam asks about."""

PERFORMANCES = ("01", "02", "03", "04")
RATINGS = ("05", "06", "07", "08")
CLOCKS = "10"
NORMS = ("11", "12")
TITLES = "13"
TIEBREAKS = "18"
PRIZES_AND_DATES = ("19", "20")
PAIRING = ("22", "23")

SUMS = (*PERFORMANCES, *RATINGS, CLOCKS, *NORMS, TITLES, TIEBREAKS, *PRIZES_AND_DATES)
EXAM_ROUTE = (*SUMS, *PAIRING)
NORM_ROUTE = (*PERFORMANCES, *NORMS, "15")
HISTORY_ROUTE = (*RATINGS, "09", CLOCKS, "14")
