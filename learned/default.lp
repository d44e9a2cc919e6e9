% coref-logic rules 2
% Corpus: ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)
% Options: --learner ranker --features full --sampling all --candidates near --strategy best-first
% Seed: 0
% Parser: en_core_web_trf-3.8.0

uses_parser("en_core_web_trf").

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.

% --- Which spans are mentions

% Count 13 points against M being a mention if M is a phrase with other than its usual edges.
% Training: 2,598 spans, 342 mentions.
mention_vote(mention_variant, -13, M) :- variant(M).

% Count 22 points for M being a mention if M is a name without the year that follows it, as in a reference to
% a publication.
% Training: 24 spans, 21 mentions.
mention_vote(mention_omits_year, 22, M) :- omits_year(M).

% Count 15 points for M being a mention if the usual extent of the variant M suggests a faulty parse, and M
% does not.
% Training: 132 spans, 72 mentions.
mention_vote(mention_usual_is_doubtful, 15, M) :- usual_is_doubtful(M).

% Count 8 points for M being a mention if the variant M stops where a name, a possessor or "this" has already
% said which one is meant.
% Training: 523 spans, 168 mentions.
mention_vote(mention_needless_tail, 8, M) :- needless_tail(M).

% Count 7 points against M being a mention if M leaves out words that stand between a subject and its verb.
% Training: 316 spans, 48 mentions.
mention_vote(mention_breaks_subject, -7, M) :- breaks_subject(M).

% Count 9 points against M being a mention if the usual extent of the variant M comes again word for word.
% Training: 876 spans, 26 mentions.
mention_vote(mention_usual_is_repeated, -9, M) :- usual_is_repeated(M).

% Count 11 points against M being a mention if M leaves out a relative clause or an apposition that says what
% it is.
% Training: 568 spans, 54 mentions.
mention_vote(mention_omits_description, -11, M) :- omits_description(M).

% Count 14 points against M being a mention if M takes in the phrase or clause after it, which the parser hung
% elsewhere.
% Training: 785 spans, 31 mentions.
mention_vote(mention_takes_next_phrase, -14, M) :- takes_next_phrase(M).

% Count 30 points against M being a mention if M leaves out the 's of a possessor.
% Training: 398 spans, 0 mentions.
mention_vote(mention_omits_possessive, -30, M) :- omits_possessive(M).

% --- Sure links

% Link M to A (confidence 95) if A and M are "I" from one speaker.
% Training: right for 95% of 2,609 mentions.
link(sure_same_speaker_i, 95, A, M) :- same_speaker_i(A, M).
learned_rule(sure_same_speaker_i).

% --- "I", "we" and "you"

% Count 9 points against linking M to anything if M is a form of "I", "we" or "you".
% Training: 114,485 pairs, 21,555 right. Tuned for CoNLL F1.
vote(speech_threshold, -9, M) :- speech_pronoun(M).

% Count 17 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 75% of 1,569 pairs, against 19% of all on this card.
vote(speech_parallel_verb, 17, A, M) :- speech_pronoun(M), parallel_verb(A, M).

% Count 16 points for linking M to A if A and M are "I" from one speaker.
% Training: right in 94% of 10,835 pairs, against 19% of all on this card.
vote(speech_same_speaker_i, 16, A, M) :- speech_pronoun(M), same_speaker_i(A, M).

% Count 15 points for linking M to A if A and M are in the same category.
% Training: right in 59% of 36,038 pairs, against 19% of all on this card.
vote(speech_same_category, 15, A, M) :- speech_pronoun(M), same_category(A, M).

% Count 15 points for linking M to A if A is the latest pronoun for the same party as M.
% Training: right in 89% of 5,377 pairs, against 19% of all on this card.
vote(speech_latest_same_party, 15, A, M) :- speech_pronoun(M), latest_same_party(A, M).

% Count 15 points for linking M to A if A and M stand for the same party, and are close together in one turn
% of speech.
% Training: right in 93% of 10,563 pairs, against 19% of all on this card.
vote(speech_same_party_in_turn, 15, A, M) :- speech_pronoun(M), same_party_in_turn(A, M).

% Count 11 points for linking M to A if A is the subject of the clause above that of M.
% Training: right in 58% of 1,430 pairs, against 19% of all on this card.
vote(speech_subject_above, 11, A, M) :- speech_pronoun(M), subject_above(A, M).

% Count 7 points for linking M to A if A is the subject of a main clause.
% Training: right in 45% of 18,721 pairs, against 19% of all on this card.
vote(speech_to_main_subject, 7, A, M) :- speech_pronoun(M), candidate(A, M), main_subject(A).

% Count 5 points for linking M to A if A and M are the same words.
% Training: right in 86% of 13,528 pairs, against 19% of all on this card.
vote(speech_same_text, 5, A, M) :- speech_pronoun(M), same_text(A, M).

% Count 25 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.1% of 62,680 pairs, against 19% of all on this card.
vote(speech_animacy_clash, -25, A, M) :- speech_pronoun(M), animacy_clash(A, M).

% Count 25 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 2.3% of 91,454 pairs, against 19% of all on this card.
vote(speech_implausible, -25, A, M) :- speech_pronoun(M), implausible(A, M).

% Count 51 points against linking M to anything if M only modifies a noun.
% Training: right in 0.9% of 535 pairs, against 19% of all on this card.
vote(speech_only_modifies, -51, M) :- speech_pronoun(M), only_modifies(M).

% --- "he" and "she"

% Count 15 points for linking M to anything if M is a form of "he" or "she".
% Training: 33,636 pairs, 12,462 right. Tuned for CoNLL F1.
vote(he_threshold, 15, M) :- he_or_she(M).

% Count 37 points for linking M to A if M is the possessor in a phrase that is joined to A.
% Training: right in 66% of 74 pairs, against 37% of all on this card.
vote(he_earlier_conjunct, 37, A, M) :- he_or_she(M), earlier_conjunct(A, M).

% Count 29 points for linking M to A if A is a third-person pronoun.
% Training: right in 77% of 8,214 pairs, against 37% of all on this card.
vote(he_to_third_person, 29, A, M) :- he_or_she(M), candidate(A, M), third_person(A).

% Count 20 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 83% of 224 pairs, against 37% of all on this card.
vote(he_parallel_verb, 20, A, M) :- he_or_she(M), parallel_verb(A, M).

% Count 18 points for linking M to A if A is a person or a group.
% Training: right in 48% of 25,841 pairs, against 37% of all on this card.
vote(he_to_people, 18, A, M) :- he_or_she(M), candidate(A, M), people(A).

% Count 16 points for linking M to A if A is a name that is known to be a person's.
% Training: right in 43% of 11,778 pairs, against 37% of all on this card.
vote(he_to_named_person, 16, A, M) :- he_or_she(M), candidate(A, M), named_person(A).

% Count 14 points for linking M to A if A is the subject of the clause that holds M.
% Training: right in 85% of 731 pairs, against 37% of all on this card.
vote(he_local_subject, 14, A, M) :- he_or_she(M), local_subject(A, M).

% Count 13 points for linking M to A if M opens its sentence as the main subject, and fits A, the main subject
% of the one before.
% Training: right in 89% of 436 pairs, against 37% of all on this card.
vote(he_keeps_topic, 13, A, M) :- he_or_she(M), keeps_topic(A, M).

% Count 12 points for linking M to anything if M is a subject or a possessor, as the phrases that a text is
% about tend to be.
% Training: right in 37% of 29,656 pairs, against 37% of all on this card.
vote(he_central, 12, M) :- he_or_she(M), central(M).

% Count 8 points for linking M to A if A is the subject of the clause above that of M.
% Training: right in 78% of 869 pairs, against 37% of all on this card.
vote(he_subject_above, 8, A, M) :- he_or_she(M), subject_above(A, M).

% Count 8 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 73% of 2,479 pairs, against 37% of all on this card.
vote(he_nearest_parallel, 8, A, M) :- he_or_she(M), nearest_parallel(A, M).

% Count 8 points for linking M to A if A is the main subject of the sentence before that of M, and M fits it.
% Training: right in 73% of 1,733 pairs, against 37% of all on this card.
vote(he_previous_subject, 8, A, M) :- he_or_she(M), previous_subject(A, M).

% Count 7 points for linking M to A if A and M have the same gender.
% Training: right in 59% of 17,113 pairs, against 37% of all on this card.
vote(he_genders_agree, 7, A, M) :- he_or_she(M), genders_agree(A, M).

% Count 6 points for linking M to A if A has the head of the document's most used name.
% Training: right in 52% of 6,136 pairs, against 37% of all on this card.
vote(he_to_main_name, 6, A, M) :- he_or_she(M), candidate(A, M), main_name(A).

% Count 5 points for linking M to A if A is a person's name in one word, as used for someone already known.
% Training: right in 48% of 8,637 pairs, against 37% of all on this card.
vote(he_to_short_name, 5, A, M) :- he_or_she(M), candidate(A, M), short_name(A).

% Count 3 points against linking M to A for each doubling of the words between A and M.
% Training: 33,630 pairs, 12,461 right.
vote(he_word_steps, -3 * N, A, M) :- he_or_she(M), word_steps(A, M, N).

% Count 4 points against linking M to A if A lies inside a larger noun phrase.
% Training: right in 28% of 11,739 pairs, against 37% of all on this card.
vote(he_to_embedded, -4, A, M) :- he_or_she(M), candidate(A, M), embedded(A).

% Count 4 points against linking M to A for each doubling of the phrases between A and M.
% Training: 33,636 pairs, 12,462 right.
vote(he_phrase_steps, -4 * N, A, M) :- he_or_she(M), phrase_steps(A, M, N).

% Count 4 points against linking M to A for each doubling of the gap between A and the most salient phrase
% that M fits.
% Training: 25,198 pairs, 9,058 right.
vote(he_salience_steps, -4 * N, A, M) :- he_or_she(M), salience_steps(A, M, N).

% Count 6 points against linking M to A if A is the object of a preposition.
% Training: right in 13% of 7,877 pairs, against 37% of all on this card.
vote(he_to_oblique, -6, A, M) :- he_or_she(M), candidate(A, M), oblique(A).

% Count 6 points against linking M to A for each doubling of the sentences from A to M.
% Training: 28,739 pairs, 9,993 right.
vote(he_sentence_steps, -6 * N, A, M) :- he_or_she(M), sentence_steps(A, M, N).

% Count 18 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 5.8% of 4,081 pairs, against 37% of all on this card.
vote(he_clash, -18, A, M) :- he_or_she(M), clash(A, M).

% Count 21 points against linking M to A if M is in a quotation that A speaks or hears, and is not "I" or
% "you".
% Training: right in 15% of 183 pairs, against 37% of all on this card.
vote(he_party_to_speech, -21, A, M) :- he_or_she(M), party_to_speech(A, M).

% Count 24 points against linking M to A if A is a member of a coordination.
% Training: right in 11% of 3,028 pairs, against 37% of all on this card.
vote(he_to_conjunct, -24, A, M) :- he_or_she(M), candidate(A, M), conjunct(A).

% --- "it"

% Count 4 points for linking M to anything if M is a form of "it".
% Training: 40,805 pairs, 3,105 right. Tuned for CoNLL F1.
vote(it_threshold, 4, M) :- family(M, it).

% Count 28 points for linking M to A if M is a pronoun that agreement and grammar allow to refer to the
% earlier A.
% Training: right in 9.0% of 33,631 pairs, against 7.6% of all on this card.
vote(it_fits, 28, A, M) :- family(M, it), fits(A, M).

% Count 24 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 49% of 184 pairs, against 7.6% of all on this card.
vote(it_parallel_verb, 24, A, M) :- family(M, it), parallel_verb(A, M).

% Count 18 points for linking M to A if M opens its sentence as the main subject, and fits A, the main subject
% of the one before.
% Training: right in 71% of 184 pairs, against 7.6% of all on this card.
vote(it_keeps_topic, 18, A, M) :- family(M, it), keeps_topic(A, M).

% Count 13 points for linking M to A if M is a possessive pronoun, and A the nearest phrase that it fits.
% Training: right in 51% of 196 pairs, against 7.6% of all on this card.
vote(it_nearest_owner, 13, A, M) :- family(M, it), nearest_owner(A, M).

% Count 12 points for linking M to A if A is a third-person pronoun.
% Training: right in 21% of 6,280 pairs, against 7.6% of all on this card.
vote(it_to_third_person, 12, A, M) :- family(M, it), candidate(A, M), third_person(A).

% Count 10 points for linking M to A if A is a phrase that the document uses three times or more for something
% known.
% Training: right in 18% of 3,269 pairs, against 7.6% of all on this card.
vote(it_to_recurs, 10, A, M) :- family(M, it), candidate(A, M), recurs(A).

% Count 6 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 37% of 1,720 pairs, against 7.6% of all on this card.
vote(it_nearest_parallel, 6, A, M) :- family(M, it), nearest_parallel(A, M).

% Count 6 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 12% of 13,604 pairs, against 7.6% of all on this card.
vote(it_first_in_sentence, 6, A, M) :- family(M, it), first_in_sentence(A, M).

% Count 3 points against linking M to A for each doubling of the gap between A and the most salient phrase
% that M fits.
% Training: 31,638 pairs, 2,130 right.
vote(it_salience_steps, -3 * N, A, M) :- family(M, it), salience_steps(A, M, N).

% Count 4 points against linking M to A for each doubling of the words between A and M.
% Training: 40,699 pairs, 3,104 right.
vote(it_word_steps, -4 * N, A, M) :- family(M, it), word_steps(A, M, N).

% Count 5 points against linking M to A for each doubling of the phrases between A and M.
% Training: 40,805 pairs, 3,105 right.
vote(it_phrase_steps, -5 * N, A, M) :- family(M, it), phrase_steps(A, M, N).

% Count 7 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 2.0% of 12,760 pairs, against 7.6% of all on this card.
vote(it_to_unique_head, -7, A, M) :- family(M, it), candidate(A, M), unique_head(A).

% Count 9 points against linking M to A for each doubling of the sentences from A to M.
% Training: 37,178 pairs, 2,289 right.
vote(it_sentence_steps, -9 * N, A, M) :- family(M, it), sentence_steps(A, M, N).

% Count 10 points against linking M to A if A is the object of a preposition.
% Training: right in 3.6% of 11,997 pairs, against 7.6% of all on this card.
vote(it_to_oblique, -10, A, M) :- family(M, it), candidate(A, M), oblique(A).

% Count 13 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 1.7% of 12,583 pairs, against 7.6% of all on this card.
vote(it_to_backgrounded, -13, A, M) :- family(M, it), candidate(A, M), backgrounded(A).

% --- "they"

% Count 27 points for linking M to anything if M is a form of "they".
% Training: 19,756 pairs, 2,310 right. Tuned for CoNLL F1.
vote(they_threshold, 27, M) :- family(M, they).

% Count 22 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 29% of 4,210 pairs, against 12% of all on this card.
vote(they_same_pronoun, 22, A, M) :- family(M, they), same_pronoun(A, M).

% Count 16 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 47% of 161 pairs, against 12% of all on this card.
vote(they_parallel_verb, 16, A, M) :- family(M, they), parallel_verb(A, M).

% Count 15 points for linking M to A if A is the subject of the clause that holds M.
% Training: right in 78% of 188 pairs, against 12% of all on this card.
vote(they_local_subject, 15, A, M) :- family(M, they), local_subject(A, M).

% Count 12 points for linking M to A if A is a person or a group.
% Training: right in 14% of 3,877 pairs, against 12% of all on this card.
vote(they_to_people, 12, A, M) :- family(M, they), candidate(A, M), people(A).

% Count 12 points for linking M to A if A and M have the same grammatical role.
% Training: right in 23% of 4,601 pairs, against 12% of all on this card.
vote(they_same_role, 12, A, M) :- family(M, they), same_role(A, M).

% Count 11 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 17% of 6,534 pairs, against 12% of all on this card.
vote(they_first_in_sentence, 11, A, M) :- family(M, they), first_in_sentence(A, M).

% Count 10 points for linking M to A if A is the subject of the clause above that of M.
% Training: right in 76% of 304 pairs, against 12% of all on this card.
vote(they_subject_above, 10, A, M) :- family(M, they), subject_above(A, M).

% Count 8 points for linking M to A if A is the most salient phrase that M fits.
% Training: right in 59% of 1,320 pairs, against 12% of all on this card.
vote(they_most_salient, 8, A, M) :- family(M, they), most_salient(A, M).

% Count 4 points against linking M to A for each doubling of the words between A and M.
% Training: 19,710 pairs, 2,310 right.
vote(they_word_steps, -4 * N, A, M) :- family(M, they), word_steps(A, M, N).

% Count 8 points against linking M to A for each doubling of the sentences from A to M.
% Training: 17,223 pairs, 1,402 right.
vote(they_sentence_steps, -8 * N, A, M) :- family(M, they), sentence_steps(A, M, N).

% Count 9 points against linking M to A for each doubling of the phrases between A and M.
% Training: 19,756 pairs, 2,310 right.
vote(they_phrase_steps, -9 * N, A, M) :- family(M, they), phrase_steps(A, M, N).

% Count 14 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 2.5% of 7,000 pairs, against 12% of all on this card.
vote(they_to_backgrounded, -14, A, M) :- family(M, they), candidate(A, M), backgrounded(A).

% Count 17 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 2.7% of 4,217 pairs, against 12% of all on this card.
vote(they_implausible, -17, A, M) :- family(M, they), implausible(A, M).

% --- "this" and "that"

% Count 2 points against linking M to anything if M is "this", "that", "these" or "those" by itself.
% Training: 37,206 pairs, 1,045 right. Tuned for CoNLL F1.
vote(this_threshold, -2, M) :- demonstrative_pronoun(M).

% Count 18 points for linking M to A if A starts with "this", "that", "these" or "those".
% Training: right in 8.2% of 4,011 pairs, against 2.8% of all on this card.
vote(this_to_demonstrative, 18, A, M) :- demonstrative_pronoun(M), candidate(A, M), demonstrative(A).

% Count 13 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 6.7% of 7,636 pairs, against 2.8% of all on this card.
vote(this_first_in_sentence, 13, A, M) :- demonstrative_pronoun(M), first_in_sentence(A, M).

% Count 6 points for linking M to A if M starts with "this" or "that", and A is the main verb just before it.
% Training: right in 10% of 907 pairs, against 2.8% of all on this card.
vote(this_points_at_last_clause, 6, A, M) :- demonstrative_pronoun(M), points_at_last_clause(A, M).

% Count 5 points against linking M to A for each doubling of the words between A and M.
% Training: 37,157 pairs, 1,045 right.
vote(this_word_steps, -5 * N, A, M) :- demonstrative_pronoun(M), word_steps(A, M, N).

% Count 5 points against linking M to A for each doubling of the gap between A and the most salient phrase
% that M fits.
% Training: 15,817 pairs, 541 right.
vote(this_salience_steps, -5 * N, A, M) :- demonstrative_pronoun(M), salience_steps(A, M, N).

% Count 21 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 0.5% of 15,120 pairs, against 2.8% of all on this card.
vote(this_implausible, -21, A, M) :- demonstrative_pronoun(M), implausible(A, M).

% --- Names

% Count 54 points against linking M to anything if M is a name.
% Training: 121,404 pairs, 7,268 right. Tuned for CoNLL F1.
vote(name_threshold, -54, M) :- proper_name(M).

% Count 39 points for linking M to A if one of A and M is the acronym of the other.
% Training: right in 53% of 224 pairs, against 6.0% of all on this card.
vote(name_abbreviates, 39, A, M) :- proper_name(M), abbreviates(A, M).

% Count 37 points for linking M to A if a verb such as "call" or "make" says that A is M.
% Training: right in 31% of 51 pairs, against 6.0% of all on this card.
vote(name_named_as, 37, A, M) :- proper_name(M), named_as(A, M).

% Count 34 points for linking M to A if one of A and M is "I", "we" or "you", and the other says who that is.
% Training: right in 65% of 43 pairs, against 6.0% of all on this card.
vote(name_names_party, 34, A, M) :- proper_name(M), names_party(A, M).

% Count 24 points for linking M to A if the head of M is another word of A.
% Training: right in 7.9% of 2,448 pairs, against 6.0% of all on this card.
vote(name_head_within, 24, A, M) :- proper_name(M), head_within(A, M).

% Count 20 points for linking M to A if A and M have the same head noun.
% Training: right in 53% of 10,353 pairs, against 6.0% of all on this card.
vote(name_same_head, 20, A, M) :- proper_name(M), same_head(A, M).

% Count 12 points for linking M to A if A is a third-person pronoun.
% Training: right in 11% of 7,286 pairs, against 6.0% of all on this card.
vote(name_to_third_person, 12, A, M) :- proper_name(M), candidate(A, M), third_person(A).

% Count 12 points for linking M to anything if an earlier name is a form of M.
% Training: right in 12% of 58,410 pairs, against 6.0% of all on this card.
vote(name_has_alias, 12, M) :- proper_name(M), has_alias(M).

% Count 12 points for linking M to A if A and M are the same words.
% Training: right in 64% of 6,025 pairs, against 6.0% of all on this card.
vote(name_same_text, 12, A, M) :- proper_name(M), same_text(A, M).

% Count 9 points for linking M to A if A is a name that is known to be a person's.
% Training: right in 31% of 7,935 pairs, against 6.0% of all on this card.
vote(name_to_named_person, 9, A, M) :- proper_name(M), candidate(A, M), named_person(A).

% Count 9 points for linking M to A if A and M are in the same category.
% Training: right in 20% of 31,521 pairs, against 6.0% of all on this card.
vote(name_same_category, 9, A, M) :- proper_name(M), same_category(A, M).

% Count 9 points for linking M to A if A is the latest whole name of which the whole name M is a form.
% Training: right in 69% of 2,741 pairs, against 6.0% of all on this card.
vote(name_repeats_name, 9, A, M) :- proper_name(M), repeats_name(A, M).

% Count 9 points for linking M to A if A and M are worded alike up to the head, but for articles.
% Training: right in 62% of 7,729 pairs, against 6.0% of all on this card.
vote(name_same_core, 9, A, M) :- proper_name(M), same_core(A, M).

% Count 9 points for linking M to A if A and M have a noun, adjective or numeral in common beside their heads.
% Training: right in 33% of 3,122 pairs, against 6.0% of all on this card.
vote(name_shares_word, 9, A, M) :- proper_name(M), shares_word(A, M).

% Count 9 points for linking M to A if A is the name of a town, a country or an organisation.
% Training: right in 12% of 21,370 pairs, against 6.0% of all on this card.
vote(name_to_names_place_or_body, 9, A, M) :- proper_name(M), candidate(A, M), names_place_or_body(A).

% Count 8 points for linking M to A if A is the latest phrase that M plainly repeats.
% Training: right in 61% of 3,341 pairs, against 6.0% of all on this card.
vote(name_repeats_most_recent, 8, A, M) :- proper_name(M), repeats_most_recent(A, M).

% Count 6 points for linking M to anything if M is a subject or a possessor, as the phrases that a text is
% about tend to be.
% Training: right in 15% of 22,664 pairs, against 6.0% of all on this card.
vote(name_central, 6, M) :- proper_name(M), central(M).

% Count 6 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 54% of 3,754 pairs, against 6.0% of all on this card.
vote(name_latest_same_head, 6, A, M) :- proper_name(M), latest_same_head(A, M).

% Count 5 points for linking M to A if A and M have the same gender.
% Training: right in 17% of 25,209 pairs, against 6.0% of all on this card.
vote(name_genders_agree, 5, A, M) :- proper_name(M), genders_agree(A, M).

% Count 4 points for linking M to A if M repeats the head of A within three sentences, and adds nothing.
% Training: right in 63% of 2,762 pairs, against 6.0% of all on this card.
vote(name_repeats_nearby, 4, A, M) :- proper_name(M), repeats_nearby(A, M).

% Count 9 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 1.3% of 21,432 pairs, against 6.0% of all on this card.
vote(name_to_elaborate, -9, A, M) :- proper_name(M), candidate(A, M), elaborate(A).

% Count 11 points against linking M to anything if M only modifies a noun.
% Training: right in 3.1% of 24,149 pairs, against 6.0% of all on this card.
vote(name_only_modifies, -11, M) :- proper_name(M), only_modifies(M).

% Count 12 points against linking M to anything if M is only a part of a longer name.
% Training: right in 1.9% of 17,236 pairs, against 6.0% of all on this card.
vote(name_inside_name, -12, M) :- proper_name(M), inside_name(M).

% Count 12 points against linking M to anything if M is long, joins several phrases or has a trailing one, as
% new things tend to be.
% Training: right in 1.3% of 11,259 pairs, against 6.0% of all on this card.
vote(name_elaborate, -12, M) :- proper_name(M), elaborate(M).

% Count 15 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 2.6% of 45,683 pairs, against 6.0% of all on this card.
vote(name_to_backgrounded, -15, A, M) :- proper_name(M), candidate(A, M), backgrounded(A).

% Count 18 points against linking M to anything if M says what something is, and does not refer to it.
% Training: right in 1.2% of 13,046 pairs, against 6.0% of all on this card.
vote(name_predicative, -18, M) :- proper_name(M), predicative(M).

% --- Definite phrases

% Count 44 points against linking M to anything if M is a definite description.
% Training: 320,348 pairs, 5,188 right. Tuned for CoNLL F1.
vote(definite_threshold, -44, M) :- definite(M).

% Count 23 points for linking M to A if M is just "the" and the noun for what A is; A was named last or is the
% text's subject.
% Training: right in 68% of 74 pairs, against 1.6% of all on this card.
vote(definite_called_by_kind, 23, A, M) :- definite(M), called_by_kind(A, M).

% Count 19 points for linking M to A if A and M have the same head noun.
% Training: right in 33% of 9,598 pairs, against 1.6% of all on this card.
vote(definite_same_head, 19, A, M) :- definite(M), same_head(A, M).

% Count 18 points for linking M to A if M is "this" or "that" with a new noun, and A a prominent phrase just
% before that agrees with it.
% Training: right in 7.0% of 690 pairs, against 1.6% of all on this card.
vote(definite_rewords, 18, A, M) :- definite(M), rewords(A, M).

% Count 17 points for linking M to A if the head of M says what kind of thing A is.
% Training: right in 15% of 1,807 pairs, against 1.6% of all on this card.
vote(definite_names_kind, 17, A, M) :- definite(M), names_kind(A, M).

% Count 15 points for linking M to A if M says A again in other words: by its kind, by one of its words, or as
% the noun for its verb.
% Training: right in 11% of 2,298 pairs, against 1.6% of all on this card.
vote(definite_paraphrases, 15, A, M) :- definite(M), paraphrases(A, M).

% Count 15 points for linking M to A if the head of A is a modifier of M.
% Training: right in 2.1% of 1,977 pairs, against 1.6% of all on this card.
vote(definite_named_after, 15, A, M) :- definite(M), named_after(A, M).

% Count 14 points for linking M to A if A and M are the same words.
% Training: right in 69% of 2,002 pairs, against 1.6% of all on this card.
vote(definite_same_text, 14, A, M) :- definite(M), same_text(A, M).

% Count 14 points for linking M to A if M repeats the head of A within three sentences, and adds nothing.
% Training: right in 61% of 2,063 pairs, against 1.6% of all on this card.
vote(definite_repeats_nearby, 14, A, M) :- definite(M), repeats_nearby(A, M).

% Count 13 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 40% of 4,241 pairs, against 1.6% of all on this card.
vote(definite_latest_same_head, 13, A, M) :- definite(M), latest_same_head(A, M).

% Count 11 points for linking M to A if A and M are in the same category.
% Training: right in 8.8% of 43,433 pairs, against 1.6% of all on this card.
vote(definite_same_category, 11, A, M) :- definite(M), same_category(A, M).

% Count 11 points for linking M to A if the head of M is another word of A.
% Training: right in 2.4% of 2,669 pairs, against 1.6% of all on this card.
vote(definite_head_within, 11, A, M) :- definite(M), head_within(A, M).

% Count 10 points for linking M to anything if M is a word for a relative, or a short phrase for one person.
% Training: right in 4.5% of 11,269 pairs, against 1.6% of all on this card.
vote(definite_one_person, 10, M) :- definite(M), one_person(M).

% Count 10 points for linking M to A if the definite M takes up the latest phrase with its head, and adds
% nothing.
% Training: right in 57% of 2,755 pairs, against 1.6% of all on this card.
vote(definite_takes_up, 10, A, M) :- definite(M), takes_up(A, M).

% Count 9 points for linking M to anything if M starts with "this", "that", "these" or "those".
% Training: right in 3.0% of 31,825 pairs, against 1.6% of all on this card.
vote(definite_demonstrative, 9, M) :- definite(M), demonstrative(M).

% Count 9 points for linking M to A if A and M have a noun, adjective or numeral in common beside their heads.
% Training: right in 8.2% of 6,557 pairs, against 1.6% of all on this card.
vote(definite_shares_word, 9, A, M) :- definite(M), shares_word(A, M).

% Count 7 points for linking M to A if A and M have the same head and the same word as possessor.
% Training: right in 59% of 592 pairs, against 1.6% of all on this card.
vote(definite_same_owner, 7, A, M) :- definite(M), same_owner(A, M).

% Count 7 points for linking M to A if A and M depend on the same verb or noun, other than "be".
% Training: right in 4.4% of 8,045 pairs, against 1.6% of all on this card.
vote(definite_same_governor, 7, A, M) :- definite(M), same_governor(A, M).

% Count 4 points for linking M to A if A is a phrase that the document uses three times or more for something
% known.
% Training: right in 7.4% of 28,241 pairs, against 1.6% of all on this card.
vote(definite_to_recurs, 4, A, M) :- definite(M), candidate(A, M), recurs(A).

% Count 5 points against linking M to anything if M is the first phrase with its head noun.
% Training: right in 0.4% of 161,835 pairs, against 1.6% of all on this card.
vote(definite_first_use, -5, M) :- definite(M), first_use(M).

% Count 5 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 1.0% of 48,648 pairs, against 1.6% of all on this card.
vote(definite_to_elaborate, -5, A, M) :- definite(M), candidate(A, M), elaborate(A).

% Count 8 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 0.3% of 167,758 pairs, against 1.6% of all on this card.
vote(definite_implausible, -8, A, M) :- definite(M), implausible(A, M).

% Count 9 points against linking M to A if A says what something is, and does not refer to it.
% Training: right in 0.3% of 21,023 pairs, against 1.6% of all on this card.
vote(definite_to_predicative, -9, A, M) :- definite(M), candidate(A, M), predicative(A).

% Count 9 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 0.6% of 105,272 pairs, against 1.6% of all on this card.
vote(definite_to_backgrounded, -9, A, M) :- definite(M), candidate(A, M), backgrounded(A).

% Count 10 points against linking M to anything if M picks out its referent by its own modifiers.
% Training: right in 0.5% of 106,286 pairs, against 1.6% of all on this card.
vote(definite_self_contained, -10, M) :- definite(M), self_contained(M).

% Count 12 points against linking M to anything if M has a possessor, which by itself can say which one is
% meant.
% Training: right in 0.9% of 76,323 pairs, against 1.6% of all on this card.
vote(definite_possessed, -12, M) :- definite(M), possessed(M).

% Count 12 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.1% of 64,866 pairs, against 1.6% of all on this card.
vote(definite_animacy_clash, -12, A, M) :- definite(M), animacy_clash(A, M).

% Count 15 points against linking M to anything if M only describes or modifies, and picks out nothing in
% particular.
% Training: right in 0.4% of 33,695 pairs, against 1.6% of all on this card.
vote(definite_backgrounded, -15, M) :- definite(M), backgrounded(M).

% Count 18 points against linking M to anything if M is a coordination.
% Training: right in 0.2% of 14,805 pairs, against 1.6% of all on this card.
vote(definite_coordination, -18, M) :- definite(M), coordination(M).

% --- Other noun phrases

% Count 53 points against linking M to anything if M is indefinite.
% Training: 83,827 pairs, 255 right. Tuned for CoNLL F1.
vote(noun_threshold, -53, M) :- indefinite(M).

% Count 31 points for linking M to anything if M is possessive.
% Training: right in 8.4% of 391 pairs, against 0.3% of all on this card.
vote(noun_possessive, 31, M) :- indefinite(M), possessive(M).

% Count 30 points for linking M to A if A and M range over the same things.
% Training: right in 16% of 223 pairs, against 0.3% of all on this card.
vote(noun_repeats_quantified, 30, A, M) :- indefinite(M), repeats_quantified(A, M).

% Count 29 points for linking M to anything if M starts with "both" or "such", and so speaks of things already
% known.
% Training: right in 6.2% of 355 pairs, against 0.3% of all on this card.
vote(noun_presupposing, 29, M) :- indefinite(M), presupposing(M).

% Count 24 points for linking M to A if A and M are the same noun with the same number after it.
% Training: right in 11% of 92 pairs, against 0.3% of all on this card.
vote(noun_same_label, 24, A, M) :- indefinite(M), same_label(A, M).

% Count 18 points for linking M to A if M repeats the head of A within three sentences, and adds nothing.
% Training: right in 3.2% of 2,202 pairs, against 0.3% of all on this card.
vote(noun_repeats_nearby, 18, A, M) :- indefinite(M), repeats_nearby(A, M).

% Count 14 points for linking M to A if A is a third-person pronoun.
% Training: right in 0.9% of 4,707 pairs, against 0.3% of all on this card.
vote(noun_to_third_person, 14, A, M) :- indefinite(M), candidate(A, M), third_person(A).

% Count 14 points for linking M to A if A and M have a modifier in common.
% Training: right in 2.0% of 2,541 pairs, against 0.3% of all on this card.
vote(noun_shares_modifier, 14, A, M) :- indefinite(M), shares_modifier(A, M).

% Count 13 points against linking M to anything if M is a thing, not a person or a body of people.
% Training: right in 0.2% of 60,387 pairs, against 0.3% of all on this card.
vote(noun_inanimate, -13, M) :- indefinite(M), inanimate(M).

% Count 17 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 0.1% of 38,076 pairs, against 0.3% of all on this card.
vote(noun_clash, -17, A, M) :- indefinite(M), clash(A, M).

% --- The confidence of links
% Fitted on 117 documents with 3,220 pronouns, under trial rules learned from 737 others. Seed: 0.
% Each piece of a link's evidence counts the points in its row: first for "he", "she", "it" and "they", then
% for any other mention. A total of 0 is even odds that the link is right, and 100 more make the odds e times
% as good. No link depends on these.

confidence_points(base, -38, 36).             % every link
confidence_points(he_or_she, 70, 0).          % the mention is "he" or "she"
confidence_points(it, 25, 0).                 % the mention is "it"
confidence_points(i, 0, 81).                  % the mention is "I"
confidence_points(we_or_you, 0, -1).          % the mention is "we" or "you"
confidence_points(this, 0, -63).              % the mention is "this", "that" or their plural
confidence_points(proper_name, 0, -11).       % the mention is a name
confidence_points(by_rule, 38, 50).           % a link rule made it, and not votes
confidence_points(figure, 25, 26).            % times the log odds that this rule claims
confidence_points(more_rules, 0, 12).         % for each doubling of the link rules that agree
confidence_points(backing, 34, 37).           % for each 10 points of the votes on a rule's link
confidence_points(opposition, -38, -30).      % for each 10 points of the votes for another entity than the rule's
confidence_points(share, 39, 20).             % times the log odds of its entity's share of the votes
confidence_points(points, 0, 30).             % for each 10 points of its votes
confidence_points(margin, 15, 0).             % for each 10 points, up to 40, of its lead over other entities
confidence_points(allies, 35, 4).             % for each doubling of the entity's mentions that it could have taken
confidence_points(rivals, -11, -2).           % for each doubling of the pronoun's uses for others nearby
confidence_points(distance, 0, -15).          % for each doubling of the sentences that it spans
confidence_points(forward, -61, 0).           % the antecedent comes later
confidence_points(other_turn, -24, 8).        % its ends are in different turns of speech
confidence_points(same_head, 7, -24).         % both ends have one head
confidence_points(same_name, 0, -36).         % both are names, and the words of one are among the other's
confidence_points(same_speaker, 0, 87).       % both are "I", in turns that have one speaker's label
confidence_points(labelled_turn, 0, -67).     % the mention is "I", "we" or "you", in a turn with a speaker's label
confidence_points(describes, -175, -115).     % either end is a predicate or an apposition, which only describes
confidence_points(to_pronoun, -20, -5).       % the antecedent is a pronoun
confidence_points(to_name, -25, 3).           % the antecedent is a name
confidence_points(to_people, 21, 0).          % "they" has a person or a group as its antecedent
confidence_points(subject_of_be, -11, 0).     % "it" is the subject of "be"

% --- For `calibrate` and `prune`: how it was learned, and from which documents

learned_with("--learner ranker --features full --sampling all --candidates near --strategy best-first").
learned_from("012a625f 01a6433d 03cf160d 048968db 057314fd 06d0d2e9 08833c49 0a59aa1f 0a868808 0fb8855a").
learned_from("10535cf7 108b1d0f 10ea8dfc 14554c29 14a315a9 154741c6 157b67b8 1614b238 1bd10d1d 1e0f6367").
learned_from("1eef3aaa 1fc6d96b 1fe985e4 20083d9c 2083e7cf 20f34027 2121422f 22cd0ba3 23385109 25ed7a13").
learned_from("26a2f156 29836fc8 29973a87 2ab7b339 2c54e8bb 2c9a8079 3319a539 35ef0e64 36046df7 3680951f").
learned_from("39449bd1 39d19a6d 39d75da7 3b40a165 3d118403 3d5e6dc0 3f51421d 41fdee2d 4207bb02 42de8943").
learned_from("449d47ef 4626285a 4b0ae7c8 4bc90689 4dbc847c 50405414 5065934d 50da2b28 51f16085 52ea188d").
learned_from("5487393a 551af89f 560a2765 5a35bb1c 6262fbbe 628d8f21 641847a7 65bf4b9c 6640f78c 667bac42").
learned_from("687041a9 6930ebfa 69d90343 6a01d815 6ae823f8 6f5018b3 70bd4768 710d2b17 71a40d8c 74003ed2").
learned_from("759337c3 771f4d12 789458b0 78c11b2a 7900a12f 7a43de6d 7e87aff2 823bbb19 8552e65e 85cea980").
learned_from("870e4a7b 87c5d9f8 88b785c5 8996715c 89c94025 8bba39af 91570209 930ab011 9467e239 9474ee9b").
learned_from("9592b1ec 95fc637c 9657871c 98c3f0f1 9b3ef720 9f0fea48 9f2f80b8 9f460e43 9fa7ebdf a1d33e46").
learned_from("a2c00ffb a345cba3 a3f3c6b9 a81f2003 a920766d a9fceaa3 ab62d5a6 ac2f24c4 ad48b29c adcfe109").
learned_from("b04e0de3 b1367f38 b14af21c b1d914c9 b1ff424d b241d709 b3710a18 b38e15a5 b424acfe b6837bbf").
learned_from("b6fe95c2 bc7ca937 bdfb3973 be4e6f30 bf16275b c09c4630 c69edf50 c8dd8392 c91b6d29 c9fa8a6e").
learned_from("cad788e5 cae6f755 cc7b108b cd451fdf ce5af862 ce7007b6 d081093a d38e26a7 d422582f d4af5168").
learned_from("d6b7a4fc d87e5713 d8ca245c d98ea6bd dae5b8fc db4a3b74 dba778e7 dd06b695 dd7262c1 ddd6a59a").
learned_from("dedcfabf df08ea12 e029278f e203d9d5 e2f6ae6f e40942d1 e662e58c e8edb874 ef30e805 f3e0908e").
learned_from("f451b126 f5556824 f77ab774 f9491e61 fa76f235 fa8d8bb7 facae70b").
