import pytest

from schafkopf_tutor.server.owner import SECRET_FILE, Owner, kept_secret
from schafkopf_tutor.store.tokens import is_token


def test_the_secret_lasts_and_only_its_owner_can_read_it(tmp_path):
    path = tmp_path / "new" / SECRET_FILE
    secret = kept_secret(path.parent)
    assert path.stat().st_mode & 0o777 == 0o600
    path.chmod(0o644)
    path.write_bytes(b"\xef\xbb\xbf" + secret.encode() + b"\r\n")
    assert kept_secret(path.parent) == secret
    assert path.stat().st_mode & 0o777 == 0o600
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("content", [b"", b"\n", b"1234", b"\xff\0"])
def test_an_emptied_or_weak_secret_is_replaced(tmp_path, content):
    (tmp_path / SECRET_FILE).write_bytes(content)
    assert is_token(kept_secret(tmp_path))


def test_one_that_cannot_be_kept_lasts_for_the_run(tmp_path, caplog):
    (tmp_path / SECRET_FILE).mkdir()
    assert is_token(kept_secret(tmp_path))
    assert "for this run only" in caplog.text


def test_the_ticket_for_the_browser_counts_once(tmp_path):
    owner = Owner(kept_secret(tmp_path))
    ticket = owner.new_ticket()
    assert [owner.admits(it) for it in (ticket, ticket, owner.secret)] == [True, False, True]
    assert not owner.admits(owner.cookie)


def test_two_installations_on_one_host_keep_their_cookies_apart(tmp_path):
    one, two = (Owner(kept_secret(tmp_path / name)) for name in "ab")
    jar = {one.cookie_name: one.cookie}
    assert one.is_in(jar) and not two.is_in(jar)
    jar[two.cookie_name] = two.cookie
    assert one.is_in(jar) and two.is_in(jar)
