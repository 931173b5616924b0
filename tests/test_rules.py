"""The limits that pyproject.toml sets on every test."""

import socket
import sys
import warnings

import pytest
from pytest_socket import SocketConnectBlockedError


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second address without setting one up")
@pytest.mark.filterwarnings("ignore:A test tried to use socket")
def test_a_test_cannot_connect_to_any_other_address_than_localhost():
    with socket.create_server(("127.0.0.2", 0)) as listener, pytest.raises(SocketConnectBlockedError):
        socket.create_connection(listener.getsockname())


def test_a_warning_about_our_code_is_an_error():
    with pytest.raises(DeprecationWarning):
        warnings.warn_explicit("outdated", DeprecationWarning, "service.py", 1, "app.scoring.service")
