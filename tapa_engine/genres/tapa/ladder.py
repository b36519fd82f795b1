"""Tapa's ladder. Its easy, medium and hard techniques are fixed for good."""

from tapa_engine.difficulty import EASY, HARD
from tapa_engine.ladder import (
    CAREFUL_TRY,
    EASY_STEP,
    EXPERT_CASES,
    HARD_CASES,
    HARD_STEP,
    LONG_TRY,
    MEDIUM_STEP,
    TREE,
    Ladder,
)

TAPA_LADDER: Ladder = (
    EASY_STEP,
    MEDIUM_STEP,
    HARD_STEP,
    HARD_CASES,
    CAREFUL_TRY._replace(follows=(EASY, HARD)),
    EXPERT_CASES,
    LONG_TRY._replace(follows=(EASY, HARD)),
    TREE,
)
