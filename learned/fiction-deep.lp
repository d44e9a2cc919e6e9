% coref-logic rules 2
% Corpus: litbank/train (77 documents)
% Options: --learner ranker --features deep --sampling all --adapt --candidates near --strategy best-first --max-rules 80 --prefix fiction_deep
% Seed: 0
% Parser: en_core_web_trf-3.8.0
% Encoder: FacebookAI/roberta-base
% Corpus for the probes alone: gum/train (177 documents), ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)

uses_parser("en_core_web_trf").
uses_probes("fiction-deep.safetensors", "6d7fa83b281295efb612f33b0088263ce007f776aac3f44c0c5ac4e30c067bfb").

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.
#include <characters>.

% --- The encoder's grades

% Count the encoder's points for the phrase being a mention.
mention_vote(fiction_deep_encoder_mention, N, M) :- likely_mention(M, N).

% Count 80% of the encoder's points for A being the antecedent of M.
vote(fiction_deep_encoder_fit, W, A, M) :- contexts_fit(A, M, N), W = N * 80 / 100.

% --- Which spans are mentions

% Count 6 points against M being a mention.
% Training: 56,712 spans, 21,551 mentions.
mention_vote(fiction_deep_mention_any, -6, M) :- span(M).

% Count 21 points for M being a mention if the head of M is a form of "passage".
% Training: 24 spans, 7 mentions.
mention_vote(fiction_deep_mention_passage, 21, M) :- lemma(M, "passage").

% Count 21 points for M being a mention if the encoder gives more than 20 points against M being a mention and
% the head of M is a form of "body".
% Training: 37 spans, 6 mentions.
mention_vote(fiction_deep_mention_unlikely_mention_over_20_body, 21, M) :-
    unlikely_mention(M, N),
    N > 20,
    lemma(M, "body").

% Count 20 points for M being a mention if the encoder gives at most 20 points against M being a mention and
% the head of M is a kind of "music".
% Training: 27 spans, 19 mentions.
mention_vote(fiction_deep_mention_unlikely_mention_max_20_broader_music, 20, M) :-
    unlikely_mention(M, N),
    N <= 20,
    broader(M, "music").

% Count 14 points for M being a mention if M is a coordination and a phrase or clause follows the head of M.
% Training: 467 spans, 21 mentions.
mention_vote(fiction_deep_mention_coordination_has_tail, 14, M) :- coordination(M), has_tail(M).

% Count 12 points for M being a mention if M is "it", and the last thing before it, other than in passing, is
% a place or a building.
% Training: 134 spans, 77 mentions.
mention_vote(fiction_deep_mention_follows_site, 12, M) :- follows_site(M).

% Count 9 points for M being a mention if M is "they", shortly after a phrase for several people.
% Training: 616 spans, 545 mentions.
mention_vote(fiction_deep_mention_follows_people, 9, M) :- follows_people(M).

% Count 8 points for M being a mention if the head of M is a kind of "instrumentality" and nothing follows the
% head of M.
% Training: 745 spans, 112 mentions.
mention_vote(fiction_deep_mention_broader_instrumentality_not_has_tail, 8, M) :-
    broader(M, "instrumentality"),
    not has_tail(M).

% Count 7 points for M being a mention if M is a form of "it" and the encoder gives at least 1 point against M
% being a mention.
% Training: 1,597 spans, 93 mentions.
mention_vote(fiction_deep_mention_it_unlikely_mention_over_0, 7, M) :-
    family(M, it),
    unlikely_mention(M, N),
    N > 0.

% Count 5 points for M being a mention if the encoder gives at least 1 point for M being a mention and M is at
% most 5 words long.
% Training: 22,010 spans, 19,869 mentions.
mention_vote(fiction_deep_mention_likely_mention_over_0_length_max_5, 5, M) :-
    likely_mention(M, N),
    N > 0,
    length(M, N2),
    N2 <= 5.

% Count 4 points for M being a mention if M is in the category `person` and M is not a name.
% Training: 16,203 spans, 14,039 mentions.
mention_vote(fiction_deep_mention_person_not_proper_name, 4, M) :- category(M, person), not proper_name(M).

% Count 4 points for M being a mention if the encoder gives more than 12 points for M being a mention and M is
% not a common noun phrase.
% Training: 14,985 spans, 14,554 mentions.
mention_vote(fiction_deep_mention_likely_mention_over_12_not_common_noun, 4, M) :-
    likely_mention(M, N),
    N > 12,
    not common_noun(M).

% Count 5 points against M being a mention if the encoder gives at least 1 point for the variant M having its
% phrase's right edges and it is not true that the words that the variant M lacks or gains start with comma.
% Training: 2,215 spans, 700 mentions.
mention_vote(fiction_deep_mention_better_edges_over_0_not_cut_at_comma, -5, M) :-
    better_edges(M, N),
    N > 0,
    not cut_at(M, comma).

% Count 6 points against M being a mention if M leaves out the clause that describes it and the head of M is
% followed by no phrase of the kind `of`.
% Training: 2,241 spans, 204 mentions.
mention_vote(fiction_deep_mention_omits_clause_not_tail_of, -6, M) :- omits_clause(M), not tail(M, of).

% Count 7 points against M being a mention if M is more than 2 words long and M is not a common noun phrase.
% Training: 1,258 spans, 402 mentions.
mention_vote(fiction_deep_mention_length_over_2_not_common_noun, -7, M) :-
    length(M, N),
    N > 2,
    not common_noun(M).

% Count 7 points against M being a mention if the encoder gives more than 20 points against M being a mention
% and M does not have the role of subject.
% Training: 23,581 spans, 111 mentions.
mention_vote(fiction_deep_mention_unlikely_mention_over_20_not_subject, -7, M) :-
    unlikely_mention(M, N),
    N > 20,
    not role(M, subject).

% Count 9 points against M being a mention if the encoder gives more than 40 points for M being a mention and
% M is not a pronoun.
% Training: 2,096 spans, 2,029 mentions.
mention_vote(fiction_deep_mention_likely_mention_over_40_not_pronoun, -9, M) :-
    likely_mention(M, N),
    N > 40,
    not pronoun(M).

% Count 10 points against M being a mention if M is plural and the head of M is a form of "man".
% Training: 210 spans, 115 mentions.
mention_vote(fiction_deep_mention_plural_man, -10, M) :- number(M, plural), lemma(M, "man").

% Count 10 points against M being a mention if M is the subject of a verb of saying or thinking and M is not a
% phrase with other than its usual edges.
% Training: 1,417 spans, 1,211 mentions.
mention_vote(fiction_deep_mention_reports_speech_not_variant, -10, M) :- reports_speech(M), not variant(M).

% Count 10 points against M being a mention if M is in the category `animal` and M is not plural.
% Training: 271 spans, 22 mentions.
mention_vote(fiction_deep_mention_animal_not_plural, -10, M) :- category(M, animal), not number(M, plural).

% Count 11 points against M being a mention if M has the role of predicate and the head of M is a kind of
% "person".
% Training: 458 spans, 243 mentions.
mention_vote(fiction_deep_mention_predicate_broader_person, -11, M) :-
    role(M, predicate),
    broader(M, "person").

% Count 11 points against M being a mention if the head of M is a kind of "woman" and M is not a definite
% description.
% Training: 200 spans, 103 mentions.
mention_vote(fiction_deep_mention_broader_woman_not_definite, -11, M) :- broader(M, "woman"), not definite(M).

% Count 11 points against M being a mention if M has the role of modifier and the head of M is not a kind of
% "territory".
% Training: 342 spans, 54 mentions.
mention_vote(fiction_deep_mention_modifier_not_broader_territory, -11, M) :-
    role(M, modifier),
    not broader(M, "territory").

% Count 11 points against M being a mention if M has the role of other and the encoder gives more than 3
% points for M being a mention.
% Training: 154 spans, 89 mentions.
mention_vote(fiction_deep_mention_other_likely_mention_over_3, -11, M) :-
    role(M, other),
    likely_mention(M, N),
    N > 3.

% Count 12 points against M being a mention if M is only a part of a longer name and the encoder gives at
% least 1 point for M being a mention.
% Training: 68 spans, 36 mentions.
mention_vote(fiction_deep_mention_inside_name_likely_mention_over_0, -12, M) :-
    inside_name(M),
    likely_mention(M, N),
    N > 0.

% Count 13 points against M being a mention if M is a form of "she".
% Training: 2,121 spans, 2,088 mentions.
mention_vote(fiction_deep_mention_she, -13, M) :- family(M, she).

% Count 14 points against M being a mention if the edges of M suggest a faulty parse.
% Training: 967 spans, 23 mentions.
mention_vote(fiction_deep_mention_doubtful_edges, -14, M) :- doubtful_edges(M).

% Count 18 points against M being a mention if the head of M is followed by a phrase of the kind `apposition`
% and the head of M is not a form of "kind".
% Training: 834 spans, 21 mentions.
mention_vote(fiction_deep_mention_tail_apposition_not_kind, -18, M) :-
    tail(M, apposition),
    not lemma(M, "kind").

% Count 18 points against M being a mention if M is a coordination and the encoder gives at most 20 points
% against M being a mention.
% Training: 354 spans, 23 mentions.
mention_vote(fiction_deep_mention_coordination_unlikely_mention_max_20, -18, M) :-
    coordination(M),
    unlikely_mention(M, N),
    N <= 20.

% Count 21 points against M being a mention if the parser labels M `person` and M has the role of vocative.
% Training: 197 spans, 165 mentions.
mention_vote(fiction_deep_mention_entity_type_person_vocative, -21, M) :-
    entity_type(M, person),
    role(M, vocative).

% Count 26 points against M being a mention if M has the role of vocative and M is more than 2 words long.
% Training: 39 spans, 10 mentions.
mention_vote(fiction_deep_mention_vocative_length_over_2, -26, M) :- role(M, vocative), length(M, N), N > 2.

% --- Sure links

% Link M to A (confidence 98) if A and M are "I" from one speaker.
% Training: right for 98% of 3,059 mentions.
link(fiction_deep_sure_same_speaker_i, 98, A, M) :- same_speaker_i(A, M).
learned_rule(fiction_deep_sure_same_speaker_i).

% Link M to A (confidence 92) if A and M are forms of the same pronoun, and M fits A, the subject of its
% clause or of the one above.
% Training: right for 92% of 507 mentions.
link(fiction_deep_sure_same_pronoun_fits_own_subject, 92, A, M) :- same_pronoun(A, M), fits_own_subject(A, M).
learned_rule(fiction_deep_sure_same_pronoun_fits_own_subject).

% Link M to A (confidence 91) if M is a possessive pronoun, and A the nearest phrase that it fits; and A is
% the subject of the clause above that of M.
% Training: right for 91% of 149 mentions.
link(fiction_deep_sure_nearest_owner_subject_above, 91, A, M) :- nearest_owner(A, M), subject_above(A, M).
learned_rule(fiction_deep_sure_nearest_owner_subject_above).

% --- "I", "we" and "you"

% Count 7 points for linking M to anything if M is a form of "I", "we" or "you".
% Training: 56,899 pairs, 24,153 right. Tuned for CoNLL F1.
vote(fiction_deep_speech_threshold, 7, M) :- speech_pronoun(M).

% Count 10 points for linking M to A if A and M depend on the same verb or noun, other than "be".
% Training: right in 55% of 1,187 pairs, against 42% of all on this card.
vote(fiction_deep_speech_same_governor, 10, A, M) :- speech_pronoun(M), same_governor(A, M).

% Count 7 points for linking M to A if one of A and M is "I", and the other names its speaker.
% Training: right in 83% of 1,199 pairs, against 42% of all on this card.
vote(fiction_deep_speech_names_speaker, 7, A, M) :- speech_pronoun(M), names_speaker(A, M).

% Count 5 points for linking M to A if A is the latest pronoun for the same party as M.
% Training: right in 89% of 4,304 pairs, against 42% of all on this card.
vote(fiction_deep_speech_latest_same_party, 5, A, M) :- speech_pronoun(M), latest_same_party(A, M).

% Count 13 points against linking M to anything if the encoder gives at most 5 points for M referring back.
% Training: right in 6.0% of 3,107 pairs, against 42% of all on this card.
vote(fiction_deep_speech_refers_back_max_5, -13, M) :- speech_pronoun(M), refers_back(M, N), N <= 5.

% Count 24 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 17% of 36,481 pairs, against 42% of all on this card.
vote(fiction_deep_speech_clash, -24, A, M) :- speech_pronoun(M), clash(A, M).

% --- "he" and "she"

% Count 6 points for linking M to anything if M is a form of "he" or "she".
% Training: 57,257 pairs, 33,904 right. Tuned for CoNLL F1.
vote(fiction_deep_he_threshold, 6, M) :- he_or_she(M).

% Count 12 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 85% of 248 pairs, against 59% of all on this card.
vote(fiction_deep_he_parallel_verb, 12, A, M) :- he_or_she(M), parallel_verb(A, M).

% Count 9 points for linking M to A if A has the head of the document's most used name.
% Training: right in 68% of 3,609 pairs, against 59% of all on this card.
vote(fiction_deep_he_to_main_name, 9, A, M) :- he_or_she(M), candidate(A, M), main_name(A).

% Count 8 points for linking M to A if A is a third-person pronoun.
% Training: right in 77% of 34,042 pairs, against 59% of all on this card.
vote(fiction_deep_he_to_third_person, 8, A, M) :- he_or_she(M), candidate(A, M), third_person(A).

% Count 8 points for linking M to A if M opens its sentence as the main subject, and fits A, the main subject
% of the one before.
% Training: right in 93% of 373 pairs, against 59% of all on this card.
vote(fiction_deep_he_keeps_topic, 8, A, M) :- he_or_she(M), keeps_topic(A, M).

% Count 4 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 64% of 24,840 pairs, against 59% of all on this card.
vote(fiction_deep_he_first_in_sentence, 4, A, M) :- he_or_she(M), first_in_sentence(A, M).

% Count 2 points against linking M to A for each doubling of the gap between A and the most salient phrase
% that M fits.
% Training: 47,325 pairs, 27,204 right.
vote(fiction_deep_he_salience_steps, -2 * N, A, M) :- he_or_she(M), salience_steps(A, M, N).

% Count 3 points against linking M to A for each doubling of the phrases between A and M.
% Training: 57,257 pairs, 33,904 right.
vote(fiction_deep_he_phrase_steps, -3 * N, A, M) :- he_or_she(M), phrase_steps(A, M, N).

% Count 9 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 18% of 1,307 pairs, against 59% of all on this card.
vote(fiction_deep_he_to_elaborate, -9, A, M) :- he_or_she(M), candidate(A, M), elaborate(A).

% Count 11 points against linking M to A if the encoder puts A more than 20 points behind its favourite
% antecedent for M.
% Training: right in 51% of 44,953 pairs, against 59% of all on this card.
vote(fiction_deep_he_behind_best_fit_over_20, -11, A, M) :- he_or_she(M), behind_best_fit(A, M, N), N > 20.

% Count 13 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 17% of 3,990 pairs, against 59% of all on this card.
vote(fiction_deep_he_to_backgrounded, -13, A, M) :- he_or_she(M), candidate(A, M), backgrounded(A).

% Count 13 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 23% of 6,288 pairs, against 59% of all on this card.
vote(fiction_deep_he_crosses_quotation, -13, A, M) :- he_or_she(M), crosses_quotation(A, M).

% --- "it"

% Count 12 points against linking M to anything if M is a form of "it".
% Training: 1,526 pairs, 380 right. Tuned for CoNLL F1.
vote(fiction_deep_it_threshold, -12, M) :- family(M, it).

% --- "they"

% Count 1 point for linking M to anything if M is a form of "they".
% Training: 6,481 pairs, 1,646 right. Tuned for CoNLL F1.
vote(fiction_deep_they_threshold, 1, M) :- family(M, they).

% Count 10 points for linking M to A if A is a third-person pronoun.
% Training: right in 43% of 2,604 pairs, against 25% of all on this card.
vote(fiction_deep_they_to_third_person, 10, A, M) :- family(M, they), candidate(A, M), third_person(A).

% Count 8 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 54% of 626 pairs, against 25% of all on this card.
vote(fiction_deep_they_nearest_parallel, 8, A, M) :- family(M, they), nearest_parallel(A, M).

% Count 2 points against linking M to A for each doubling of the words between A and M.
% Training: 6,465 pairs, 1,646 right.
vote(fiction_deep_they_word_steps, -2 * N, A, M) :- family(M, they), word_steps(A, M, N).

% Count 13 points against linking M to anything if the encoder gives at most 8 points for M being a mention.
% Training: right in 10% of 495 pairs, against 25% of all on this card.
vote(fiction_deep_they_likely_mention_max_8, -13, M) :- family(M, they), likely_mention(M, N), N <= 8.

% Count 13 points against linking M to A if the encoder puts A more than 20 points behind its favourite
% antecedent for M.
% Training: right in 14% of 4,883 pairs, against 25% of all on this card.
vote(fiction_deep_they_behind_best_fit_over_20, -13, A, M) :-
    family(M, they),
    behind_best_fit(A, M, N),
    N > 20.

% --- Names

% Count 7 points for linking M to anything if M is a name.
% Training: 23,902 pairs, 7,340 right. Tuned for CoNLL F1.
vote(fiction_deep_name_threshold, 7, M) :- proper_name(M).

% Count 12 points for linking M to A if A and M are the same words.
% Training: right in 94% of 4,802 pairs, against 31% of all on this card.
vote(fiction_deep_name_same_text, 12, A, M) :- proper_name(M), same_text(A, M).

% Count 12 points for linking M to A if the head of A is a modifier of M.
% Training: right in 60% of 149 pairs, against 31% of all on this card.
vote(fiction_deep_name_named_after, 12, A, M) :- proper_name(M), named_after(A, M).

% Count 7 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 14% of 2,793 pairs, against 31% of all on this card.
vote(fiction_deep_name_to_backgrounded, -7, A, M) :- proper_name(M), candidate(A, M), backgrounded(A).

% Count 15 points against linking M to anything if a phrase or clause follows the head of M.
% Training: right in 6.6% of 470 pairs, against 31% of all on this card.
vote(fiction_deep_name_has_tail, -15, M) :- proper_name(M), has_tail(M).

% Count 23 points against linking M to anything if M has a possessor, which by itself can say which one is
% meant.
% Training: right in 6.9% of 274 pairs, against 31% of all on this card.
vote(fiction_deep_name_possessed, -23, M) :- proper_name(M), possessed(M).

% --- Definite phrases

% Count 4 points for linking M to anything if M is a definite description.
% Training: 47,432 pairs, 3,832 right. Tuned for CoNLL F1.
vote(fiction_deep_definite_threshold, 4, M) :- definite(M).

% Count 7 points for linking M to A if A and M are the same words.
% Training: right in 81% of 1,180 pairs, against 8.1% of all on this card.
vote(fiction_deep_definite_same_text, 7, A, M) :- definite(M), same_text(A, M).

% Count 4 points for linking M to A if A is a phrase that the document uses three times or more for something
% known.
% Training: right in 19% of 7,357 pairs, against 8.1% of all on this card.
vote(fiction_deep_definite_to_recurs, 4, A, M) :- definite(M), candidate(A, M), recurs(A).

% Count 4 points against linking M to A if A is the object of a preposition.
% Training: right in 7.9% of 14,181 pairs, against 8.1% of all on this card.
vote(fiction_deep_definite_to_oblique, -4, A, M) :- definite(M), candidate(A, M), oblique(A).

% Count 8 points against linking M to anything if the encoder gives at most 12 points for M being a mention.
% Training: right in 2.2% of 8,798 pairs, against 8.1% of all on this card.
vote(fiction_deep_definite_likely_mention_max_12, -8, M) :- definite(M), likely_mention(M, N), N <= 12.

% Count 8 points against linking M to A if the encoder puts A more than 12 points behind its favourite
% antecedent for M.
% Training: right in 4.4% of 39,280 pairs, against 8.1% of all on this card.
vote(fiction_deep_definite_behind_best_fit_over_12, -8, A, M) :-
    definite(M),
    behind_best_fit(A, M, N),
    N > 12.

% Count 9 points against linking M to A if the encoder gives more than 12 points against A being the
% antecedent of M.
% Training: right in 2.2% of 41,423 pairs, against 8.1% of all on this card.
vote(fiction_deep_definite_contexts_clash_over_12, -9, A, M) :- definite(M), contexts_clash(A, M, N), N > 12.

% Count 10 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 0.5% of 27,789 pairs, against 8.1% of all on this card.
vote(fiction_deep_definite_clash, -10, A, M) :- definite(M), clash(A, M).

% --- Other noun phrases

% Count 5 points against linking M to anything if M is indefinite.
% Training: 8,455 pairs, 640 right. Tuned for CoNLL F1.
vote(fiction_deep_noun_threshold, -5, M) :- indefinite(M).

% Count 10 points for linking M to A if M repeats the head of A within three sentences, and adds nothing.
% Training: right in 32% of 190 pairs, against 7.6% of all on this card.
vote(fiction_deep_noun_repeats_nearby, 10, A, M) :- indefinite(M), repeats_nearby(A, M).

% --- The confidence of links
% Fitted on 77 documents with 6,843 pronouns, graded by out-of-fold probes. Seed: 0.
% Each piece of a link's evidence counts the points in its row: first for "he", "she", "it" and "they", then
% for any other mention. A total of 0 is even odds that the link is right, and 100 more make the odds e times
% as good. No link depends on these.

confidence_points(base, 4, -24).              % every link
confidence_points(he_or_she, 27, 0).          % the mention is "he" or "she"
confidence_points(it, -34, 0).                % the mention is "it"
confidence_points(i, 0, -47).                 % the mention is "I"
confidence_points(we_or_you, 0, -9).          % the mention is "we" or "you"
confidence_points(proper_name, 0, -8).        % the mention is a name
confidence_points(by_rule, -19, 57).          % a link rule made it, and not votes
confidence_points(figure, 5, 23).             % times the log odds that this rule claims
confidence_points(more_rules, 39, 0).         % for each doubling of the link rules that agree
confidence_points(backing, 57, 48).           % for each 10 points of the votes on a rule's link
confidence_points(opposition, -40, -19).      % for each 10 points of the votes for another entity than the rule's
confidence_points(share, 38, 7).              % times the log odds of its entity's share of the votes
confidence_points(points, 22, 39).            % for each 10 points of its votes
confidence_points(margin, 0, 12).             % for each 10 points, up to 40, of its lead over other entities
confidence_points(allies, 6, 28).             % for each doubling of the entity's mentions that it could have taken
confidence_points(rivals, -12, -29).          % for each doubling of the pronoun's uses for others nearby
confidence_points(distance, 0, -5).           % for each doubling of the sentences that it spans
confidence_points(forward, -26, 68).          % the antecedent comes later
confidence_points(other_turn, -23, -13).      % its ends are in different turns of speech
confidence_points(same_head, -10, -2).        % both ends have one head
confidence_points(same_name, 0, -5).          % both are names, and the words of one are among the other's
confidence_points(describes, -59, -55).       % either end is a predicate or an apposition, which only describes
confidence_points(to_pronoun, 1, 41).         % the antecedent is a pronoun
confidence_points(to_name, 16, 1).            % the antecedent is a name
confidence_points(to_people, 56, 0).          % "they" has a person or a group as its antecedent
confidence_points(subject_of_be, -55, 0).     % "it" is the subject of "be"

% --- For `calibrate` and `prune`: how it was learned, and from which documents

learned_with("--learner ranker --features deep --sampling all --adapt --candidates near --strategy best-first --max-rules 80 --prefix fiction_deep").
learned_from("00b1c40f 01020994 012a625f 01612c32 01a6433d 02a918b6 03cf160d 048968db 057314fd 06d0d2e9").
learned_from("08833c49 0a59aa1f 0a868808 0fb8855a 10535cf7 108b1d0f 10ea8dfc 14554c29 14a315a9 154741c6").
learned_from("157b67b8 1614b238 1bd10d1d 1d59bc52 1e0f6367 1eeddd78 1eef3aaa 1fc6d96b 1fe985e4 20083d9c").
learned_from("2083e7cf 20d4b544 20f34027 2121422f 22cd0ba3 23385109 25ed7a13 26a2f156 2703cb53 2743fff5").
learned_from("282f9787 29836fc8 29973a87 2a72ae82 2ab7b339 2c54e8bb 2c9a8079 2ecef781 2f8a7ded 3319a539").
learned_from("3371f0aa 35ef0e64 36046df7 3680951f 37d6608b 39449bd1 39d19a6d 39d75da7 3b40a165 3d118403").
learned_from("3d5e6dc0 3d6cff7d 3e806c26 3f51421d 40a58dcd 41f508f9 41fdee2d 4207bb02 42de8943 449d47ef").
learned_from("44c47960 4626285a 463fdb83 472b76ca 4b0ae7c8 4bb3916f 4bc90689 4dbc847c 50405414 5065934d").
learned_from("50da2b28 5182d615 51f16085 52ea188d 539fd709 5487393a 551af89f 556bd27c 560a2765 58e552c7").
learned_from("5a35bb1c 5ce700b9 6192b7ae 6262fbbe 628d8f21 641847a7 64da3d5d 65bf4b9c 6640f78c 667bac42").
learned_from("687041a9 6930ebfa 69786744 69d90343 6a01d815 6a785444 6ae823f8 6f5018b3 70bd4768 710d2b17").
learned_from("71a40d8c 72106376 74003ed2 759337c3 771f4d12 789458b0 78c11b2a 7900a12f 7a43de6d 7d6a59d6").
learned_from("7e87aff2 7fc96ed9 80ce2a27 81f2296b 823bbb19 8552e65e 859d590a 85cea980 870e4a7b 87c5d9f8").
learned_from("88b785c5 8996715c 89c94025 8bba39af 8be06f5e 91570209 92164515 930ab011 9467e239 9474ee9b").
learned_from("9592b1ec 95fc637c 9657871c 98c3f0f1 9b3ef720 9f0fea48 9f2f80b8 9f460e43 9fa7ebdf a0726231").
learned_from("a1d33e46 a26e33ce a2c00ffb a345cba3 a3f3c6b9 a81f2003 a920766d a9fceaa3 ab62415b ab62d5a6").
learned_from("ac2f24c4 ad48b29c ad58bd11 adcfe109 af56ba76 afd883e5 b04e0de3 b1367f38 b14af21c b1d914c9").
learned_from("b1ff424d b241d709 b25f438a b3710a18 b38e15a5 b424acfe b4ad1d44 b4c9f0e1 b6837bbf b6fe95c2").
learned_from("b7349b99 ba464d41 bc7ca937 bdbe4a03 bdfb3973 be4e6f30 bf16275b c07a7f63 c09c4630 c5db2ce2").
learned_from("c5f55819 c69edf50 c80501f0 c8dd8392 c91b6d29 c9fa8a6e cad788e5 cae6f755 cc7b108b cd451fdf").
learned_from("ce5af862 ce5db399 ce7007b6 d081093a d1713e82 d2246eb3 d284c160 d38e26a7 d422582f d4af5168").
learned_from("d604e004 d6b7a4fc d87e5713 d8ca245c d98ea6bd dae5b8fc db4a3b74 dba778e7 dcd952fd dd06b695").
learned_from("dd7262c1 ddd6a59a dedcfabf df08ea12 e0081be2 e029278f e0417a9d e07c679c e203d9d5 e261dc7c").
learned_from("e2f6ae6f e3366bd3 e3c4dc1e e3c6ae13 e40942d1 e662e58c e7c9d170 e8edb874 ef15b4a3 ef30e805").
learned_from("f3e0908e f451b126 f5556824 f5c5c719 f77ab774 f7a26a9d f9491e61 fa76f235 fa8d8bb7 facae70b").
learned_from("fb5cc8e7 feb24a65 ff3d6aa1 ffa54c25").
