import pytest

from tests.project.installed import install_copy


@pytest.fixture(scope="package")
def installed(tmp_path_factory):
    return install_copy(tmp_path_factory.mktemp("installed"))
