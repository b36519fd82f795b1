"""Measures the picture reader: python -m tools.pictures.measure [PICTURES]

It draws solves in progress in fonts that training never saw, as screenshots and as simulated
photographs, and as this project's own renderer draws them.
"""

import sys
from collections import Counter
from io import BytesIO
from random import Random

import numpy as np
from PIL import Image
from resvg_py import svg_to_bytes

from tapa_engine.board.grid import bits, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.drawing.svg import board_svg
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Problem
from tapa_engine.genres import BEST_KNOWN, GENRES
from tapa_engine.play.lessons import DRILLS, entries_in, position_of
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import finish
from tapa_pictures.scan import scan_of
from tapa_pictures.transcribing import transcribed
from tools.pictures.cameras import on_a_page, photographed, scaled, tilted
from tools.pictures.drawing import contents_of, drawn
from tools.pictures.looks import UNSEEN_FONTS, random_look

KINDS = ("screenshot", "photograph", "our own drawing")


def picture_of(
    problem: Problem, marks: Marks, kind: str, chance: Random, fonts: tuple[str, ...] = ()
) -> Image.Image:
    if kind == "our own drawing":
        png = svg_to_bytes(
            board_svg(problem, marks), background="white", sans_serif_family="DejaVu Sans"
        )
        return Image.open(BytesIO(bytes(png))).convert("RGB")
    look = random_look(chance, fonts)
    while kind == "photograph" and sum(look.paper) < sum(look.ink):  # Paper is light.
        look = random_look(chance, fonts)
    cell = chance.uniform(30, 64) if kind == "screenshot" else chance.uniform(45, 64)
    board, _ = scaled(drawn(contents_of(problem, marks), look, chance)[0], cell)
    page = on_a_page(board, look, chance)
    return page if kind == "screenshot" else photographed(tilted(page, chance), cell, chance)


def case(number: int) -> tuple[Problem, Marks, Random]:
    chance, genre = Random(number), GENRES.find(BEST_KNOWN[number % len(BEST_KNOWN)])
    problem, _ = position_of(genre, chance.choice(entries_in(genre, DRILLS)))
    (answer,), share = finish(first_two_answers(problem.model)), chance.choice((0, 0.4, 0.8))
    known = union(bit for bit in bits(problem.marking.playable) if chance.random() < share)
    return problem, Marks(known & answer, known & ~answer), chance


def outcome(problem: Problem, marks: Marks, image: Image.Image) -> str:
    try:
        scan = scan_of(np.asarray(image))
        read = finish(transcribed(scan, GENRES, problem.genre.id, GENRES.default))
    except PuzzleError:
        return "refused"
    if read.puzzle == problem.puzzle:
        return "exact" if read.marks.on == marks.on else "marks wrong"
    return "misleading" if read.has_one_answer and not read.doubts else "misread, and said so"


def main(pictures: int = 160) -> None:
    for kind in KINDS:
        counts = Counter(
            outcome(problem, marks, picture_of(problem, marks, kind, chance, UNSEEN_FONTS))
            for problem, marks, chance in map(case, range(pictures))
        )
        print(f"{kind}: {dict(counts.most_common())}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
