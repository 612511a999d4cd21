"""One small invented event, in each format. Its figures are worked by hand in test_report."""

from io import BytesIO

from openpyxl import Workbook

PLAYERS = [
    (1, "w", "WGM", "Peón, Ana", 2300, "ESP", "1990/05/01", "2.5", ["3 w 1", "2 b =", "5 w 1"]),
    (2, "m", "FM", "Torre, Ugo", 2200, "ITA", "1980/01/01", "2.5", ["4 b 1", "1 w =", "3 b +"]),
    (3, "m", "", "Roque, Rui", 2100, "POR", "2010/02/03", "1.0", ["1 b 0", "5 w 1", "2 w -"]),
    (4, "m", "", "Turm, Sven", 1800, "GER", "1970/01/01", "1.0", ["2 w 0", "0000 - H", "0000 - H"]),
    (5, "m", "", "Alfil, Teo", "", "ESP", "", "0.5", ["0000 - H", "3 b 0", "1 b 0"]),
]
HEADER = "012 Invented Open\n042 2026/03/07\n052 2026/03/08\n122 90+30\n"


def player_line(number, sex, title, name, rating, federation, born, points, rounds):
    facts = f"{rating:>4} {federation:3} {'':11} {born:10} {points:>4} {number:4}"
    return f"001 {number:4} {sex}{title:>3} {name:33} {facts}" + "".join(f"{r:>10}" for r in rounds)


def trf(players=PLAYERS, header=HEADER):
    return header + "".join(player_line(*player) + "\n" for player in players)


CROSSTABLE = [
    ["No.", "", "Name", "Rtg", "FED", "1.Rd", "2.Rd", "3.Rd", "Pts."],
    ["1", "WGM", "Peón, Ana", "2300", "ESP", "3w1", "2b½", "5w1", "2,5"],
    ["2", "FM", "Torre, Ugo", "2200", "ITA", "4b1", "1w½", "3b+", "2,5"],
    ["3", "", "Roque, Rui", "2100", "POR", "1b0", "5w1", "2w-", "1"],
    ["4", "", "Turm, Sven", "1800", "GER", "2w0", "-½", "-½", "1"],
    ["5", "", "Alfil, Teo", "0", "ESP", "-½", "3b0", "1b0", "0,5"],
]


def separated(rows=CROSSTABLE, separator="\t"):
    quoted = [[f'"{cell}"' if separator in cell else cell for cell in row] for row in rows]
    return "".join(separator.join(row) + "\n" for row in quoted)


def page(rows=CROSSTABLE):
    lines = ("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>\n" for row in rows)
    return f"<html><h2>Invented Open</h2><table class='CRs1'>{''.join(lines)}</table></html>"


def workbook(rows=CROSSTABLE):
    book, saved = Workbook(), BytesIO()
    for row in [["Invented Open"], [], *rows]:
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(saved)
    return saved.getvalue()


def pgn():
    games = [(1, 1, 3, "1-0"), (1, 4, 2, "0-1"), (2, 2, 1, "1/2-1/2"), (2, 3, 5, "1-0")]
    text = ""
    for number, *pair, result in [*games, (3, 1, 5, "1-0")]:
        tags = {"Event": "Invented Open", "Date": "2026.03.07", "Round": number, "Result": result}
        for side, player in zip(("White", "Black"), (PLAYERS[n - 1] for n in pair), strict=True):
            tags |= {side: player[3], f"{side}Elo": player[4] or "-"}
        text += "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items())
        text += f"\n1. e4 e5 {result}\n\n"
    return text
