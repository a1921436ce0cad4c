"""Games as they are written in each language. The texts and their rows are model-labelled."""

import re
from itertools import product

import pytest
from django.conf import settings
from django.utils import translation

from solver.engine.rules import LENGTHS, Reply
from solver.paste import languages, notations
from solver.reasoning import clue_in_words
from tests.support.solver import CLASSIC, DIGITS, LOCK, ask, read, row

CLUES = {
    (1, 0): [
        "had one digit right and in the right place",
        *("One number is correct and in the right place too", "有一个数字是对的，位置也对"),
        *("Um dos números está certo e no lugar certo", "Un número es correcto y su lugar también"),
        *("1つの数字が正しく、位置も正しい", "1つの数字は正しく、正しい位置にあります"),
        *("正しい数字が1つ、場所も合っています", "1つだけ数字も位置も合っている"),
        *("숫자 하나가 맞고 위치도 맞다", "한 개의 숫자가 맞고 자리도 맞습니다"),
        *("1개의 숫자가 정확하고 올바른 위치에 있습니다", "하나는 맞고 위치도 맞음"),
        *("一个号码正确，而且位置正确", "一個號碼正確，位置也正確", "有1个数字正确且位置正确"),
        *("Un número es correcto y está en su lugar", "Un dígito correcto y bien colocado"),
        "Uno de los números es correcto y está en la posición correcta",
        *("Um número correto e no lugar certo", "Um dígito está correto e na posição correta"),
        *("Un chiffre est correct et bien placé", "Un seul chiffre est bon et à la bonne place"),
        *("Одна цифра верная и на своём месте", "Одна цифра правильная и стоит на своем месте"),
    ],
    (0, 2): [
        "had two digits right but in the wrong places",
        *("Two are correct but placed in the wrong position", "숫자 2개는 맞는데 위치가 달라요"),
        *(
            "2つの数字が正しいが、位置が違う",
            "2つの数字は合っていますが、どちらも場所が間違っています",
        ),
        *("숫자 두 개가 맞지만 위치가 틀림", "두 개의 숫자는 맞지만 자리가 다릅니다"),
        *("2개의 숫자가 맞으나 잘못된 위치에 있습니다", "두 숫자는 맞지만 위치는 모두 틀렸다"),
        *("两个号码正确，但是位置都不正确", "兩個數字正確，但位置錯誤", "有两个数字对，但位置不对"),
        *("Dos números son correctos pero están mal colocados", "Dos correctos, mal ubicados"),
        "Dos cifras son correctas pero no están en su lugar",
        "Dos dígitos son correctos, pero ambos están en el lugar equivocado",
        *(
            "Dois números corretos, mas no lugar errado",
            "Dois números estão certos, mas fora do lugar",
        ),
        *(
            "Deux chiffres sont corrects mais mal placés",
            "2 chiffres corrects mais pas à leur place",
        ),
        *(
            "Две цифры верные, но не на своих местах",
            "Две цифры верны, но обе стоят не на своём месте",
        ),
    ],
    (1, 1): [
        "had two right, one of them in the right place",
        *(
            "2つの数字が正しく、そのうち1つは位置も合っている",
            "두 개가 맞고 그중 하나는 위치도 맞다",
        ),
        *("两个号码正确，其中一个位置正确", "Uno bien colocado y uno mal colocado"),
        *(
            "Dois números certos, um no lugar certo e outro no lugar errado",
            "1 bien placé, 1 mal placé",
        ),
        *(
            "Deux chiffres sont corrects, dont un bien placé",
            "Две цифры верны, одна из них на месте",
        ),
    ],
    (0, 0): [
        *(
            "had nothing right",
            "すべて間違い",
            "正しい数字はない",
            "何も合っていない",
            "全部ハズレ",
        ),
        *("どの数字も正しくない", "三个数字都不对", "Совпадений нет", "Nothing is correct at all"),
        *("正しい数字は1つもありません", "맞는 숫자가 없다", "모두 틀림", "아무것도 맞지 않습니다"),
        *("没有一个号码正确", "沒有一個號碼正確", "全部都不对", "所有数字都错误", "号码都不正确"),
        *("Nada es correcto", "Ningún número es correcto", "No hay ningún número correcto"),
        *("Nada está correto", "Nenhum número está certo", "Todos os números estão errados"),
        *("Rien n'est correct", "Aucun chiffre n’est correct", "Aucun des chiffres n'est bon"),
        *("Ничего не верно", "Нет верных цифр", "Все цифры неверные", "Ни одна цифра не подходит"),
    ],
}


@pytest.mark.parametrize(("reply", "clue"), [(r, clue) for r in CLUES for clue in CLUES[r]])
def test_a_clue_is_read(reply, clue):
    assert read(LOCK, f"682 {clue}") == ([reply], [])


@pytest.mark.parametrize(
    "clue",
    [
        *("2つの数字が正しい", "숫자 두 개가 맞다", "两个号码正确", "Dos números son correctos"),
        *("Dois números corretos", "Deux chiffres sont corrects", "Две цифры верны"),
    ],
)
def test_a_clue_that_does_not_say_where_is_asked_about(clue):
    assert ask(LOCK | {"text": f"682 {clue}"}).json()["error"]["code"] == "clue_lacks_place"


@pytest.mark.parametrize(
    "clue",
    [
        *("the 2 is in the right place", "2 is correct and well placed", "数字2正确，位置正确"),
        *(
            "2は合っていて位置も正しい",
            "2는 맞고 위치도 맞다",
            "El 2 es correcto y está en su lugar",
        ),
        *("O 2 está no lugar certo", "Le 2 est bien placé", "Цифра 2 на своём месте"),
    ],
)
def test_a_digit_that_is_named_is_not_a_count(clue):
    assert ask(LOCK | {"text": f"682 {clue}"}).json()["error"]["code"] == "unreadable_reply"


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_clue_that_the_site_writes_reads_back(language):
    for length, bulls, cows in product(LENGTHS, range(7), range(7)):
        if bulls + cows <= length and (bulls, cows) != (length - 1, 1):
            with translation.override(language):
                clue = f"1. {'012345'[:length]}  {clue_in_words(Reply(bulls, cows))}"
            assert read(LOCK | {"length": length, "repeats": True}, clue) == (
                [(bulls, cows)],
                [],
            ), clue


@pytest.mark.parametrize(
    "text",
    [
        "153: two digits are right\nbut in the wrong places",
        "153: two digits are\nright but in the\nwrong places",
        "153: two digits are right but in the wrong\nplaces",
        "153: two digits are right but wrongly\nplaced",
        "153\nTwo digits are right,\nbut in the wrong places",
        "153 2つの数字が正しいが、\n位置が違う",
        "153 Deux chiffres sont corrects\nmais mal placés",
    ],
)
def test_a_wrapped_clue_is_one_row(text):
    assert read(LOCK, f"{text}\n869 nothing is right") == ([(0, 2), (0, 0)], [])


@pytest.mark.parametrize(
    "introduction",
    [
        *("Only 1 in 100 can open this lock!", "Puzzle #123", "100% of people fail this"),
        *("The code is between 000 and 999.", "¡Solo 1 de cada 100 personas puede!"),
        *("100人に1人しか解けない", "You have 120 seconds."),
    ],
)
def test_a_number_in_an_introduction_is_not_a_guess(introduction):
    assert read(LOCK, f"{introduction}\n869 nothing is right")[0] == [(0, 0)]


@pytest.mark.parametrize(
    "reply",
    [
        *("1S 2B 1O", "1s2b1o", "1 strike, 2 balls, 1 out", "1스트라이크 2볼 1아웃", "1스 2볼"),
        *("원 스트라이크 투 볼", "볼이 2개, 스트라이크가 1개", "1S 2B 0O", "Fermi Pico Nano Pico"),
        *("один бык и две коровы", "Быков: 1, коров: 2", "一公牛两母牛", "1个公牛和2个母牛"),
        *("2 picas y 1 fija", "una fija, dos picas", "1F 2P", "1 fama 2 toques", "1 toro 2 vacas"),
        *(
            "um touro e duas vacas",
            "un taureau et deux vaches",
            "1 noir, 2 blancs",
            "1 preto 2 brancos",
        ),
    ],
)
def test_one_bull_and_two_cows(reply):
    assert read(DIGITS, f"1234 {reply}") == ([(1, 2)], [])


@pytest.mark.parametrize(
    "reply",
    [
        *("Nano", "4아웃", "0S 0B 1O", "быков нет, коров нет", "ничего", "rien du tout", "没有"),
        "sin fijas ni picas",
    ],
)
def test_nothing_right(reply):
    assert read(DIGITS, f"1234 {reply}") == ([(0, 0)], [])


@pytest.mark.parametrize("reply", ["3아웃", "strike out", "коровы", "taureaux", "Fermi Nano"])
def test_a_reply_that_leaves_a_count_open_is_refused(reply):
    assert ask(DIGITS | {"text": f"1234 {reply}"}).json()["error"]["code"] == "unreadable_reply"


@pytest.mark.parametrize(
    "guess",
    [
        *("rojo rojo azul verde", "vermelho vermelho azul verde", "rouge, rouge, bleu, vert"),
        *(
            "красный красный синий зеленый",
            "빨강 빨강 파랑 초록",
            "红红蓝绿",
            "紅色 紅色 藍色 綠色",
        ),
    ],
)
def test_colours(guess):
    assert ask(CLASSIC | {"text": f"{guess}: 1 2"}).json().get("rows") == [row("1123", 1, 2)]


@pytest.mark.parametrize(
    "text",
    [
        "blue red pink white: 1 hit 2 blows\nwhite white green yellow: 1 hit",
        "青 赤 ピンク 白 1ヒット2ブロー\n白 白 緑 黄 1ヒット",
        "blue red pink white\n1 black 2 white\nwhite white green yellow\n1 black",
    ],
)
def test_pink_and_white_stand_in_for_orange_and_purple(text):
    rows = ask(CLASSIC | {"text": text}).json().get("rows")
    assert rows == [row("2156", 1, 2), row("6634", 1, 0)]


def test_pink_is_a_seventh_colour_beside_orange():
    error = ask(CLASSIC | {"text": "blue orange pink red 1 2"}).json()["error"]
    assert error["code"] == "unknown_symbol"


CHATS = {
    "LINE in Japanese": "[LINE] 白石とのトーク履歴\n保存日時：2027/1/2 15:10\n\n2026/12/5(土)\n"
    "10:15\t黒田\t1290\n2026/12/6(日)\n午前0:16\t白石\t1ヒット2ブロー",
    "LINE in Chinese": "[LINE] 與小白的聊天記錄\n儲存日期：2027/1/2 15:10\n\n2026/12/5（六）\n"
    "下午03:10\t小黑\t1290\n下午03:11\t小白\t1A2B",
    "WhatsApp in Chinese": "2026/12/5 下午3:10 - 小黑: 1290\n2026/12/5 下午3:11 - 小白: 1A2B",
    "WhatsApp in Spanish": "5/12/26, 3:10 p. m. - Ana: 1290\n5/12/26, 3:11 p. m. - Luis: 1F 2P",
    "WhatsApp in French": "05/12/2026 à 15:10 - Ana: 1290\n05/12/2026 à 15:11 - Luc: 1 2",
    "Discord in Spanish": "Ana — hoy a las 15:10\n1290\nLuis — hoy a las 15:11\n1 2",
    "Discord in Russian": "Маша — Сегодня, в 15:10\n1290\nПетя — Сегодня, в 15:11\n1 2",
    "Slack": "Ann  3:10 PM\n1290\nBen  3:11 PM\n1 2",
    "WeChat": "小明 2026/12/5 15:10:11\n1290\n小芳 2026/12/5 15:10:12\n1A2B",
    "A notebook with times": "1290  15:10\none bull two cows  15:11",
    "KakaoTalk on Windows": "민수 님과 카카오톡 대화\n저장한 날짜 : 2027-01-02 15:10:00\n\n"
    "--------------- 2026년 12월 5일 토요일 ---------------\n[지은] [오후 11:59] 1290\n"
    "--------------- 2026년 12월 6일 일요일 ---------------\n[민수] [오전 12:01] 1S 2B",
    "KakaoTalk on Android": "민수 님과 카카오톡 대화\n저장한 날짜 : 2027년 1월 2일 오후 3:10\n\n"
    "2026년 12월 5일 오후 3:10\n2026년 12월 5일 오후 3:10, 지은 : 1290\n"
    "2026년 12월 5일 오후 3:11, 민수 : 1스트라이크 2볼",
    "KakaoTalk on iOS": "Talk_2027.1.2 15:10-1.txt\n저장한 날짜 : 2027. 1. 2. 오후 3:10\n\n"
    "2026년 12월 5일 토요일\n2026. 12. 5. 오후 3:10, 지은 : 1290\n2026. 12. 5. 15:11, 민수 : 1S 2B",
    "KakaoTalk on a Mac": 'Date,User,Message\n2026-12-05 15:10:00,"지은","1290"\n'
    '2026-12-05 15:11:00,"민수","1S 2B"',
    "KakaoTalk in English": "Date Saved : Jan 2, 2027 at 3:10 PM\n\nSaturday, December 5, 2026\n"
    "Dec 5, 2026 at 3:10 PM, Ann : 1290\nDec 5, 2026 at 3:11 PM, Jack White : 1 2",
}


@pytest.mark.parametrize("chat", CHATS)
def test_a_chat_is_read_and_its_dates_are_not_guesses(chat):
    assert read(DIGITS, CHATS[chat]) == ([(1, 2)], [])


@pytest.mark.parametrize(
    "date",
    [
        *("2027/1/2 15:10", "2027-1-2", "2027.1.2", "2027年1月2日", "2027년 1월 2일", "2027年"),
        *("2 janvier 2027", "2 января 2027 г.", "2 de janeiro de 2027", "January 2nd, 2027"),
        *("2026-12", "2026/12", "12/2026", "Dec 2026", "2026 Dec 5", "декабрь 2026", "5/12/1998"),
        *("diciembre 2026", "2026 年 12 月 5 日", "Sat Dec 5 15:10:11 2026", "© 2026"),
    ],
)
def test_a_date_is_never_a_guess(date):
    assert read(DIGITS, f"{date}\n1234 1 2\n{date}")[0] == [(1, 2)]


def test_rows_that_look_like_dates_are_rows_among_others_of_their_shape():
    assert read(DIGITS, "2013/1/2\n4567/0/0") == ([(1, 2), (0, 0)], [])
    assert read(DIGITS, "2013-12\n4567-00") == ([(1, 2), (0, 0)], [])
    assert read(DIGITS, "2013/1/2 (30 left)\n4567/0/0 (6 left)") == ([(1, 2), (0, 0)], [])


@pytest.mark.parametrize("name", languages.TABLES)
def test_a_table_has_only_the_keys_that_the_reader_looks_for(name):
    pattern = languages.TABLES["en"]
    for section, keys in languages.TABLES[name].items():
        if section not in ("notations", "parts"):
            assert set(keys) <= set(pattern[section]), section
    for section in ("clue", "stamps"):
        for key in languages.TABLES[name].get(section, {}):
            for each in languages.patterns_in(languages.TABLES[name], section, key):
                assert "(?!)" not in each, f"{section}.{key} names a part that is not there"
                assert not re.fullmatch(each, "")


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("1234 都沒中", (0, 0)),
        ("第二次猜5678 结果是0A2B", (0, 2)),
        ("1234 1ㅅ 1ㅂ", (1, 1)),
        ("1234 ni picas ni fijas", (0, 0)),
        ("1234 1 bien 2 regular", (1, 2)),
    ],
)
def test_everyday_ways_to_reply(text, reply):
    assert read(DIGITS, text) == ([reply], [])


def test_a_new_notation_with_no_example_is_refused_by_name():
    with pytest.raises(ValueError, match="gold-silver needs an `example`"):
        notations._gathered("gold-silver", [{"bull": "gold", "cow": "silver"}])
