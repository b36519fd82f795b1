import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--seeds", type=int, default=32, help="Random cases for each property.")


@pytest.fixture
def seeds(request):
    return request.config.getoption("seeds")
