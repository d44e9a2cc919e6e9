% coref-logic rules 1
% Corpus: litbank/train (77 documents)
% Options: --learner ranker --features deep --sampling all --adapt --candidates near --strategy best-first --max-rules 80 --prefix fiction_deep
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Base: descriptions.lp, forms.lp, names.lp, narrator.lp
% Encoder: FacebookAI/roberta-base
% Probes: fiction-deep.safetensors, SHA-256 6efb4d244561be1cf605dee2a1aab3075969fe811373c61610e7b9db2a58edcc
% Corpus for the probes alone: gum/train (177 documents), ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)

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

% Count 4 points against M being a mention.
% Training: 57,890 spans, 21,413 mentions.
mention_vote(fiction_deep_mention_any, -4, M) :- span(M).

% Count 15 points for M being a mention if the encoder gives more than 12 points for M being a mention and M
% is a form of "I", "we" or "you".
% Training: 4,860 spans, 4,836 mentions.
mention_vote(fiction_deep_mention_likely_mention_over_12_speech_pronoun, 15, M) :-
    likely_mention(M, N),
    N > 12,
    speech_pronoun(M).

% Count 13 points for M being a mention if M is a third-person pronoun and M is not a form of "she".
% Training: 6,828 spans, 4,964 mentions.
mention_vote(fiction_deep_mention_third_person_not_she, 13, M) :- third_person(M), not family(M, she).

% Count 12 points for M being a mention if M is in the category `quantity` and the head of M is a kind of
% "integer".
% Training: 170 spans, 71 mentions.
mention_vote(fiction_deep_mention_quantity_broader_integer, 12, M) :-
    category(M, quantity),
    broader(M, "integer").

% Count 10 points for M being a mention if the encoder gives at most 5 points for M being a mention and M is a
% part or a number of some people, as "one of the sailors" and "some of us" are.
% Training: 169 spans, 57 mentions.
mention_vote(fiction_deep_mention_likely_mention_max_5_part_of_people, 10, M) :-
    likely_mention(M, N),
    N <= 5,
    part_of_people(M).

% Count 9 points for M being a mention if the encoder gives at most 8 points for M being a mention and the
% encoder gives 0 points for the variant M having its phrase's right edges.
% Training: 4,782 spans, 104 mentions.
mention_vote(fiction_deep_mention_likely_mention_max_8_better_edges_max_0, 9, M) :-
    likely_mention(M, N),
    N <= 8,
    better_edges(M, N2),
    N2 <= 0.

% Count 8 points for M being a mention if somebody goes to, or is in, M; and nothing follows the head of M.
% Training: 666 spans, 323 mentions.
mention_vote(fiction_deep_mention_gone_to_not_has_tail, 8, M) :- gone_to(M), not has_tail(M).

% Count 7 points for M being a mention if the encoder gives more than 5 points against M being a mention and M
% is a person or an animal.
% Training: 2,068 spans, 100 mentions.
mention_vote(fiction_deep_mention_unlikely_mention_over_5_animate, 7, M) :-
    unlikely_mention(M, N),
    N > 5,
    animate(M).

% Count 7 points for M being a mention if the head of M is a kind of "instrumentality" and nothing follows the
% head of M.
% Training: 761 spans, 110 mentions.
mention_vote(fiction_deep_mention_broader_instrumentality_not_has_tail, 7, M) :-
    broader(M, "instrumentality"),
    not has_tail(M).

% Count 4 points for M being a mention if the encoder gives more than 8 points for M being a mention and M has
% the role of subject.
% Training: 8,772 spans, 8,469 mentions.
mention_vote(fiction_deep_mention_likely_mention_over_8_subject, 4, M) :-
    likely_mention(M, N),
    N > 8,
    role(M, subject).

% Count 4 points for M being a mention if M is plural and M is a person or an animal.
% Training: 2,406 spans, 1,462 mentions.
mention_vote(fiction_deep_mention_plural_animate, 4, M) :- number(M, plural), animate(M).

% Count 4 points for M being a mention if the encoder gives more than 8 points for M being a mention and M is
% not indefinite.
% Training: 18,665 spans, 17,641 mentions.
mention_vote(fiction_deep_mention_likely_mention_over_8_not_indefinite, 4, M) :-
    likely_mention(M, N),
    N > 8,
    not indefinite(M).

% Count 4 points against M being a mention if the encoder gives more than 20 points against M being a mention.
% Training: 28,603 spans, 176 mentions.
mention_vote(fiction_deep_mention_unlikely_mention_over_20, -4, M) :- unlikely_mention(M, N), N > 20.

% Count 5 points against M being a mention if M has no determiner and M is more than 2 words long.
% Training: 4,124 spans, 320 mentions.
mention_vote(fiction_deep_mention_determiner_none_length_over_2, -5, M) :-
    determiner(M, none),
    length(M, N),
    N > 2.

% Count 5 points against M being a mention if the encoder gives more than 8 points against M being a mention
% and M is not a form of "it".
% Training: 31,068 spans, 476 mentions.
mention_vote(fiction_deep_mention_unlikely_mention_over_8_not_it, -5, M) :-
    unlikely_mention(M, N),
    N > 8,
    not family(M, it).

% Count 7 points against M being a mention if M is "they", and the last plural before it is for things.
% Training: 513 spans, 321 mentions.
mention_vote(fiction_deep_mention_follows_things, -7, M) :- follows_things(M).

% Count 7 points against M being a mention if M has the edges `without tail` and M is indefinite.
% Training: 1,582 spans, 93 mentions.
mention_vote(fiction_deep_mention_edges_without_tail_indefinite, -7, M) :-
    edges(M, without_tail),
    indefinite(M).

% Count 8 points against M being a mention if M is a pronoun.
% Training: 14,299 spans, 11,913 mentions.
mention_vote(fiction_deep_mention_pronoun, -8, M) :- pronoun(M).

% Count 8 points against M being a mention if the parser labels M `org` and no comma or end of a sentence
% follows M.
% Training: 438 spans, 198 mentions.
mention_vote(fiction_deep_mention_entity_type_org_not_before_punctuation, -8, M) :-
    entity_type(M, org),
    not before_punctuation(M).

% Count 9 points against M being a mention if M has the edges `usual` and M is the subject of a verb of saying
% or thinking.
% Training: 1,408 spans, 1,195 mentions.
mention_vote(fiction_deep_mention_edges_usual_reports_speech, -9, M) :- edges(M, usual), reports_speech(M).

% Count 9 points against M being a mention if the encoder gives more than 12 points for M being a mention and
% M is more than 8 words long.
% Training: 398 spans, 189 mentions.
mention_vote(fiction_deep_mention_likely_mention_over_12_length_over_8, -9, M) :-
    likely_mention(M, N),
    N > 12,
    length(M, N2),
    N2 > 8.

% Count 9 points against M being a mention if the encoder gives at most 12 points for the variant M having its
% phrase's right edges and M has the edges `without clause`.
% Training: 1,779 spans, 87 mentions.
mention_vote(fiction_deep_mention_better_edges_max_12_edges_without_clause, -9, M) :-
    better_edges(M, N),
    N <= 12,
    edges(M, without_clause).

% Count 10 points against M being a mention if the encoder gives more than 12 points for M being a mention and
% the head of M is a form of "man".
% Training: 485 spans, 355 mentions.
mention_vote(fiction_deep_mention_likely_mention_over_12_man, -10, M) :-
    likely_mention(M, N),
    N > 12,
    lemma(M, "man").

% Count 10 points against M being a mention if M has a modifier and the head of M is a kind of "woman".
% Training: 206 spans, 110 mentions.
mention_vote(fiction_deep_mention_modified_broader_woman, -10, M) :- modified(M), broader(M, "woman").

% Count 10 points against M being a mention if the encoder gives more than 20 points for M being a mention and
% the head of M is a kind of "group".
% Training: 120 spans, 95 mentions.
mention_vote(fiction_deep_mention_likely_mention_over_20_broader_group, -10, M) :-
    likely_mention(M, N),
    N > 20,
    broader(M, "group").

% Count 12 points against M being a mention if the head of M is followed by a phrase of the kind `apposition`.
% Training: 927 spans, 29 mentions.
mention_vote(fiction_deep_mention_tail_apposition, -12, M) :- tail(M, apposition).

% Count 14 points against M being a mention if M is in the category `animal` and the head of M is not a form
% of "creature".
% Training: 418 spans, 24 mentions.
mention_vote(fiction_deep_mention_animal_not_creature, -14, M) :-
    category(M, animal),
    not lemma(M, "creature").

% Count 15 points against M being a mention if the encoder gives at most 20 points against M being a mention
% and M is a coordination.
% Training: 502 spans, 44 mentions.
mention_vote(fiction_deep_mention_unlikely_mention_max_20_coordination, -15, M) :-
    unlikely_mention(M, N),
    N <= 20,
    coordination(M).

% Count 20 points against M being a mention if M is a person's name and M has a determiner.
% Training: 99 spans, 35 mentions.
mention_vote(fiction_deep_mention_personal_name_not_determiner_none, -20, M) :-
    personal_name(M),
    not determiner(M, none).

% Count 21 points against M being a mention if M has the edges `usual` and M has the role of vocative.
% Training: 188 spans, 131 mentions.
mention_vote(fiction_deep_mention_edges_usual_vocative, -21, M) :- edges(M, usual), role(M, vocative).

% Count 34 points against M being a mention if M is a pronoun and a phrase or clause follows the head of M.
% Training: 29 spans, 0 mentions.
mention_vote(fiction_deep_mention_pronoun_has_tail, -34, M) :- pronoun(M), has_tail(M).

% --- Sure links

% Link M to A (confidence 90) if A and M are forms of the same pronoun, and M fits A, the subject of its
% clause or of the one above.
% Training: right for 91% of 82 mentions.
link(fiction_deep_sure_same_pronoun_fits_own_subject, 90, A, M) :- same_pronoun(A, M), fits_own_subject(A, M).

% Link M to A (confidence 97) if A and M are "I" from one speaker, and A and M are in the same turn of speech
% or both in narration.
% Training: right for 98% of 183 mentions.
link(fiction_deep_sure_same_speaker_i_same_turn, 97, A, M) :- same_speaker_i(A, M), same_turn(A, M).

% --- "I", "we" and "you"

% Count 4 points for linking M to anything if M is a form of "I", "we" or "you".
% Training: 4,833 pairs, 772 right. Tuned for CoNLL F1.
vote(fiction_deep_speech_threshold, 4, M) :- speech_pronoun(M).

% Count 11 points for linking M to A if the encoder gives more than 3 points for A being the antecedent of M.
% Training: right in 65% of 435 pairs, against 16% of all on this card.
vote(fiction_deep_speech_contexts_fit_over_3, 11, A, M) :- speech_pronoun(M), contexts_fit(A, M, N), N > 3.

% Count 11 points against linking M to A if one of A and M is "I", "we" or "you", and the other cannot be the
% same party.
% Training: right in 10% of 4,096 pairs, against 16% of all on this card.
vote(fiction_deep_speech_person_clash, -11, A, M) :- speech_pronoun(M), person_clash(A, M).

% --- "he" and "she"

% Count 6 points for linking M to anything if M is a form of "he" or "she".
% Training: 8,582 pairs, 3,930 right. Tuned for CoNLL F1.
vote(fiction_deep_he_threshold, 6, M) :- he_or_she(M).

% Count 7 points for linking M to A if A is at most 1 point less salient than the most salient phrase that M
% fits.
% Training: right in 74% of 1,101 pairs, against 46% of all on this card.
vote(fiction_deep_he_salience_gap_max_1, 7, A, M) :- he_or_she(M), salience_gap(A, M, N), N <= 1.

% Count 8 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 22% of 1,800 pairs, against 46% of all on this card.
vote(fiction_deep_he_crosses_quotation, -8, A, M) :- he_or_she(M), crosses_quotation(A, M).

% Count 11 points against linking M to A if nothing shows A to have the gender of M, while a phrase nearby
% that M fits has it.
% Training: right in 10% of 658 pairs, against 46% of all on this card.
vote(fiction_deep_he_less_sure_of_gender, -11, A, M) :- he_or_she(M), less_sure_of_gender(A, M).

% Count 12 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 17% of 203 pairs, against 46% of all on this card.
vote(fiction_deep_he_to_elaborate, -12, A, M) :- he_or_she(M), candidate(A, M), elaborate(A).

% Count 13 points against linking M to A if the encoder puts A more than 12 points behind its favourite
% antecedent for M.
% Training: right in 38% of 7,055 pairs, against 46% of all on this card.
vote(fiction_deep_he_behind_best_fit_over_12, -13, A, M) :- he_or_she(M), behind_best_fit(A, M, N), N > 12.

% Count 15 points against linking M to A if A and M are more than 80 phrases apart.
% Training: right in 27% of 565 pairs, against 46% of all on this card.
vote(fiction_deep_he_phrases_apart_over_80, -15, A, M) :- he_or_she(M), phrases_apart(A, M, N), N > 80.

% --- "it"

% Count 8 points for linking M to anything if M is a form of "it".
% Training: 1,310 pairs, 305 right. Tuned for CoNLL F1.
vote(fiction_deep_it_threshold, 8, M) :- family(M, it).

% Count 14 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 7.4% of 162 pairs, against 23% of all on this card.
vote(fiction_deep_it_to_backgrounded, -14, A, M) :- family(M, it), candidate(A, M), backgrounded(A).

% Count 15 points against linking M to A if A and M are more than 5 words apart.
% Training: right in 21% of 1,235 pairs, against 23% of all on this card.
vote(fiction_deep_it_words_apart_over_5, -15, A, M) :- family(M, it), words_apart(A, M, N), N > 5.

% --- "they"

% Count 4 points against linking M to anything if M is a form of "they".
% Training: 5,455 pairs, 1,352 right. Tuned for CoNLL F1.
vote(fiction_deep_they_threshold, -4, M) :- family(M, they).

% Count 11 points for linking M to A if the encoder puts A at most 3 points behind its favourite antecedent
% for M.
% Training: right in 67% of 810 pairs, against 25% of all on this card.
vote(fiction_deep_they_behind_best_fit_max_3, 11, A, M) :- family(M, they), behind_best_fit(A, M, N), N <= 3.

% Count 7 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 51% of 552 pairs, against 25% of all on this card.
vote(fiction_deep_they_nearest_parallel, 7, A, M) :- family(M, they), nearest_parallel(A, M).

% Count 9 points against linking M to A if A and M are more than 12 words apart.
% Training: right in 21% of 4,772 pairs, against 25% of all on this card.
vote(fiction_deep_they_words_apart_over_12, -9, A, M) :- family(M, they), words_apart(A, M, N), N > 12.

% Count 11 points against linking M to anything if the encoder gives at most 12 points for M being a mention.
% Training: right in 14% of 558 pairs, against 25% of all on this card.
vote(fiction_deep_they_likely_mention_max_12, -11, M) :- family(M, they), likely_mention(M, N), N <= 12.

% Count 14 points against linking M to A if A is a member of a coordination.
% Training: right in 2.7% of 410 pairs, against 25% of all on this card.
vote(fiction_deep_they_to_conjunct, -14, A, M) :- family(M, they), candidate(A, M), conjunct(A).

% Count 15 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 5.9% of 828 pairs, against 25% of all on this card.
vote(fiction_deep_they_to_backgrounded, -15, A, M) :- family(M, they), candidate(A, M), backgrounded(A).

% --- Names

% Count 8 points for linking M to anything if M is a name.
% Training: 12,162 pairs, 1,281 right. Tuned for CoNLL F1.
vote(fiction_deep_name_threshold, 8, M) :- proper_name(M).

% Count 10 points for linking M to A if A and M are the same words.
% Training: right in 84% of 766 pairs, against 11% of all on this card.
vote(fiction_deep_name_same_text, 10, A, M) :- proper_name(M), same_text(A, M).

% Count 8 points for linking M to anything if M has the head of the document's most used name.
% Training: right in 29% of 1,070 pairs, against 11% of all on this card.
vote(fiction_deep_name_main_name, 8, M) :- proper_name(M), main_name(M).

% Count 5 points against linking M to anything if the encoder gives at most 8 points for M referring back.
% Training: right in 3.5% of 8,125 pairs, against 11% of all on this card.
vote(fiction_deep_name_refers_back_max_8, -5, M) :- proper_name(M), refers_back(M, N), N <= 8.

% Count 6 points against linking M to A if the encoder gives at most 3 points for A being the antecedent of M.
% Training: right in 3.9% of 11,031 pairs, against 11% of all on this card.
vote(fiction_deep_name_contexts_fit_max_3, -6, A, M) :- proper_name(M), contexts_fit(A, M, N), N <= 3.

% Count 6 points against linking M to A if A lies inside a larger noun phrase.
% Training: right in 11% of 4,164 pairs, against 11% of all on this card.
vote(fiction_deep_name_to_embedded, -6, A, M) :- proper_name(M), candidate(A, M), embedded(A).

% Count 15 points against linking M to anything if M is only a part of a longer name.
% Training: right in 8.7% of 346 pairs, against 11% of all on this card.
vote(fiction_deep_name_inside_name, -15, M) :- proper_name(M), inside_name(M).

% --- Definite phrases

% Count 5 points for linking M to anything if M is a definite description.
% Training: 43,824 pairs, 3,512 right. Tuned for CoNLL F1.
vote(fiction_deep_definite_threshold, 5, M) :- definite(M).

% Count 6 points for linking M to A if A and M are the same words.
% Training: right in 80% of 1,061 pairs, against 8.0% of all on this card.
vote(fiction_deep_definite_same_text, 6, A, M) :- definite(M), same_text(A, M).

% Count 4 points against linking M to A if A and M are more than 8 sentences apart.
% Training: right in 33% of 2,891 pairs, against 8.0% of all on this card.
vote(fiction_deep_definite_sentences_apart_over_8, -4, A, M) :- definite(M), sentences_apart(A, M, N), N > 8.

% Count 5 points against linking M to A if the encoder puts A more than 1 point behind its favourite
% antecedent for M.
% Training: right in 5.8% of 40,008 pairs, against 8.0% of all on this card.
vote(fiction_deep_definite_behind_best_fit_over_1, -5, A, M) :- definite(M), behind_best_fit(A, M, N), N > 1.

% Count 5 points against linking M to anything if the encoder gives at most 2 points for M referring back.
% Training: right in 2.0% of 24,018 pairs, against 8.0% of all on this card.
vote(fiction_deep_definite_refers_back_max_2, -5, M) :- definite(M), refers_back(M, N), N <= 2.

% Count 5 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 3.2% of 5,106 pairs, against 8.0% of all on this card.
vote(fiction_deep_definite_to_backgrounded, -5, A, M) :- definite(M), candidate(A, M), backgrounded(A).

% Count 7 points against linking M to A if the encoder puts A more than 12 points behind its favourite
% antecedent for M.
% Training: right in 4.4% of 35,461 pairs, against 8.0% of all on this card.
vote(fiction_deep_definite_behind_best_fit_over_12, -7, A, M) :-
    definite(M),
    behind_best_fit(A, M, N),
    N > 12.

% Count 7 points against linking M to anything if M is long, joins several phrases or has a trailing one, as
% new things tend to be.
% Training: right in 2.4% of 3,030 pairs, against 8.0% of all on this card.
vote(fiction_deep_definite_elaborate, -7, M) :- definite(M), elaborate(M).

% Count 7 points against linking M to A if the encoder gives more than 20 points against A being the
% antecedent of M.
% Training: right in 1.4% of 35,909 pairs, against 8.0% of all on this card.
vote(fiction_deep_definite_contexts_clash_over_20, -7, A, M) :- definite(M), contexts_clash(A, M, N), N > 20.

% Count 12 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 0.8% of 26,570 pairs, against 8.0% of all on this card.
vote(fiction_deep_definite_implausible, -12, A, M) :- definite(M), implausible(A, M).

% --- Other noun phrases

% Count 9 points for linking M to anything if M is indefinite.
% Training: 7,339 pairs, 391 right. Tuned for CoNLL F1.
vote(fiction_deep_noun_threshold, 9, M) :- indefinite(M).

% Count 8 points against linking M to A if A and M are more than 8 sentences apart.
% Training: right in 5.9% of 1,456 pairs, against 5.3% of all on this card.
vote(fiction_deep_noun_sentences_apart_over_8, -8, A, M) :- indefinite(M), sentences_apart(A, M, N), N > 8.

% Count 9 points against linking M to A if the encoder puts A more than 1 point behind its favourite
% antecedent for M.
% Training: right in 4.4% of 5,192 pairs, against 5.3% of all on this card.
vote(fiction_deep_noun_behind_best_fit_over_1, -9, A, M) :- indefinite(M), behind_best_fit(A, M, N), N > 1.

% Count 10 points against linking M to anything if the encoder gives at most 5 points for M referring back.
% Training: right in 3.5% of 6,912 pairs, against 5.3% of all on this card.
vote(fiction_deep_noun_refers_back_max_5, -10, M) :- indefinite(M), refers_back(M, N), N <= 5.

% --- The confidence of resolved text
% Fitted on 77 documents with 6,843 pronouns, graded by out-of-fold probes. Seed: 0.
% A link's evidence gives the chance that it is right, and a name's evidence the chance that it is. Each
% counts the points in its row: first for "he", "she", "it" and "they", then for any other mention.
% A total of 0 is even odds, and 10 more make the odds e times as good. No link depends on these.
% Confidence: link.base             -3.8  -3.7  every link
% Confidence: link.he_or_she        +0.7  +0.0  the mention is "he" or "she"
% Confidence: link.it               -4.5  +0.0  the mention is "it"
% Confidence: link.i                +0.0  -4.8  the mention is "I"
% Confidence: link.we_or_you        +0.0  -8.4  the mention is "we" or "you"
% Confidence: link.proper_name      +0.0  -0.2  the mention is a name
% Confidence: link.by_rule         +12.8  +5.3  a link rule made it, and not votes
% Confidence: link.figure           +6.6  +9.0  times the log odds that this rule claims
% Confidence: link.share            +3.9  +2.1  times the log odds of its entity's share of the votes
% Confidence: link.points           +2.3  +3.5  for each 10 points of its votes
% Confidence: link.distance         -1.1  -0.8  for each doubling of the sentences that it spans
% Confidence: link.forward          +0.6  +5.0  the antecedent comes later
% Confidence: link.same_head        +0.1  +4.1  both ends have one head
% Confidence: link.same_name        +0.0  +0.8  both are names, and the words of one are among the other's
% Confidence: link.to_pronoun       +5.8  +3.5  the antecedent is a pronoun
% Confidence: link.to_name          +1.9  +1.1  the antecedent is a name
% Confidence: link.to_people        +5.4  +0.0  "they" has a person or a group as its antecedent
% Confidence: link.subject_of_be    -3.8  +0.0  "it" is the subject of "be"
% Confidence: name.base             -0.6  -4.4  every name
% Confidence: name.he_or_she        +0.7  +0.0  the mention is "he" or "she"
% Confidence: name.it               +1.9  +0.0  the mention is "it"
% Confidence: name.i                +0.0  -3.2  the mention is "I"
% Confidence: name.we_or_you        +0.0  -0.7  the mention is "we" or "you"
% Confidence: name.proper_name      +0.0  -4.8  the mention is a name
% Confidence: name.path             +9.7  +8.7  times the log odds that the links on the way lead to the name
% Confidence: name.steps            +1.5  +1.9  for each doubling of the links on the way
% Confidence: name.uses             +1.7  +1.8  for each doubling, up to 8, of the uses of the name
% Confidence: name.rivals           -2.2  -0.6  for each doubling of the pronoun's uses for others nearby
% Confidence: name.later            +0.0  -1.2  the name is first used after the mention
% Confidence: name.modifier         +0.0  -1.5  the name only ever modifies a noun

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 00b1c40f 01020994 012a625f 01612c32 01a6433d 02a918b6 03cf160d 048968db 057314fd 06d0d2e9 08833c49 0a59aa1f
% 0a868808 0fb8855a 10535cf7 108b1d0f 10ea8dfc 14554c29 14a315a9 154741c6 157b67b8 1614b238 1bd10d1d 1d59bc52
% 1e0f6367 1eeddd78 1eef3aaa 1fc6d96b 1fe985e4 20083d9c 2083e7cf 20d4b544 20f34027 2121422f 22cd0ba3 23385109
% 25ed7a13 26a2f156 2703cb53 2743fff5 282f9787 29836fc8 29973a87 2a72ae82 2ab7b339 2c54e8bb 2c9a8079 2ecef781
% 2f8a7ded 3319a539 3371f0aa 35ef0e64 36046df7 3680951f 37d6608b 39449bd1 39d19a6d 39d75da7 3b40a165 3d118403
% 3d5e6dc0 3d6cff7d 3e806c26 3f51421d 40a58dcd 41f508f9 41fdee2d 4207bb02 42de8943 449d47ef 44c47960 4626285a
% 463fdb83 472b76ca 4b0ae7c8 4bb3916f 4bc90689 4dbc847c 50405414 5065934d 50da2b28 5182d615 51f16085 52ea188d
% 539fd709 5487393a 551af89f 556bd27c 560a2765 58e552c7 5a35bb1c 5ce700b9 6192b7ae 6262fbbe 628d8f21 641847a7
% 64da3d5d 65bf4b9c 6640f78c 667bac42 687041a9 6930ebfa 69786744 69d90343 6a01d815 6a785444 6ae823f8 6f5018b3
% 70bd4768 710d2b17 71a40d8c 72106376 74003ed2 759337c3 771f4d12 789458b0 78c11b2a 7900a12f 7a43de6d 7d6a59d6
% 7e87aff2 7fc96ed9 80ce2a27 81f2296b 823bbb19 8552e65e 859d590a 85cea980 870e4a7b 87c5d9f8 88b785c5 8996715c
% 89c94025 8bba39af 8be06f5e 91570209 92164515 930ab011 9467e239 9474ee9b 9592b1ec 95fc637c 9657871c 98c3f0f1
% 9b3ef720 9f0fea48 9f2f80b8 9f460e43 9fa7ebdf a0726231 a1d33e46 a26e33ce a2c00ffb a345cba3 a3f3c6b9 a81f2003
% a920766d a9fceaa3 ab62415b ab62d5a6 ac2f24c4 ad48b29c ad58bd11 adcfe109 af56ba76 afd883e5 b04e0de3 b1367f38
% b14af21c b1d914c9 b1ff424d b241d709 b25f438a b3710a18 b38e15a5 b424acfe b4ad1d44 b4c9f0e1 b6837bbf b6fe95c2
% b7349b99 ba464d41 bc7ca937 bdbe4a03 bdfb3973 be4e6f30 bf16275b c07a7f63 c09c4630 c5db2ce2 c5f55819 c69edf50
% c80501f0 c8dd8392 c91b6d29 c9fa8a6e cad788e5 cae6f755 cc7b108b cd451fdf ce5af862 ce5db399 ce7007b6 d081093a
% d1713e82 d2246eb3 d284c160 d38e26a7 d422582f d4af5168 d604e004 d6b7a4fc d87e5713 d8ca245c d98ea6bd dae5b8fc
% db4a3b74 dba778e7 dcd952fd dd06b695 dd7262c1 ddd6a59a dedcfabf df08ea12 e0081be2 e029278f e0417a9d e07c679c
% e203d9d5 e261dc7c e2f6ae6f e3366bd3 e3c4dc1e e3c6ae13 e40942d1 e662e58c e7c9d170 e8edb874 ef15b4a3 ef30e805
% f3e0908e f451b126 f5556824 f5c5c719 f77ab774 f7a26a9d f9491e61 fa76f235 fa8d8bb7 facae70b fb5cc8e7 feb24a65
% ff3d6aa1 ffa54c25
