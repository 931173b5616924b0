"""A certificate for loopback, which signs itself."""

import subprocess


def make_certificate(folder):
    """Gives the paths of the certificate and of its key."""
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30"
    names = "-subj /CN=grauzone -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{request} {names}".split(), cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem", folder / "privkey.pem"
