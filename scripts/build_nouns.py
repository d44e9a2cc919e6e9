"""Rebuilds data/nouns.tsv, data/synsets.tsv, data/epithets.tsv and data/places.tsv from WordNet 3.0.

python scripts/build_nouns.py [WORDNET_FOLDER]
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import filterfalse
from pathlib import Path

from wordnet import Synset, WordNet

DATA = Path(__file__).resolve().parent.parent / "data"

# The first class with a synset above the noun's wins. The paper gives the synsets of male and location;
# the others follow them. "date.1" and "money.1" have few hyponyms, so periods and currencies join them.
SOON_CLASSES = {
    "female": "female.2",
    "male": "male.2",
    "person": "person.1",
    "organization": "organization.1",
    "location": "location.1",
    "date": "date.1 time_period.1",
    "time": "clock_time.1 time_unit.1",
    "money": "money.1 monetary_unit.1",
    "percent": "percent.1",
    "object": "object.1",
}
CATEGORIES = {
    "person": "person.1 spiritual_being.1",
    "organization": "organization.1 polity.2 legislature.1 assembly.4 enterprise.2",
    "group": "social_group.1 people.1",
    "place": "location.1 body_of_water.1 geological_formation.1 land.4 way.6 celestial_body.1",
    "building": "building.1 housing.1 room.1 establishment.4 building_complex.1 facility.1 workplace.1",
    "vehicle": "conveyance.3",
}
# Where no synset above decides, the lexicographer's file does; see lexnames(5WN).
CATEGORY_OF_FILE = {
    4: "event", 5: "animal", 6: "artifact", 8: "body", 9: "cognition", 10: "communication", 11: "event",
    12: "state", 13: "food", 15: "place", 17: "substance", 18: "person", 19: "event", 20: "plant",
    22: "event", 23: "quantity", 26: "state", 27: "substance", 28: "time",
}  # fmt: skip
# The top of the hierarchy has a file of its own.
TOP_CATEGORIES = {
    "animal": "animal.1",
    "plant": "plant.2",
    "artifact": "artifact.1",
    "food": "food.1",
    "substance": "matter.3",
    "group": "group.1",
    "event": "event.1",
    "communication": "communication.2",
    "cognition": "cognition.1",
    "state": "state.2",
    "quantity": "measure.2",
}
TOP_FILE = 3
LIVING_FILES = {5, 20}
EVENT_FILES = {4, 10, 11, 19, 22}
# Tops that people do use to refer back; "entity", "whole" and the like are broader than everything.
USEFUL_TOPS = {"person", "animal", "creature", "plant", "food", "event", "act", "group", "substance"}

GENDERED = {
    "f": "woman|female|girl|lady|wife|mother|daughter|sister|widow|goddess|queen|noblewoman|nun",
    "m": "man|male|boy|gentleman|husband|father|son|brother|king|nobleman|monk",
}
# "a young unmarried woman", but not "a person who loves a woman" or "a man's sister".
OPENING = (
    r"(?:\([^)]*\) )?(?:(?:an?|the|your) )?"
    r"(?:(?!(?:of|who|that|to|for|with|by|in|an?|the|whose|one|person|someone) )[\w-]+ ){0,3}"
)
# Where WordNet's first sense or gloss misleads, found by reading the commonest nouns for people.
GENDER_FIXES = {
    "m": """guy sir lord don pope abbot viscount marquess sultan sheik sheikh shah pharaoh patriarch dude
        englishman frenchman irishman dutchman scotsman welshman stepfather stepson stepbrother wizard
        king emperor czar tsar tzar kaiser squire manservant paterfamilias""",
    "f": "mum bridesmaid governess stewardess countess maidservant matriarch materfamilias mammy",
    "": """parent adopter genitor filicide fellow mate private recruit stiff gallant mariner whaler boatswain
        jackass freshman navigator hijacker jockey lackey seafarer whig steerer ex noble chauffeur
        equestrian cox coxswain purser deckhand mendicant breaker cutter cuckoo goof goofball fathead
        homemaker hustler flirt knockout consort mannequin manakin lovely queer dominican corinthian
        human superhuman subhuman nonhuman shaman layman ombudsman amazon antique profligate hero sexist
        stepparent suitor stunner whirler undoer shaver throwaway sprog imam imaum dustman garbageman hangman
        woodman woodsman showman linesman councilman committeeman midshipman spaceman frogman matron""",
}
# Anyone may follow a trade or hold an office, so its noun has a gender only by an ending such as "-ess".
# "-man" does not count: women are chairmen and fishermen too.
OCCUPATIONS = """worker.1 professional.1 capitalist.2 entertainer.1 creator.2 defender.1 spiritual_leader.1
    head.4 presiding_officer.1 politician.1 politician.2 advocate.1 communicator.1 contestant.1 superior.1
    operator.2 expert.1 representative.1 farmer.1 model.3 keeper.1 prostitute.1 engineer.1 rider.3
    marksman.1"""
FEMININE = "(woman|girl|maid|lady|mother|ess|trix|ette|euse|enne|ina)$"
# Nouns whose first sense is not today's usual one, each with the sense to take.
USUAL_SENSES = """whale.2 tiger.2 university.3 college.2 world.4 country.2 female.2 male.2
    lorry.2 plant.2 bank.2 queen.2 agent.2 table.2 founder.2 printer.3 scanner.2 server.3 monitor.4
    browser.2 processor.3 router.2 adapter.2 trailer.3 washer.3 mutation.2 pop.4 press.2 grave.2"""

# Kinds of people whose nouns pass a judgment, and so tell nothing of who is meant.
EPITHETS = """simpleton.1 unpleasant_person.1 villain.1 reprobate.1 coward.1 clumsy_person.1 misfit.1 liar.1
    hypocrite.1 lunatic.1 beast.2 bully.1"""

# The nouns by which a text goes on to speak of a named place.
PLACE_KINDS = {
    "city": "city.1 capital.3 port.1",
    "capital": "capital.3",
    "town": "town.1 village.2",
    "country": "country.2",
    "nation": "country.2",
    "state": "state.1",
    "province": "state.1",
    "county": "county.1 county.2",
    "region": "geographical_area.1",
    "island": "island.1",
    "continent": "continent.1",
    "river": "river.1",
    "lake": "lake.1",
    "mountain": "mountain_peak.1 mountain.1",
}


class Nouns:
    def __init__(self, wordnet: WordNet) -> None:
        self.wordnet = wordnet
        self.above = cache(self._above)
        self.sense_gender = cache(self._sense_gender)
        self.usual = {name.partition(".")[0]: wordnet.sense(name) for name in USUAL_SENSES.split()}
        self.fixed = {word: gender for gender, words in GENDER_FIXES.items() for word in words.split()}

    def _above(self, synset: Synset) -> frozenset[Synset]:
        return frozenset([synset]).union(*map(self.above, self.wordnet.hypernyms(synset)))

    def first_class(self, synset: Synset, classes: dict[str, str]) -> str:
        above = self.above(synset)
        for name, senses in classes.items():
            if any(self.wordnet.sense(sense) in above for sense in senses.split()):
                return name
        return ""

    def category(self, synset: Synset) -> str:
        return (
            self.first_class(synset, CATEGORIES)
            or CATEGORY_OF_FILE.get(synset.file)
            or self.first_class(synset, TOP_CATEGORIES)
            or "abstract"
        )

    def is_slur(self, synset: Synset) -> bool:
        return self.wordnet.sense("ethnic_slur.1") in self.wordnet.usages(synset)

    def common_senses(self, lemma: str) -> list[Synset]:
        """The senses written in lower case, or else those of names."""
        senses = self.wordnet.senses[lemma]
        if usual := self.usual.get(lemma):
            return [usual, *(sense for sense in senses if sense is not usual and lemma in sense.words)]
        kinds = [sense for sense in senses if not sense.is_instance]
        common = [sense for sense in kinds if lemma in sense.words]
        # Untagged senses stand in no order, so that a slur can come before the food or the animal.
        common.sort(key=self.is_slur)
        counts = self.wordnet.counts[lemma]
        # "China" and "Japan" are countries before they are porcelain and lacquer.
        if self.category(senses[0]) == "place" and counts[1] > counts.total() - counts[1]:
            return senses
        return common or kinds or senses

    def frequent_senses(self, lemma: str) -> list[Synset]:
        """The first common sense, and those with a tenth of the tagged uses; with few uses, the first two."""
        common, counts = self.common_senses(lemma), self.wordnet.counts[lemma]
        if counts.total() < 5 and self.category(common[0]) != "place":
            return [common[0], *filterfalse(self.is_slur, common[1:2])]
        used = {sense: counts[number] for number, sense in enumerate(self.wordnet.senses[lemma], 1)}
        return [sense for sense in common if sense is common[0] or used[sense] * 10 >= counts.total()]

    def _sense_gender(self, synset: Synset) -> str:
        if self.category(synset) != "person":
            return ""
        definition = synset.gloss.partition(";")[0]
        for gender, words in GENDERED.items():
            if re.match(rf"{OPENING}(?:{words})(?![\w'-])", definition):
                either = re.search(
                    r"\b(?:wo)?man or (?:a )?(?:wo)?man|male or (?:fe)?male|or girl", definition
                )
                return "" if either else gender
        inherited = {self.sense_gender(parent) for parent in self.wordnet.hypernyms(synset)} - {""}
        return inherited.pop() if len(inherited) == 1 else ""

    def gender(self, lemma: str) -> str:
        if lemma in self.fixed:
            return self.fixed[lemma]
        sense = self.common_senses(lemma)[0]
        if self.category(sense) != "person" or sense.is_instance:
            return ""
        if re.search("(woman|girl|maid|lady|tress|trix)$", lemma):
            return "f"
        if self.first_class(sense, {"occupation": OCCUPATIONS}) and not lemma.endswith(("boy", "father")):
            return self.sense_gender(sense) if re.search(FEMININE, lemma) else ""
        if lemma.endswith(("man", "boy")) and lemma in sense.words:
            return "m"
        return self.sense_gender(sense)

    def verbs(self, lemma: str) -> list[str]:
        events = [sense for sense in self.common_senses(lemma)[:3] if sense.file in EVENT_FILES]
        verbs = (verb for sense in events for verb in self.wordnet.derived_verbs(sense, lemma))
        return [verb for verb in dict.fromkeys(verbs) if verb.isalpha()]

    def everyday_words(self, synset: Synset) -> list[str]:
        """The single words that often mean this synset."""
        words = [word for word in synset.words if word.isalpha() and word.islower()]
        if synset.file == TOP_FILE:
            return [word for word in words if word in USEFUL_TOPS]
        return [word for word in words if synset in self.common_senses(word)[:3]]

    def place_kinds(self, lemma: str) -> list[str]:
        senses = [sense for sense in self.wordnet.senses[lemma] if sense.is_instance]
        # Every city is a geographical area too, so each sense is a region only if it is nothing else.
        kinds = [[k for k, v in PLACE_KINDS.items() if self.first_class(s, {k: v})] for s in senses]
        return list(dict.fromkeys(k for own in kinds for k in own if k != "region" or len(own) == 1))

    def is_worth_listing(self, lemma: str) -> bool:
        """Single words, but not the thousands of Latin names of genera and families."""
        first = self.common_senses(lemma)[0]
        latin = first.file in LIVING_FILES and lemma not in first.words
        return bool(re.fullmatch("[a-z]+(-[a-z]+)*", lemma)) and not latin


def write(name: str, columns: str, rows: Iterable[Iterable[object]]) -> None:
    head = "# From WordNet 3.0, Copyright 2006 by Princeton University; see README.md for its licence.\n"
    body = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    (DATA / name).write_text(f"{head}# {columns}\n{body}", encoding="utf-8", newline="\n")


def main(folder: str = "/usr/share/wordnet") -> None:
    wordnet = WordNet(Path(folder))
    nouns = Nouns(wordnet)
    first = {
        lemma: nouns.common_senses(lemma)[0] for lemma in wordnet.senses if nouns.is_worth_listing(lemma)
    }
    uses = Counter(synset for sense in first.values() for synset in nouns.above(sense))
    # The most used synsets get the shortest numbers.
    ids = {synset: n for n, synset in enumerate(sorted(uses, key=lambda s: (-uses[s], s.offset)), 1)}
    write(
        "nouns.tsv",
        "lemma\tclass\tcategory\tgender\tmay be a person\tsynset\tverbs",
        (
            (
                lemma,
                nouns.first_class(wordnet.senses[lemma][0], SOON_CLASSES),
                nouns.category(sense),
                nouns.gender(lemma),
                "y" * any(nouns.category(other) == "person" for other in nouns.frequent_senses(lemma)),
                ids[sense],
                " ".join(nouns.verbs(lemma)),
            )
            for lemma, sense in first.items()
        ),
    )
    write(
        "synsets.tsv",
        "synset\thypernyms\twords",
        (
            (
                number,
                " ".join(str(ids[parent]) for parent in wordnet.hypernyms(synset)),
                " ".join(nouns.everyday_words(synset)),
            )
            for synset, number in ids.items()
        ),
    )
    kinds = set(map(wordnet.sense, EPITHETS.split()))
    write(
        "epithets.tsv",
        "lemma\tis always a person",
        (
            (lemma, "y" if all(nouns.category(s) == "person" for s in nouns.common_senses(lemma)) else "n")
            for lemma, sense in first.items()
            if kinds & nouns.above(sense)
        ),
    )
    # Spelt as the words of a name are, without "of" and full stops.
    places = {
        re.sub("_of_|[_-]", " ", lemma.replace(".", "")): kinds
        for lemma in wordnet.senses
        if (kinds := nouns.place_kinds(lemma))
    }
    write("places.tsv", "name\tkinds", ((name, " ".join(kinds)) for name, kinds in places.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
