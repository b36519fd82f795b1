"""The gallery's headings."""

from tapa_engine.words.say import Say

TAPA = Say("genres.heading.tapa")
WALLS = Say("genres.heading.walls")
WHITES = Say("genres.heading.whites")
ISLANDS = Say("genres.heading.islands")
SHAPES = Say("genres.heading.shapes")
REACH = Say("genres.heading.reach")
TREES = Say("genres.heading.trees")
MORE = Say("genres.heading.more")
