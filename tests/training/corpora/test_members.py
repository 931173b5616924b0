from tests.training.archives import MEMBERS_FOLDER, invent_corpora, timeline
from training.corpora.members import side_texts


def test_a_side_is_its_partys_own_tweets_split_by_account(tmp_path, monkeypatch):
    parties = {f"konto{number}": ("LINKE", "AfD", "SPD")[number % 3] for number in range(60)}
    files = {
        f"{MEMBERS_FOLDER}/MdB.csv": "".join(f"{name},Vorname {party}\n" for name, party in parties.items())
    }
    for name, party in parties.items():
        own = [(name, day, f"{name} spricht für {party} am Tag {day} im Plenum") for day in range(2)]
        files[f"{MEMBERS_FOLDER}/AllTweets_1/{name}.csv"] = timeline(
            *own, ("anderer", 9, "Geteilter Text " * 3)
        )
    corpora = invent_corpora(tmp_path, monkeypatch, {"bundestag-tweets": files})

    splits = [side_texts(corpora, "left", split) for split in ("train", "validation", "test")]
    accounts = [{text.split()[0] for text in texts} for texts in splits]
    assert all(accounts)
    assert sum(map(len, accounts)) == len(set.union(*accounts)) == 20
    assert all("für LINKE" in text for texts in splits for text in texts)
