from tests.content.conftest import pack

__all__ = ["pack"]
