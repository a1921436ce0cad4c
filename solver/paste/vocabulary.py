"""The words that may stand around a guess or a reply, in any notation."""

from solver.paste.notations import NOTATIONS
from solver.paste.tokens import Tokenizer


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NUMBERS = {"zero": 0, "nil": 0, "ゼロ": 0, "ひとつ": 1, "ふたつ": 2, "みっつ": 3} | {
    word: count
    for words in ("one two three four five six", "一 二 三 四 五 六")
    for count, word in enumerate(words.split(), 1)
}
# Beside a label these are 0, as are all of NOTHING.
NO = _words("no ノー")
NOTHING = _words("nothing none miss nada なし 無し はずれ ハズレ")
EVERYTHING = _words("win won solved correct bingo 正解 当たり あたり")
GUESS_WORDS = _words("guess guesses code number try tried attempt 予想 推測")
REPLY_WORDS = _words("reply result score feedback response answer clue hint pegs 判定 結果 ヒント")
# These change no count, wherever they stand.
FILLER = (
    GUESS_WORDS
    | REPLY_WORDS
    | _words("and has had have got get gets gave gives is was with i you it that that's thats")
    | _words("it's its peg scored only just there there's are so still again now this time then")
    | _words("sorry nope nah yes yep yeah ok okay hmm um well please lol haha oh ah close maybe")
    | _words("つ 個 の と で です だ だよ よ ね は が も ー かな どう 笑 残念 и 개")
    | frozenset(map(chr, [*range(0x1F600, 0x1F638), *map(ord, "🙂🙁🤔🎉👍")]))
)
RETRACTIONS = _words("no nope nah sorry")
# With a number, one of these may be taking a reply back; and one of the next, even without.
SECOND_THOUGHTS = _words("wait actually meant mean mistake oops correction instead sorry make *")
SECOND_THOUGHTS |= _words("訂正 間違 ごめん")
REVERSALS = _words("round around reversed swapped 逆")
NEGATIONS = _words("not no never isn't wasn't don't can't ない")

# Names for a colour, besides its own in English and in the reader's language.
COLOUR_NAMES = {
    name: colour
    for colour, names in {
        "red": "🔴 🟥 ❤ 赤 赤色 あか レッド",
        "blue": "🔵 🟦 💙 青 青色 あお ブルー",
        "green": "🟢 🟩 💚 緑 緑色 みどり グリーン",
        "yellow": "🟡 🟨 💛 黄 黄色 きいろ イエロー",
        "orange": "🟠 🟧 🧡 橙 橙色 オレンジ オレンジ色",
        "purple": "🟣 🟪 💜 紫 紫色 むらさき パープル violet",
        "pink": "ピンク ピンク色 桃 桃色",
        "brown": "🟤 🟫 🤎 茶 茶色 ブラウン",
        "cyan": "水色 シアン",
        "grey": "グレー 灰 灰色 gray",
        "black": "⚫ ⬛ 黒 黒色 ブラック",
        "white": "⚪ ⬜ 白 白色 ホワイト",
        "blank": "空 空白 empty",
    }.items()
    for name in [colour, *names.split()]
}

tokens_of = Tokenizer(
    [
        *(word for each in NOTATIONS for word in [*each.meanings, *each.none_words.split()]),
        *(*NUMBERS, *NO, *NOTHING, *EVERYTHING, *FILLER, *SECOND_THOUGHTS, *NEGATIONS),
        *(*REVERSALS, *COLOUR_NAMES),
    ]
)
