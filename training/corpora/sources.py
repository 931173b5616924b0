"""Where each corpus comes from, which of its files count, and whom it credits."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from app.filters.folder import DataSource
from training.corpora import readers
from training.corpora.bundestag import read_bundestag
from training.corpora.post import Post


@dataclass(frozen=True)
class Source:
    name: str
    repository: str
    commit: str
    files: tuple[str, ...]
    """Glob patterns below the repository's root."""
    sha256: str
    """Of the files, since GitHub's archives of one commit are not stable."""
    read: Callable[[str, readers.Files], Iterator[Post]]
    licence: str
    credit: str

    @property
    def url(self) -> str:
        return f"https://github.com/{self.repository}/archive/{self.commit}.tar.gz"

    @property
    def citation(self) -> DataSource:
        return DataSource(name=self.name, licence=self.licence, credit=self.credit)


_PUBLIC_TWEET_FILES = {
    "01_jan_feb": ("AfD_01", "CDU_01", "Die Linke_01", "Die_Gruenen_01", "FDP_01"),
    "02_mar_april": ("AfD_02", "Die Linke_02", "Die_Gruenen_02", "FDP_02", "SPD_02"),
    "03_may_jun": ("AfD_03", "Die Linke_03", "Die_Gruenen_03", "FDP_03", "SPD_03"),
    "04_jul_aug": ("AfD_04", "CDU_04", "Die Linke_04", "Die_Gruenen_04", "FDP_04", "SPD_04"),
    "winter_2021": ("AfD", "CDU", "Die_Gruenen", "Die_Linke", "FDP", "SPD"),
}

_SOURCES = (
    Source(
        name="germeval2018",
        repository="uds-lsv/GermEval-2018-Data",
        commit="9877472d39523effd54cd079b4c61157ed141508",
        files=("germeval2018.training.txt", "germeval2018.test.txt"),
        sha256="9e087e5ecdb4f5bf548389d90b8a15d973df82969a6ee8485110abeeb9873fef",
        read=readers.read_germeval,
        licence="CC BY 4.0",
        credit="Wiegand, Siegel and Ruppenhofer 2018",
    ),
    Source(
        name="germeval2019",
        repository="TEMKENG/textanalyse",
        commit="21186a31aac75e3359ef2efaf0120686f731db31",
        files=(
            "datasets/germeval/germeval2019.training_subtask1_2_korrigiert.txt",
            "datasets/germeval/germeval2019GoldLabelsSubtask1_2.txt",
        ),
        sha256="8c6457ff663a0f760e58fdf0f45e67dd23a905c94ccc510cd28733f07a90ba9c",
        read=readers.read_germeval,
        licence="none seen; commercial use unclear",
        credit="Struß, Siegel, Ruppenhofer, Wiegand and Klenner 2019 (a third party's copy)",
    ),
    Source(
        name="gahd",
        repository="jagol/gahd",
        commit="2a4e919d5208d99a885824c63583d898d02ca1a1",
        files=("gahd.csv",),
        sha256="1c2cf557892a3b67796a4400a80a86a052adb9f932e808e9818e26aca2e2d894",
        read=readers.read_gahd,
        licence="CC BY 4.0",
        credit="Goldzycher, Röttger and Schneider 2024",
    ),
    Source(
        name="gmhp7k",
        repository="CCWI/corpus-gmhp7k",
        commit="54c8acf80a0ed4d34e55f096b274ad85d77c793c",
        files=("datasets/misogynistic_hatespeech_phase3.csv",),
        sha256="cf3a0c370989824d784ab4b7c4ee75f62be9a254e9eeb3fa78df082a48997b5b",
        read=readers.read_gmhp7k,
        licence="CC BY 4.0",
        credit="Glasebach, Keller, Döschl and Mandl 2024",
    ),
    Source(
        name="germeval2021",
        repository="germeval2021toxic/SharedTask",
        commit="fa5dca397aed0556703dd9550ac7380b9e6c3297",
        files=("Data Sets/GermEval21_TrainData.csv", "Data Sets/GermEval21_TestData.csv"),
        sha256="1fa1c6163c382b565f53425b3aed0ae24e12297d78db5588fdbc4104a3f3e1d9",
        read=readers.read_germeval2021,
        licence="none stated; commercial use unclear",
        credit="Risch, Stoll, Wilms and Wiegand 2021",
    ),
    Source(
        name="harmful-content",
        repository="Communication-Forensics-Lab/harmful-content-detection",
        commit="807e1bf29ac5dce5eb2c70b12621b3f664abb5ab",
        files=("GermEval2025/data/vio/vio_train.csv", "GermEval2026/data/vio/vio_train_26.csv"),
        sha256="aa57346c33ae5ca296fb486191d0638102ff65ca735a3fcadcb08c7ec0f5cb49",
        read=readers.read_harmful_content,
        licence="repository under GPL-3.0; commercial use unclear",
        credit="the GermEval 2025 and 2026 task on harmful content",
    ),
    Source(
        name="bundestag-tweets",
        repository="ThomasSedlmeyr/NLP_project_on_tweets_of_German_politicians",
        commit="eef936f84e1ad7f9857d9b51fc07afdbbaa822cf",
        files=(
            "Party_Classifier/Data_Generation/MdB.csv",
            "Party_Classifier/Data_Generation/AllTweets_[12]/*.csv",
        ),
        sha256="0c2f14c2c6d3ec9a8c93d6f21e6f3b762ac7c22e9f9cb8707cb0123fa6762a05",
        read=read_bundestag,
        licence="none stated; commercial use unclear",
        credit="the owners of ThomasSedlmeyr/NLP_project_on_tweets_of_German_politicians",
    ),
    Source(
        name="public-tweets",
        repository="ReAGEnT-WiSe2021-22/Twint-API",
        commit="997a2fe0d6664a2e49f35da73e38d810a757fa88",
        files=tuple(
            f"scraped_tweets/{period}/political_tweets_{name}.json"
            for period, names in _PUBLIC_TWEET_FILES.items()
            for name in names
        ),
        sha256="0155ca7c26d51c8116f7358041dbee008637ed352f92617f41720d0cf6093a79",
        read=readers.read_public_tweets,
        licence="none stated; commercial use unclear",
        credit="the owners of ReAGEnT-WiSe2021-22/Twint-API",
    ),
    Source(
        name="potts",
        repository="WladimirSidorenko/PotTS",
        commit="b34e1d5238269cb25384687e038ab2aeffd190b2",
        files=("corpus/source/twitter.sentiment.xml",),
        sha256="a2a1dc2d70eef96fa27b533b25af14f1bb7f2c5130b7dadfd8d6037afec45bad",
        read=readers.read_potts,
        licence="repository under MIT",
        credit="the owners of WladimirSidorenko/PotTS",
    ),
    Source(
        name="ldnoobw",
        repository="LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words",
        commit="5faf2ba42d7b1c0977169ec3611df25a3c08eb13",
        files=("de",),
        sha256="b793977f3f17e77b413f17b6f4846cee8c149b6d0ab72d47f729001732549da3",
        read=readers.read_word_list,
        licence="CC BY 4.0",
        credit="the LDNOOBW contributors",
    ),
)
SOURCES = {source.name: source for source in _SOURCES}
