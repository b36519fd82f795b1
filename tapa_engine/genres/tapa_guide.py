"""Tapa's example, lessons and tips."""

from tapa_engine.guide import Guide, Lesson

GUIDE = Guide(
    example="tapa/5/5/j3hagl2hafl1",
    lessons=(
        Lesson(
            "Zero",
            "A 0 allows no shading at all in its ring. Dot every cell round it.",
            "tapa/6/6/n0g5ha7naah7g6n",
        ),
        Lesson(
            "Saturated",
            "When a number is as large as its ring, shade the whole ring: an 8 anywhere, "
            "a 5 on an edge, a 3 in a corner.",
            "tapa/6/6/g4h5m5gabafga8m6h4m",
        ),
        Lesson(
            "Ring agree",
            "Picture every way in which one clue still fits. A cell that is shaded in all of them "
            "is shaded, and one that is white in all of them is white.",
            "tapa/6/6/l1g3malkagga8g7o",
        ),
        Lesson(
            "Avoid 2×2",
            "The wall has no pools. Where three cells of a 2×2 square are shaded, dot the fourth.",
            "tapa/6/6/0na8aaha8n7h55n2",
            ".x.... xx...# ...... #..#.. #..##. #..#..",
        ),
        Lesson(
            "Shared cells",
            "Two clues close together share part of their rings. Rule out each way of drawing one "
            "that leaves the other no way, and see what the remaining ways agree on.",
            "tapa/6/6/ga9m7m41ma7m3g",
            "#.#... .#..#. ....#. ....#. ....#. ......",
        ),
        Lesson(
            "Unreachable",
            "The wall is one piece, so a cell that white cells cut off from it must be white too.",
            "tapa/6/6/l1g3malkagga8g7o",
            ".xx#.. .x.#x# .xx#.# ..##.# ...##x ..##x.",
        ),
        Lesson(
            "Bridge",
            "When every route between two parts of the wall passes through one cell, shade it.",
            "tapa/6/6/a7lafh3taeh3g1k",
            ".###.. #.x..x ##x.xx x##... x.x... .##...",
        ),
        Lesson(
            "One careful try",
            "Suppose one mark, and follow what it forces for a few steps. If a rule breaks, the "
            "cell takes the other mark. Expert puzzles need long tries, of more than eight steps.",
            "tapa/6/6/j1haeo23oabh2j",
            "x.#..x x...xx .#.... .#..#. x.#..# x..#.#",
        ),
        Lesson(
            "Sealed",
            "Once the wall is closed in on every side it cannot grow, so the rest is white.",
            "tapa/6/6/j4oa8h34ha8o3j",
            "####.x #xx### ##.x#. .#x.xx x###x. x.#x..",
        ),
    ),
    tips=(
        "Start with the daily, or with a 6×6 on easy.",
        "Do the zeros first: dot everything round them.",
        "Next, shade round the clues that take their whole ring.",
        "Then look for pools: three shaded cells of a square make the fourth white.",
        "Dot each cell that you know is white. Dots narrow down a clue as much as shading does.",
    ),
)
