"""The real boto3, and the Node package's server on loopback. NODE and SERVER give their paths."""
import json
import os
import subprocess
import sys
import tempfile

for name in list(os.environ):
    if name.upper().startswith("AWS_") or name.upper().endswith("_PROXY"):
        del os.environ[name]
os.environ.update(AWS_CONFIG_FILE=os.devnull, AWS_SHARED_CREDENTIALS_FILE=os.devnull,
                  BOTO_CONFIG=os.devnull, AWS_EC2_METADATA_DISABLED="true")


def keep_to_loopback(event, arguments):
    """Should a later client want another host all the same, it fails before it looks that up."""
    if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
        raise SystemExit(f"a client asked for {arguments[0]}")


sys.addaudithook(keep_to_loopback)


def make_certificate(folder):
    """With the openssl of this Python's environment."""
    key, certificate = f"{folder}/key.pem", f"{folder}/certificate.pem"
    subprocess.run([f"{sys.prefix}/bin/openssl", "req", "-quiet", "-x509", "-newkey", "ed25519",
                    "-noenc", "-keyout", key, "-out", certificate, "-subj", "/CN=test",
                    "-addext", "subjectAltName=IP:127.0.0.1"], check=True)
    return key, certificate


class Server:
    """Over TLS, boto3 sends its checksums as trailers."""

    def __init__(self, has_tls):
        import boto3
        from botocore.config import Config

        self.folder = tempfile.TemporaryDirectory()
        tls = make_certificate(self.folder.name) if has_tls else ()
        self.process = subprocess.Popen([os.environ["NODE"], os.environ["SERVER"], *tls], text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.client = boto3.client(
            "s3", endpoint_url=self.process.stdout.readline().strip(), region_name="us-east-1",
            aws_access_key_id="made-up", aws_secret_access_key="made-up",
            verify=tls[1] if tls else None,
            config=Config(s3={"addressing_style": "path"}, retries={"total_max_attempts": 2}))

    def set(self, **fields):
        """Returns the uploads that the server has checked since the last call."""
        print(json.dumps(fields), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def stop(self):
        self.client.close()
        self.process.communicate()
        self.folder.cleanup()
