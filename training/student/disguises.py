"""The disguises and slips that normalising cannot undo. A disguised copy keeps its original's scores."""

import random

_GLUED_EMOJI = "😂🤣😀😉🙄🤔👍👏❤🙈😎"


def disguise(text: str, rng: random.Random) -> str:
    words = text.split()
    long_words = [index for index, word in enumerate(words) if len(word) >= 5 and word[:5].isalpha()]
    for index in rng.sample(long_words, min(len(long_words), 1 + len(long_words) // 5)):
        words[index] = _disguise_word(words[index], rng)
    if len(words) > 1 and rng.random() < 0.2:
        joint = rng.randrange(len(words) - 1)
        words[joint : joint + 2] = [words[joint] + words[joint + 1]]
    return " ".join(words)


def _disguise_word(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    match rng.choice(["star", "stars", "stretch", "stretch", "drop", "swap", "split", "emoji"]):
        case "star":
            return f"{word[:at]}*{word[at + 1 :]}"
        case "stars":
            shown = rng.randint(1, 2)
            hidden = rng.randint(2, max(2, len(word) // 2))
            return word[:shown] + "*" * hidden + word[shown + hidden :]
        case "stretch":
            at = rng.choice([at, len(word) - 1])
            return word[:at] + word[at] * 3 + word[at:]
        case "drop":
            return word[:at] + word[at + 1 :]
        case "swap":
            return word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        case "split":
            return word[:at] + rng.choice(".-") + word[at:]
        case _:
            return word + rng.choice(_GLUED_EMOJI)
