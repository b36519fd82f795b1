import pytest

from tests.boards import SMALL
from tests.session.tab import Tab


@pytest.fixture
def tab():
    return Tab(SMALL)
