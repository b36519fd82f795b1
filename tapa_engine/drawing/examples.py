"""The small solved puzzle that is shown beside a genre's rules."""

from tapa_engine.board.puzzle import Marks
from tapa_engine.formats.links import read_query
from tapa_engine.genre import Genre, Problem
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import Task


def solved_example(genre: Genre) -> Task[tuple[Problem, Marks]]:
    example = read_query(genre, genre.example)
    return example, Marks((yield from first_two_answers(example.model))[0])
