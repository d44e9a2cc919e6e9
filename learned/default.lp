% coref-logic rules 1
% Corpus: ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)
% Options: --learner ranker --features full --sampling all --candidates near --strategy best-first
% Seed: 0
% Parser: en_core_web_md-3.8.0

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.

% --- Which spans are mentions

% Count 13 points against M being a mention if M is a phrase with other than its usual edges.
% Training: 2,445 spans, 540 mentions.
mention_vote(mention_variant, -13, M) :- variant(M).

% Count 28 points for M being a mention if M has the edges `with next phrase` and the words of the variant M
% are a whole phrase elsewhere in the document.
% Training: 8 spans, 7 mentions.
mention_vote(mention_edges_with_next_phrase_usual_elsewhere, 28, M) :-
    edges(M, with_next_phrase),
    usual_elsewhere(M).

% Count 17 points for M being a mention if M has the edges `without apposition` and M is a name with a year,
% as in a reference to a publication.
% Training: 29 spans, 25 mentions.
mention_vote(mention_edges_without_apposition_citation, 17, M) :- edges(M, without_apposition), citation(M).

% Count 15 points for M being a mention if M has the edges `without clause` and the variant M is a name or a
% phrase already used, which needs no more words to pick it out.
% Training: 114 spans, 55 mentions.
mention_vote(mention_edges_without_clause_needless_tail, 15, M) :- edges(M, without_clause), needless_tail(M).

% Count 13 points for M being a mention if M has the edges `without apposition` and the usual extent of the
% variant M suggests a faulty parse, and M does not.
% Training: 68 spans, 44 mentions.
mention_vote(mention_edges_without_apposition_usual_is_doubtful, 13, M) :-
    edges(M, without_apposition),
    usual_is_doubtful(M).

% Count 10 points for M being a mention if M has the edges `without tail`.
% Training: 516 spans, 207 mentions.
mention_vote(mention_edges_without_tail, 10, M) :- edges(M, without_tail).

% Count 10 points for M being a mention if M has the edges `without tail` and the variant M is a name or a
% phrase already used, which needs no more words to pick it out.
% Training: 168 spans, 92 mentions.
mention_vote(mention_edges_without_tail_needless_tail, 10, M) :- edges(M, without_tail), needless_tail(M).

% Count 9 points for M being a mention if M has the edges `without apposition` and a bracket opens just after
% M.
% Training: 74 spans, 47 mentions.
mention_vote(mention_edges_without_apposition_before_bracket, 9, M) :-
    edges(M, without_apposition),
    before_bracket(M).

% Count 6 points for M being a mention if M has the edges `without apposition`.
% Training: 374 spans, 152 mentions.
mention_vote(mention_edges_without_apposition, 6, M) :- edges(M, without_apposition).

% Count 6 points against M being a mention if M has the edges `with next phrase`.
% Training: 681 spans, 60 mentions.
mention_vote(mention_edges_with_next_phrase, -6, M) :- edges(M, with_next_phrase).

% Count 7 points against M being a mention if M has the edges `without clause` and M is the first phrase with
% its head noun.
% Training: 202 spans, 34 mentions.
mention_vote(mention_edges_without_clause_first_use, -7, M) :- edges(M, without_clause), first_use(M).

% Count 8 points against M being a mention if M has the edges `without apposition` and M has the role of
% subject.
% Training: 100 spans, 29 mentions.
mention_vote(mention_edges_without_apposition_subject, -8, M) :-
    edges(M, without_apposition),
    role(M, subject).

% Count 10 points against M being a mention if M has the edges `with next phrase` and the usual extent of the
% variant M comes again word for word.
% Training: 416 spans, 25 mentions.
mention_vote(mention_edges_with_next_phrase_usual_is_repeated, -10, M) :-
    edges(M, with_next_phrase),
    usual_is_repeated(M).

% Count 10 points against M being a mention if M has the edges `without tail` and the variant M lacks or gains
% words that are headed by a place.
% Training: 56 spans, 12 mentions.
mention_vote(mention_edges_without_tail_cut_part_place, -10, M) :- edges(M, without_tail), cut_part(M, place).

% Count 16 points against M being a mention if M has the edges `without tail` and M has the role of subject.
% Training: 108 spans, 16 mentions.
mention_vote(mention_edges_without_tail_subject, -16, M) :- edges(M, without_tail), role(M, subject).

% Count 27 points against M being a mention if M has the edges `without possessive` and M has the role of
% possessor.
% Training: 389 spans, 4 mentions.
mention_vote(mention_edges_without_possessive_possessor, -27, M) :-
    edges(M, without_possessive),
    role(M, possessor).

% --- Sure links

% Link M to A (confidence 93) if A and M stand for the same party, and are close together in one turn of
% speech.
% Training: right for 93% of 4,019 mentions.
link(sure_same_party_in_turn, 93, A, M) :- same_party_in_turn(A, M).

% Link M to A (confidence 90) if A and M are "I" from one speaker.
% Training: right for 90% of 620 mentions.
link(sure_same_speaker_i, 90, A, M) :- same_speaker_i(A, M).

% Link M to A (confidence 90) if A and M are in the same category, A is the most salient phrase that M fits,
% and A and M are forms of the same pronoun.
% Training: right for 91% of 917 mentions.
link(sure_same_category_most_salient_same_pronoun, 90, A, M) :-
    same_category(A, M),
    most_salient(A, M),
    same_pronoun(A, M).

% Link M to A (confidence 92) if A and M are in the same category, and M is in a phrase or clause that leads
% up to the main subject A.
% Training: right for 93% of 209 mentions.
link(sure_same_category_awaited, 92, A, M) :- same_category(A, M), awaited(A, M).

% Link M to A (confidence 93) if M is the first phrase of its sentence, and its main subject; A is the main
% subject of the sentence before that of M, and M fits it; and A is a person's name in one word, as used for
% someone already known.
% Training: right for 94% of 127 mentions.
link(sure_opens_sentence_previous_subject_to_short_name, 93, A, M) :-
    opens_sentence(M),
    previous_subject(A, M),
    short_name(A).

% --- "I", "we" and "you"

% Count 19 points against linking M to anything if M is a form of "I", "we" or "you".
% Training: 33,969 pairs, 3,886 right. Tuned for CoNLL F1.
vote(speech_threshold, -19, M) :- speech_pronoun(M).

% Count 23 points for linking M to A if A and M are in the same category.
% Training: right in 36% of 10,653 pairs, against 11% of all on this card.
vote(speech_same_category, 23, A, M) :- speech_pronoun(M), same_category(A, M).

% Count 23 points for linking M to A if one of A and M is "I", "we" or "you", and the other says who that is.
% Training: right in 49% of 342 pairs, against 11% of all on this card.
vote(speech_names_party, 23, A, M) :- speech_pronoun(M), names_party(A, M).

% Count 22 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 60% of 413 pairs, against 11% of all on this card.
vote(speech_parallel_verb, 22, A, M) :- speech_pronoun(M), parallel_verb(A, M).

% Count 18 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 59% of 4,254 pairs, against 11% of all on this card.
vote(speech_same_pronoun, 18, A, M) :- speech_pronoun(M), same_pronoun(A, M).

% Count 13 points for linking M to A if A is the latest pronoun for the same party as M.
% Training: right in 67% of 1,159 pairs, against 11% of all on this card.
vote(speech_latest_same_party, 13, A, M) :- speech_pronoun(M), latest_same_party(A, M).

% Count 11 points for linking M to A if A is a subject or a possessor, as the phrases that a text is about
% tend to be.
% Training: right in 29% of 11,565 pairs, against 11% of all on this card.
vote(speech_to_central, 11, A, M) :- speech_pronoun(M), candidate(A, M), central(A).

% Count 15 points against linking M to A if A and M are more than 8 words apart.
% Training: right in 12% of 30,137 pairs, against 11% of all on this card.
vote(speech_words_apart_over_8, -15, A, M) :- speech_pronoun(M), words_apart(A, M, N), N > 8.

% Count 16 points against linking M to A if A and M are more than 12 sentences apart.
% Training: right in 41% of 2,611 pairs, against 11% of all on this card.
vote(speech_sentences_apart_over_12, -16, A, M) :- speech_pronoun(M), sentences_apart(A, M, N), N > 12.

% Count 21 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 3.2% of 29,419 pairs, against 11% of all on this card.
vote(speech_clash, -21, A, M) :- speech_pronoun(M), clash(A, M).

% --- "he" and "she"

% Count 4 points for linking M to anything if M is a form of "he" or "she".
% Training: 15,135 pairs, 4,088 right. Tuned for CoNLL F1.
vote(he_threshold, 4, M) :- he_or_she(M).

% Count 27 points for linking M to A if M is the possessor in a phrase that is joined to A.
% Training: right in 67% of 61 pairs, against 27% of all on this card.
vote(he_earlier_conjunct, 27, A, M) :- he_or_she(M), earlier_conjunct(A, M).

% Count 22 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 59% of 1,535 pairs, against 27% of all on this card.
vote(he_same_pronoun, 22, A, M) :- he_or_she(M), same_pronoun(A, M).

% Count 13 points for linking M to A if A is the main subject of the sentence before that of M, and M fits it.
% Training: right in 58% of 782 pairs, against 27% of all on this card.
vote(he_previous_subject, 13, A, M) :- he_or_she(M), previous_subject(A, M).

% Count 13 points for linking M to A if A and M are at most 2 sentences apart.
% Training: right in 28% of 10,949 pairs, against 27% of all on this card.
vote(he_sentences_apart_max_2, 13, A, M) :- he_or_she(M), sentences_apart(A, M, N), N <= 2.

% Count 10 points for linking M to A if M is a possessive pronoun that agrees with A, the subject of its
% clause.
% Training: right in 75% of 334 pairs, against 27% of all on this card.
vote(he_owner_is_subject, 10, A, M) :- he_or_she(M), owner_is_subject(A, M).

% Count 9 points for linking M to A if A is a name that is known to be a person's.
% Training: right in 38% of 6,049 pairs, against 27% of all on this card.
vote(he_to_named_person, 9, A, M) :- he_or_she(M), candidate(A, M), named_person(A).

% Count 9 points for linking M to A if A and M have the same grammatical role.
% Training: right in 47% of 3,058 pairs, against 27% of all on this card.
vote(he_same_role, 9, A, M) :- he_or_she(M), same_role(A, M).

% Count 8 points for linking M to A if A is the nearest subject that M fits.
% Training: right in 67% of 1,439 pairs, against 27% of all on this card.
vote(he_nearest_subject, 8, A, M) :- he_or_she(M), nearest_subject(A, M).

% Count 8 points for linking M to A if A has the head of the document's most used name.
% Training: right in 46% of 3,703 pairs, against 27% of all on this card.
vote(he_to_main_name, 8, A, M) :- he_or_she(M), candidate(A, M), main_name(A).

% Count 8 points for linking M to A if A and M are at most 3 phrases apart.
% Training: right in 42% of 1,974 pairs, against 27% of all on this card.
vote(he_phrases_apart_max_3, 8, A, M) :- he_or_she(M), phrases_apart(A, M, N), N <= 3.

% Count 7 points for linking M to A if A is at most 1 point less salient than the most salient phrase that M
% fits.
% Training: right in 62% of 1,897 pairs, against 27% of all on this card.
vote(he_salience_gap_max_1, 7, A, M) :- he_or_she(M), salience_gap(A, M, N), N <= 1.

% Count 7 points for linking M to A if A and M have the same gender.
% Training: right in 43% of 6,380 pairs, against 27% of all on this card.
vote(he_genders_agree, 7, A, M) :- he_or_she(M), genders_agree(A, M).

% Count 7 points for linking M to A if A and M are at most 5 words apart.
% Training: right in 42% of 1,183 pairs, against 27% of all on this card.
vote(he_words_apart_max_5, 7, A, M) :- he_or_she(M), words_apart(A, M, N), N <= 5.

% Count 5 points against linking M to A if A and M are more than 8 phrases apart.
% Training: right in 24% of 9,829 pairs, against 27% of all on this card.
vote(he_phrases_apart_over_8, -5, A, M) :- he_or_she(M), phrases_apart(A, M, N), N > 8.

% Count 8 points against linking M to A if A is in no place to be taken up later.
% Training: right in 7.6% of 3,768 pairs, against 27% of all on this card.
vote(he_to_backgrounded, -8, A, M) :- he_or_she(M), candidate(A, M), backgrounded(A).

% Count 10 points against linking M to A if A is the object of a preposition.
% Training: right in 12% of 4,202 pairs, against 27% of all on this card.
vote(he_to_oblique, -10, A, M) :- he_or_she(M), candidate(A, M), oblique(A).

% Count 12 points against linking M to A if A is more than 20 points less salient than the most salient phrase
% that M fits.
% Training: right in 15% of 5,162 pairs, against 27% of all on this card.
vote(he_salience_gap_over_20, -12, A, M) :- he_or_she(M), salience_gap(A, M, N), N > 20.

% Count 16 points against linking M to A if A and M are at least 1 sentence apart.
% Training: right in 24% of 11,912 pairs, against 27% of all on this card.
vote(he_sentences_apart_over_0, -16, A, M) :- he_or_she(M), sentences_apart(A, M, N), N > 0.

% Count 17 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 5.3% of 1,828 pairs, against 27% of all on this card.
vote(he_clash, -17, A, M) :- he_or_she(M), clash(A, M).

% Count 19 points against linking M to A if A is a member of a coordination.
% Training: right in 13% of 1,726 pairs, against 27% of all on this card.
vote(he_to_conjunct, -19, A, M) :- he_or_she(M), candidate(A, M), conjunct(A).

% Count 20 points against linking M to A if A and M are more than 200 words apart.
% Training: right in 22% of 386 pairs, against 27% of all on this card.
vote(he_words_apart_over_200, -20, A, M) :- he_or_she(M), words_apart(A, M, N), N > 200.

% --- "it"

% Count 23 points against linking M to anything if M is a form of "it".
% Training: 40,798 pairs, 2,881 right. Tuned for CoNLL F1.
vote(it_threshold, -23, M) :- family(M, it).

% Count 19 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 46% of 185 pairs, against 7.1% of all on this card.
vote(it_parallel_verb, 19, A, M) :- family(M, it), parallel_verb(A, M).

% Count 15 points for linking M to A if M is a possessive pronoun that agrees with A, the subject of its
% clause.
% Training: right in 71% of 77 pairs, against 7.1% of all on this card.
vote(it_owner_is_subject, 15, A, M) :- family(M, it), owner_is_subject(A, M).

% Count 14 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 21% of 6,267 pairs, against 7.1% of all on this card.
vote(it_same_pronoun, 14, A, M) :- family(M, it), same_pronoun(A, M).

% Count 13 points for linking M to A if A is one of the first 12 among the phrases that M fits, counting back.
% Training: right in 11% of 21,431 pairs, against 7.1% of all on this card.
vote(it_fit_rank_max_12, 13, A, M) :- family(M, it), fit_rank(A, M, N), N <= 12.

% Count 11 points for linking M to A if A has the head of the document's most used name.
% Training: right in 15% of 930 pairs, against 7.1% of all on this card.
vote(it_to_main_name, 11, A, M) :- family(M, it), candidate(A, M), main_name(A).

% Count 11 points for linking M to anything if M is possessive.
% Training: right in 9.1% of 4,824 pairs, against 7.1% of all on this card.
vote(it_possessive, 11, M) :- family(M, it), possessive(M).

% Count 10 points for linking M to A if A is at most 8 points less salient than the most salient phrase that M
% fits.
% Training: right in 27% of 5,422 pairs, against 7.1% of all on this card.
vote(it_salience_gap_max_8, 10, A, M) :- family(M, it), salience_gap(A, M, N), N <= 8.

% Count 8 points for linking M to A if A and M have the same grammatical role.
% Training: right in 16% of 8,211 pairs, against 7.1% of all on this card.
vote(it_same_role, 8, A, M) :- family(M, it), same_role(A, M).

% Count 7 points for linking M to A if A and M are 0 sentences apart.
% Training: right in 21% of 3,637 pairs, against 7.1% of all on this card.
vote(it_sentences_apart_max_0, 7, A, M) :- family(M, it), sentences_apart(A, M, N), N <= 0.

% Count 7 points for linking M to A if A and M are at most 2 phrases apart.
% Training: right in 25% of 2,107 pairs, against 7.1% of all on this card.
vote(it_phrases_apart_max_2, 7, A, M) :- family(M, it), phrases_apart(A, M, N), N <= 2.

% Count 7 points for linking M to A if the head of A has been used before, and is much used in the document.
% Training: right in 10% of 6,506 pairs, against 7.1% of all on this card.
vote(it_to_topical, 7, A, M) :- family(M, it), candidate(A, M), topical(A).

% Count 6 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 11% of 13,583 pairs, against 7.1% of all on this card.
vote(it_first_in_sentence, 6, A, M) :- family(M, it), first_in_sentence(A, M).

% Count 6 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 1.9% of 13,002 pairs, against 7.1% of all on this card.
vote(it_to_unique_head_2, -6, A, M) :- family(M, it), candidate(A, M), unique_head(A).

% Count 7 points against linking M to A if A and M are more than 20 words apart.
% Training: right in 4.6% of 33,682 pairs, against 7.1% of all on this card.
vote(it_words_apart_over_20, -7, A, M) :- family(M, it), words_apart(A, M, N), N > 20.

% Count 8 points against linking M to A if A and M are more than 5 phrases apart.
% Training: right in 4.8% of 35,250 pairs, against 7.1% of all on this card.
vote(it_phrases_apart_over_5, -8, A, M) :- family(M, it), phrases_apart(A, M, N), N > 5.

% Count 9 points against linking M to A if A is the object of a preposition.
% Training: right in 3.3% of 12,070 pairs, against 7.1% of all on this card.
vote(it_to_oblique, -9, A, M) :- family(M, it), candidate(A, M), oblique(A).

% Count 9 points against linking M to A if A and M are more than 1 sentence apart.
% Training: right in 4.5% of 30,847 pairs, against 7.1% of all on this card.
vote(it_sentences_apart_over_1, -9, A, M) :- family(M, it), sentences_apart(A, M, N), N > 1.

% Count 9 points against linking M to A if A comes after the first 5 among the phrases that M fits, counting
% back.
% Training: right in 4.6% of 24,438 pairs, against 7.1% of all on this card.
vote(it_fit_rank_over_5, -9, A, M) :- family(M, it), fit_rank(A, M, N), N > 5.

% Count 15 points against linking M to A if A is in no place to be taken up later.
% Training: right in 1.4% of 12,419 pairs, against 7.1% of all on this card.
vote(it_to_backgrounded, -15, A, M) :- family(M, it), candidate(A, M), backgrounded(A).

% --- "they"

% Count 10 points against linking M to anything if M is a form of "they".
% Training: 20,257 pairs, 2,182 right. Tuned for CoNLL F1.
vote(they_threshold, -10, M) :- family(M, they).

% Count 20 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 29% of 4,127 pairs, against 11% of all on this card.
vote(they_same_pronoun, 20, A, M) :- family(M, they), same_pronoun(A, M).

% Count 14 points for linking M to A if A is the subject of the clause that holds M.
% Training: right in 73% of 171 pairs, against 11% of all on this card.
vote(they_local_subject, 14, A, M) :- family(M, they), local_subject(A, M).

% Count 13 points for linking M to A if A and M have the same grammatical role.
% Training: right in 22% of 4,818 pairs, against 11% of all on this card.
vote(they_same_role, 13, A, M) :- family(M, they), same_role(A, M).

% Count 11 points for linking M to A if A is 0 points less salient than the most salient phrase that M fits.
% Training: right in 56% of 1,312 pairs, against 11% of all on this card.
vote(they_salience_gap_max_0, 11, A, M) :- family(M, they), salience_gap(A, M, N), N <= 0.

% Count 11 points for linking M to A if A and M are 0 sentences apart.
% Training: right in 33% of 2,534 pairs, against 11% of all on this card.
vote(they_sentences_apart_max_0, 11, A, M) :- family(M, they), sentences_apart(A, M, N), N <= 0.

% Count 11 points for linking M to A if A is a person or several.
% Training: right in 11% of 4,243 pairs, against 11% of all on this card.
vote(they_to_people, 11, A, M) :- family(M, they), candidate(A, M), people(A).

% Count 8 points for linking M to A if the head of A has been used before, and is much used in the document.
% Training: right in 13% of 3,335 pairs, against 11% of all on this card.
vote(they_to_topical, 8, A, M) :- family(M, they), candidate(A, M), topical(A).

% Count 7 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 16% of 6,592 pairs, against 11% of all on this card.
vote(they_first_in_sentence, 7, A, M) :- family(M, they), first_in_sentence(A, M).

% Count 10 points against linking M to A if A is a long phrase or a coordination, as used for something new.
% Training: right in 2.8% of 3,158 pairs, against 11% of all on this card.
vote(they_to_elaborate, -10, A, M) :- family(M, they), candidate(A, M), elaborate(A).

% Count 12 points against linking M to A if A and M are more than 5 phrases apart.
% Training: right in 6.8% of 17,417 pairs, against 11% of all on this card.
vote(they_phrases_apart_over_5, -12, A, M) :- family(M, they), phrases_apart(A, M, N), N > 5.

% Count 13 points against linking M to A if A is in no place to be taken up later.
% Training: right in 2.1% of 6,987 pairs, against 11% of all on this card.
vote(they_to_backgrounded, -13, A, M) :- family(M, they), candidate(A, M), backgrounded(A).

% Count 13 points against linking M to A if A and M are more than 20 words apart.
% Training: right in 6.2% of 16,395 pairs, against 11% of all on this card.
vote(they_words_apart_over_20, -13, A, M) :- family(M, they), words_apart(A, M, N), N > 20.

% Count 17 points against linking M to A if A and M disagree, or the grammar sets them apart.
% Training: right in 2.5% of 4,467 pairs, against 11% of all on this card.
vote(they_implausible, -17, A, M) :- family(M, they), implausible(A, M).

% Count 21 points against linking M to A if A and M are more than 40 words apart.
% Training: right in 4.6% of 12,967 pairs, against 11% of all on this card.
vote(they_words_apart_over_40, -21, A, M) :- family(M, they), words_apart(A, M, N), N > 40.

% --- "this" and "that"

% Count 17 points against linking M to anything if M is "this", "that", "these" or "those" by itself.
% Training: 38,071 pairs, 955 right. Tuned for CoNLL F1.
vote(this_threshold, -17, M) :- demonstrative_pronoun(M).

% Count 19 points for linking M to A if A is the latest form of the same pronoun that M fits.
% Training: right in 15% of 896 pairs, against 2.5% of all on this card.
vote(this_latest_same_pronoun, 19, A, M) :- demonstrative_pronoun(M), latest_same_pronoun(A, M).

% Count 9 points for linking M to A if M is "this" or "that", alone or with a noun such as "idea", and A the
% latest main verb.
% Training: right in 9.1% of 972 pairs, against 2.5% of all on this card.
vote(this_sums_up, 9, A, M) :- demonstrative_pronoun(M), sums_up(A, M).

% Count 9 points for linking M to A if A is at most 3 points less salient than the most salient phrase that M
% fits.
% Training: right in 16% of 1,792 pairs, against 2.5% of all on this card.
vote(this_salience_gap_max_3, 9, A, M) :- demonstrative_pronoun(M), salience_gap(A, M, N), N <= 3.

% Count 7 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 6.0% of 7,619 pairs, against 2.5% of all on this card.
vote(this_first_in_sentence, 7, A, M) :- demonstrative_pronoun(M), first_in_sentence(A, M).

% Count 9 points against linking M to A if A and M are more than 20 words apart.
% Training: right in 1.4% of 30,119 pairs, against 2.5% of all on this card.
vote(this_words_apart_over_20, -9, A, M) :- demonstrative_pronoun(M), words_apart(A, M, N), N > 20.

% Count 10 points against linking M to A if A and M are more than 1 sentence apart.
% Training: right in 1.5% of 28,162 pairs, against 2.5% of all on this card.
vote(this_sentences_apart_over_1, -10, A, M) :- demonstrative_pronoun(M), sentences_apart(A, M, N), N > 1.

% Count 13 points against linking M to A if A and M are more than 40 words apart.
% Training: right in 1.0% of 23,345 pairs, against 2.5% of all on this card.
vote(this_words_apart_over_40, -13, A, M) :- demonstrative_pronoun(M), words_apart(A, M, N), N > 40.

% Count 14 points against linking M to A if A and M disagree, or the grammar sets them apart.
% Training: right in 0.4% of 16,132 pairs, against 2.5% of all on this card.
vote(this_implausible, -14, A, M) :- demonstrative_pronoun(M), implausible(A, M).

% --- Names

% Count 38 points against linking M to anything if M is a name.
% Training: 114,589 pairs, 3,753 right. Tuned for CoNLL F1.
vote(name_threshold, -38, M) :- proper_name(M).

% Count 41 points for linking M to A if one of A and M is the acronym of the other.
% Training: right in 56% of 203 pairs, against 3.3% of all on this card.
vote(name_abbreviates, 41, A, M) :- proper_name(M), abbreviates(A, M).

% Count 31 points for linking M to A if a verb such as "call" or "make" says that A is M.
% Training: right in 31% of 39 pairs, against 3.3% of all on this card.
vote(name_named_as, 31, A, M) :- proper_name(M), named_as(A, M).

% Count 24 points for linking M to A if the head of M is another word of A.
% Training: right in 3.7% of 1,946 pairs, against 3.3% of all on this card.
vote(name_head_within, 24, A, M) :- proper_name(M), head_within(A, M).

% Count 21 points for linking M to A if M is "the" with the last word or words of the name A.
% Training: right in 48% of 89 pairs, against 3.3% of all on this card.
vote(name_short_title, 21, A, M) :- proper_name(M), short_title(A, M).

% Count 17 points for linking M to A if A and M have the same head noun.
% Training: right in 41% of 7,112 pairs, against 3.3% of all on this card.
vote(name_same_head, 17, A, M) :- proper_name(M), same_head(A, M).

% Count 15 points for linking M to A if A and M are worded alike up to the head, but for articles.
% Training: right in 51% of 5,046 pairs, against 3.3% of all on this card.
vote(name_same_core, 15, A, M) :- proper_name(M), same_core(A, M).

% Count 12 points for linking M to A if A is the latest whole name of which the whole name M is a form.
% Training: right in 59% of 1,791 pairs, against 3.3% of all on this card.
vote(name_repeats_name, 12, A, M) :- proper_name(M), repeats_name(A, M).

% Count 11 points for linking M to A if A and M are the same words.
% Training: right in 52% of 4,065 pairs, against 3.3% of all on this card.
vote(name_same_text, 11, A, M) :- proper_name(M), same_text(A, M).

% Count 11 points for linking M to anything if the head of M starts with a capital.
% Training: right in 3.4% of 109,773 pairs, against 3.3% of all on this card.
vote(name_capitalised, 11, M) :- proper_name(M), capitalised(M).

% Count 10 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 42% of 2,832 pairs, against 3.3% of all on this card.
vote(name_latest_same_head, 10, A, M) :- proper_name(M), latest_same_head(A, M).

% Count 8 points for linking M to A if A and M are in the same category.
% Training: right in 12% of 22,888 pairs, against 3.3% of all on this card.
vote(name_same_category, 8, A, M) :- proper_name(M), same_category(A, M).

% Count 8 points for linking M to anything if an earlier name is a form of M.
% Training: right in 7.7% of 44,322 pairs, against 3.3% of all on this card.
vote(name_has_alias, 8, M) :- proper_name(M), has_alias(M).

% Count 5 points for linking M to A if A and M have the same gender.
% Training: right in 9.4% of 21,773 pairs, against 3.3% of all on this card.
vote(name_genders_agree, 5, A, M) :- proper_name(M), genders_agree(A, M).

% Count 5 points for linking M to A if A is a subject or a possessor, as the phrases that a text is about tend
% to be.
% Training: right in 4.8% of 24,715 pairs, against 3.3% of all on this card.
vote(name_to_central, 5, A, M) :- proper_name(M), candidate(A, M), central(A).

% Count 10 points against linking M to A if A is a long phrase or a coordination, as used for something new.
% Training: right in 0.5% of 18,210 pairs, against 3.3% of all on this card.
vote(name_to_elaborate, -10, A, M) :- proper_name(M), candidate(A, M), elaborate(A).

% Count 11 points against linking M to A if A is in no place to be taken up later.
% Training: right in 1.8% of 44,216 pairs, against 3.3% of all on this card.
vote(name_to_backgrounded, -11, A, M) :- proper_name(M), candidate(A, M), backgrounded(A).

% Count 11 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 0.3% of 36,016 pairs, against 3.3% of all on this card.
vote(name_to_unique_head, -11, A, M) :- proper_name(M), candidate(A, M), unique_head(A).

% Count 11 points against linking M to A if A and M disagree, or the grammar sets them apart.
% Training: right in 0.5% of 51,049 pairs, against 3.3% of all on this card.
vote(name_implausible, -11, A, M) :- proper_name(M), implausible(A, M).

% Count 12 points against linking M to anything if M is in no place to be taken up later.
% Training: right in 1.9% of 47,408 pairs, against 3.3% of all on this card.
vote(name_backgrounded, -12, M) :- proper_name(M), backgrounded(M).

% Count 15 points against linking M to anything if M stands before another name, and is used nowhere by
% itself.
% Training: right in 0.4% of 10,600 pairs, against 3.3% of all on this card.
vote(name_name_fragment, -15, M) :- proper_name(M), name_fragment(M).

% Count 15 points against linking M to A if A and M are more than 1 phrase apart.
% Training: right in 3.4% of 107,542 pairs, against 3.3% of all on this card.
vote(name_phrases_apart_over_1, -15, A, M) :- proper_name(M), phrases_apart(A, M, N), N > 1.

% Count 20 points against linking M to anything if M is a long phrase or a coordination, as used for something
% new.
% Training: right in 0.5% of 7,649 pairs, against 3.3% of all on this card.
vote(name_elaborate, -20, M) :- proper_name(M), elaborate(M).

% --- Definite phrases

% Count 36 points against linking M to anything if M is a definite description.
% Training: 320,684 pairs, 4,510 right. Tuned for CoNLL F1.
vote(definite_threshold, -36, M) :- definite(M).

% Count 33 points for linking M to A if A and M have the same head noun.
% Training: right in 30% of 9,061 pairs, against 1.4% of all on this card.
vote(definite_same_head, 33, A, M) :- definite(M), same_head(A, M).

% Count 25 points for linking M to A if M says A again in other words: by its kind, by one of its words, or as
% the noun for its verb.
% Training: right in 8.1% of 2,417 pairs, against 1.4% of all on this card.
vote(definite_paraphrases, 25, A, M) :- definite(M), paraphrases(A, M).

% Count 23 points for linking M to A if a verb such as "call" or "make" says that A is M.
% Training: right in 21% of 34 pairs, against 1.4% of all on this card.
vote(definite_named_as, 23, A, M) :- definite(M), named_as(A, M).

% Count 18 points for linking M to A if A and M are the same words.
% Training: right in 66% of 1,907 pairs, against 1.4% of all on this card.
vote(definite_same_text, 18, A, M) :- definite(M), same_text(A, M).

% Count 12 points for linking M to A if the definite M takes up the latest phrase with its head, and adds
% nothing.
% Training: right in 51% of 2,728 pairs, against 1.4% of all on this card.
vote(definite_takes_up, 12, A, M) :- definite(M), takes_up(A, M).

% Count 12 points for linking M to A if M is "this" or "that" with a new noun, and A a prominent phrase just
% before that agrees with it.
% Training: right in 5.8% of 684 pairs, against 1.4% of all on this card.
vote(definite_rewords, 12, A, M) :- definite(M), rewords(A, M).

% Count 9 points for linking M to A if A and M have a modifier in common.
% Training: right in 11% of 3,980 pairs, against 1.4% of all on this card.
vote(definite_shares_modifier, 9, A, M) :- definite(M), shares_modifier(A, M).

% Count 8 points for linking M to anything if M starts with "this", "that", "these" or "those".
% Training: right in 2.7% of 32,478 pairs, against 1.4% of all on this card.
vote(definite_demonstrative, 8, M) :- definite(M), demonstrative(M).

% Count 8 points for linking M to anything if M is a word for a relative, or a short phrase for one person.
% Training: right in 4.0% of 11,673 pairs, against 1.4% of all on this card.
vote(definite_one_person, 8, M) :- definite(M), one_person(M).

% Count 7 points for linking M to A if A and M have the same head and the same word as possessor.
% Training: right in 57% of 548 pairs, against 1.4% of all on this card.
vote(definite_same_owner, 7, A, M) :- definite(M), same_owner(A, M).

% Count 6 points for linking M to A if the definite M repeats a word for a place or a physical thing.
% Training: right in 60% of 827 pairs, against 1.4% of all on this card.
vote(definite_repeats_thing, 6, A, M) :- definite(M), repeats_thing(A, M).

% Count 6 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 38% of 3,950 pairs, against 1.4% of all on this card.
vote(definite_latest_same_head, 6, A, M) :- definite(M), latest_same_head(A, M).

% Count 6 points for linking M to A if A and M are in the same category.
% Training: right in 7.8% of 41,387 pairs, against 1.4% of all on this card.
vote(definite_same_category, 6, A, M) :- definite(M), same_category(A, M).

% Count 6 points for linking M to A if A and M agree and are of one category, but have different heads.
% Training: right in 2.1% of 14,315 pairs, against 1.4% of all on this card.
vote(definite_same_referent_type, 6, A, M) :- definite(M), same_referent_type(A, M).

% Count 5 points for linking M to anything if M is a subject or a possessor, as the phrases that a text is
% about tend to be.
% Training: right in 2.3% of 68,892 pairs, against 1.4% of all on this card.
vote(definite_central, 5, M) :- definite(M), central(M).

% Count 4 points for linking M to A if A is the first phrase of its sentence, and its main subject.
% Training: right in 1.9% of 28,311 pairs, against 1.4% of all on this card.
vote(definite_to_opens_sentence, 4, A, M) :- definite(M), candidate(A, M), opens_sentence(A).

% Count 5 points against linking M to A if A and M are more than 1 sentence apart.
% Training: right in 1.5% of 206,950 pairs, against 1.4% of all on this card.
vote(definite_sentences_apart_over_1, -5, A, M) :- definite(M), sentences_apart(A, M, N), N > 1.

% Count 5 points against linking M to A if A and M are more than 20 words apart.
% Training: right in 1.4% of 251,862 pairs, against 1.4% of all on this card.
vote(definite_words_apart_over_20, -5, A, M) :- definite(M), words_apart(A, M, N), N > 20.

% Count 5 points against linking M to A if A is a bare or quantified phrase, or an indefinite one in a
% question, condition or denial.
% Training: right in 0.5% of 76,378 pairs, against 1.4% of all on this card.
vote(definite_to_nonspecific, -5, A, M) :- definite(M), candidate(A, M), nonspecific(A).

% Count 6 points against linking M to anything if M is the first phrase with its head noun.
% Training: right in 0.3% of 163,440 pairs, against 1.4% of all on this card.
vote(definite_first_use, -6, M) :- definite(M), first_use(M).

% Count 6 points against linking M to A if A and M are more than 2 sentences apart.
% Training: right in 1.7% of 140,951 pairs, against 1.4% of all on this card.
vote(definite_sentences_apart_over_2, -6, A, M) :- definite(M), sentences_apart(A, M, N), N > 2.

% Count 7 points against linking M to A if A is in no place to be taken up later.
% Training: right in 0.4% of 105,625 pairs, against 1.4% of all on this card.
vote(definite_to_backgrounded, -7, A, M) :- definite(M), candidate(A, M), backgrounded(A).

% Count 8 points against linking M to A if A and M are more than 12 sentences apart.
% Training: right in 11% of 5,408 pairs, against 1.4% of all on this card.
vote(definite_sentences_apart_over_12, -8, A, M) :- definite(M), sentences_apart(A, M, N), N > 12.

% Count 8 points against linking M to A if A is a long phrase or a coordination, as used for something new.
% Training: right in 0.7% of 45,945 pairs, against 1.4% of all on this card.
vote(definite_to_elaborate, -8, A, M) :- definite(M), candidate(A, M), elaborate(A).

% Count 9 points against linking M to A if A and M disagree, or the grammar sets them apart.
% Training: right in 0.3% of 168,890 pairs, against 1.4% of all on this card.
vote(definite_implausible, -9, A, M) :- definite(M), implausible(A, M).

% Count 11 points against linking M to anything if M picks out its referent by its own modifiers.
% Training: right in 0.4% of 100,655 pairs, against 1.4% of all on this card.
vote(definite_self_contained, -11, M) :- definite(M), self_contained(M).

% Count 11 points against linking M to anything if M has a possessor, which by itself can say which one is
% meant.
% Training: right in 0.7% of 76,632 pairs, against 1.4% of all on this card.
vote(definite_possessed, -11, M) :- definite(M), possessed(M).

% Count 11 points against linking M to A if A says what something is, and does not refer to it.
% Training: right in 0.4% of 21,194 pairs, against 1.4% of all on this card.
vote(definite_to_predicative, -11, A, M) :- definite(M), candidate(A, M), predicative(A).

% Count 12 points against linking M to anything if M is in no place to be taken up later.
% Training: right in 0.4% of 34,480 pairs, against 1.4% of all on this card.
vote(definite_backgrounded, -12, M) :- definite(M), backgrounded(M).

% Count 12 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.2% of 66,159 pairs, against 1.4% of all on this card.
vote(definite_animacy_clash, -12, A, M) :- definite(M), animacy_clash(A, M).

% Count 17 points against linking M to anything if M is a coordination.
% Training: right in 0.2% of 14,984 pairs, against 1.4% of all on this card.
vote(definite_coordination, -17, M) :- definite(M), coordination(M).

% --- Other noun phrases

% Count 58 points against linking M to anything if M is indefinite.
% Training: 83,252 pairs, 209 right. Tuned for CoNLL F1.
vote(noun_threshold, -58, M) :- indefinite(M).

% Count 29 points for linking M to anything if M is possessive.
% Training: right in 7.7% of 379 pairs, against 0.3% of all on this card.
vote(noun_possessive, 29, M) :- indefinite(M), possessive(M).

% Count 28 points for linking M to anything if M starts with "both" or "such", and so speaks of things already
% known.
% Training: right in 4.5% of 333 pairs, against 0.3% of all on this card.
vote(noun_presupposing, 28, M) :- indefinite(M), presupposing(M).

% Count 23 points for linking M to A if A and M range over the same things.
% Training: right in 15% of 213 pairs, against 0.3% of all on this card.
vote(noun_repeats_quantified, 23, A, M) :- indefinite(M), repeats_quantified(A, M).

% Count 17 points for linking M to A if A is the latest phrase that M plainly repeats.
% Training: right in 2.4% of 3,279 pairs, against 0.3% of all on this card.
vote(noun_repeats_most_recent, 17, A, M) :- indefinite(M), repeats_most_recent(A, M).

% Count 14 points for linking M to A if A is a third-person pronoun.
% Training: right in 0.7% of 4,697 pairs, against 0.3% of all on this card.
vote(noun_to_third_person, 14, A, M) :- indefinite(M), candidate(A, M), third_person(A).

% Count 9 points for linking M to A if A and M are in the same category.
% Training: right in 0.6% of 19,787 pairs, against 0.3% of all on this card.
vote(noun_same_category, 9, A, M) :- indefinite(M), same_category(A, M).

% Count 12 points against linking M to anything if M is a thing, not a person or a body of people.
% Training: right in 0.1% of 59,241 pairs, against 0.3% of all on this card.
vote(noun_inanimate, -12, M) :- indefinite(M), inanimate(M).

% Count 14 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 0.1% of 39,237 pairs, against 0.3% of all on this card.
vote(noun_clash, -14, A, M) :- indefinite(M), clash(A, M).

% --- The confidence of resolved text
% Fitted on 117 documents with 3,220 pronouns, under trial rules learned from 737 others. Seed: 0.
% A link's evidence gives the chance that it is right, and a name's evidence the chance that it is. Each
% counts the points in its row: first for "he", "she", "it" and "they", then for any other mention.
% A total of 0 is even odds, and 10 more make the odds e times as good. No link depends on these.
% Confidence: link.base             -8.4  -4.5  every link
% Confidence: link.he_or_she       +10.1  +0.0  the mention is "he" or "she"
% Confidence: link.it               +1.1  +0.0  the mention is "it"
% Confidence: link.i                +0.0  +9.0  the mention is "I"
% Confidence: link.we_or_you        +0.0  -2.3  the mention is "we" or "you"
% Confidence: link.proper_name      +0.0  -6.9  the mention is a name
% Confidence: link.by_rule          +7.9  -5.6  a link rule made it, and not votes
% Confidence: link.figure           +6.8  +9.1  times the log odds that this rule claims
% Confidence: link.share            +4.6  +2.1  times the log odds of its entity's share of the votes
% Confidence: link.points           +1.0  +3.1  for each 10 points of its votes
% Confidence: link.margin           +0.1  +0.0  for each 10 points, up to 40, of its lead over other entities
% Confidence: link.distance         -1.3  -1.2  for each doubling of the sentences that it spans
% Confidence: link.forward          -5.9  -6.4  the antecedent comes later
% Confidence: link.same_head        -0.5  +3.7  both ends have one head
% Confidence: link.same_name        +0.0  +0.2  both are names, and the words of one are among the other's
% Confidence: link.same_speaker     +0.0  +6.7  both are "I", in turns that have one speaker's label
% Confidence: link.to_pronoun       +4.8  -1.4  the antecedent is a pronoun
% Confidence: link.to_name          -2.8  +4.3  the antecedent is a name
% Confidence: link.to_people        +4.9  +0.0  "they" has a person or a group as its antecedent
% Confidence: link.subject_of_be    -2.7  +0.0  "it" is the subject of "be"
% Confidence: name.base             -5.3  -7.2  every name
% Confidence: name.he_or_she        -3.7  +0.0  the mention is "he" or "she"
% Confidence: name.it               +1.1  +0.0  the mention is "it"
% Confidence: name.i                +0.0  +6.8  the mention is "I"
% Confidence: name.we_or_you        +0.0  -2.3  the mention is "we" or "you"
% Confidence: name.proper_name      +0.0  -1.9  the mention is a name
% Confidence: name.path            +12.9 +10.7  times the log odds that the links on the way lead to the name
% Confidence: name.steps            +3.3  +4.0  for each doubling of the links on the way
% Confidence: name.uses             +2.2  +4.4  for each doubling, up to 8, of the uses of the name
% Confidence: name.rivals           -1.5  -1.9  for each doubling of the pronoun's uses for others nearby
% Confidence: name.later            +0.0  -1.3  the name is first used after the mention
% Confidence: name.modifier         -5.0 -10.4  the name only ever modifies a noun
% Confidence: name.empty_it         -0.9  +0.0  "it" stands where that often refers to nothing

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 012a625f 01a6433d 03cf160d 048968db 057314fd 06d0d2e9 08833c49 0a59aa1f 0a868808 0fb8855a 10535cf7 108b1d0f
% 10ea8dfc 14554c29 14a315a9 154741c6 157b67b8 1614b238 1bd10d1d 1e0f6367 1eef3aaa 1fc6d96b 1fe985e4 20083d9c
% 2083e7cf 20f34027 2121422f 22cd0ba3 23385109 25ed7a13 26a2f156 29836fc8 29973a87 2ab7b339 2c54e8bb 2c9a8079
% 3319a539 35ef0e64 36046df7 3680951f 39449bd1 39d19a6d 39d75da7 3b40a165 3d118403 3d5e6dc0 3f51421d 41fdee2d
% 4207bb02 42de8943 449d47ef 4626285a 4b0ae7c8 4bc90689 4dbc847c 50405414 5065934d 50da2b28 51f16085 52ea188d
% 5487393a 551af89f 560a2765 5a35bb1c 6262fbbe 628d8f21 641847a7 65bf4b9c 6640f78c 667bac42 687041a9 6930ebfa
% 69d90343 6a01d815 6ae823f8 6f5018b3 70bd4768 710d2b17 71a40d8c 74003ed2 759337c3 771f4d12 789458b0 78c11b2a
% 7900a12f 7a43de6d 7e87aff2 823bbb19 8552e65e 85cea980 870e4a7b 87c5d9f8 88b785c5 8996715c 89c94025 8bba39af
% 91570209 930ab011 9467e239 9474ee9b 9592b1ec 95fc637c 9657871c 98c3f0f1 9b3ef720 9f0fea48 9f2f80b8 9f460e43
% 9fa7ebdf a1d33e46 a2c00ffb a345cba3 a3f3c6b9 a81f2003 a920766d a9fceaa3 ab62d5a6 ac2f24c4 ad48b29c adcfe109
% b04e0de3 b1367f38 b14af21c b1d914c9 b1ff424d b241d709 b3710a18 b38e15a5 b424acfe b6837bbf b6fe95c2 bc7ca937
% bdfb3973 be4e6f30 bf16275b c09c4630 c69edf50 c8dd8392 c91b6d29 c9fa8a6e cad788e5 cae6f755 cc7b108b cd451fdf
% ce5af862 ce7007b6 d081093a d38e26a7 d422582f d4af5168 d6b7a4fc d87e5713 d8ca245c d98ea6bd dae5b8fc db4a3b74
% dba778e7 dd06b695 dd7262c1 ddd6a59a dedcfabf df08ea12 e029278f e203d9d5 e2f6ae6f e40942d1 e662e58c e8edb874
% ef30e805 f3e0908e f451b126 f5556824 f77ab774 f9491e61 fa76f235 fa8d8bb7 facae70b
