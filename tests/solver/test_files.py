import json

import pytest
from django.core.management import CommandError

from tests.support.server import Server
from tests.support.solver import row, run


def answer_for(tmp_path, data):
    (tmp_path / "game").write_bytes(data)
    return json.loads(run("--file", str(tmp_path / "game"), "--json"))


@pytest.mark.parametrize(
    ("encoding", "title", "rows"),
    [
        *(
            (encoding, "Café", "1123 ●○\r\n3345 ○○")
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ),
        ("cp932", "太郎", "1123 ●○\r\n3345 ○○"),
        ("cp932", "数当て", "予想,ヒット,ブロー\r\n1123,1,1\r\n3345,0,2"),
        ("cp932", "Game", "1123,1ヒット1ブロー\r\n3345,0ヒット2ブロー"),
        ("cp932", "Game", "1123,1,1\r\n３３４５,0,2"),
        ("cp1252", "Café", "1123;1;1\r\n3345;0;2"),
        ("cp1252", "João’s game", "1123 – 1\xa01\r\n3345 – 0\xa02"),
    ],
)
def test_a_file_is_read_in_its_encoding(tmp_path, encoding, title, rows):
    answer = answer_for(tmp_path, f"{title}\r\n{rows}\r\n".encode(encoding))
    assert answer["rows"] == [row("1123", 1, 1), row("3345", 0, 2)]
    assert answer["skipped"][0] == {"line": 1, "text": title}


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00", "Save it as text or CSV"),
        ("1123 1 1".encode("utf-32"), "Save it as text or CSV"),
        ("1123 ●○○".encode("gbk"), "Save it as text or CSV"),
        ("1123 1 бык 2 коровы".encode("cp1251"), "Line 1"),
        (b" \r\n", "There is nothing in"),
        pytest.param(b"1123 1 1\n" * 50_000, "game is too large", id="too large"),
    ],
)
def test_any_other_file_is_refused_and_not_misread(tmp_path, data, reason):
    with pytest.raises(CommandError, match=reason):
        answer_for(tmp_path, data)


def test_a_line_that_the_terminal_cannot_show_is_no_crash(tmp_path):
    (tmp_path / "game").write_text("숫자야구\n1122 1S 2B", "utf-8")
    done = Server(tmp_path).manage("solve", "--file", tmp_path / "game", PYTHONIOENCODING="ascii")
    assert (done.returncode, "\\uc22b" in done.stdout) == (0, True), done.stderr
