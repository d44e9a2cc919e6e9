% coref-logic rules 1
% Corpus: ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)
% Options: --learner ranker --features deep --sampling all --candidates near --strategy best-first --prefix deep
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Encoder: FacebookAI/roberta-base
% Probes: deep.safetensors, SHA-256 109f5b1a6eb73759d911509e15a5dadb95337e1b880df25f0d95d8b4ace8ef04
% Corpus for the probes alone: litbank/train (80 documents)

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.

% --- The encoder's grades

% Count the encoder's points for the variant having its phrase's right edges.
mention_vote(deep_encoder_edges, N, M) :- better_edges(M, N).

% Count 80% of the encoder's points for A being the antecedent of M.
vote(deep_encoder_fit, W, A, M) :- contexts_fit(A, M, N), W = N * 80 / 100.

% --- Which spans are mentions

% Count 1 point against M being a mention if M is a phrase with other than its usual edges.
% Training: 2,445 spans, 540 mentions.
mention_vote(deep_mention_variant, -1, M) :- variant(M).

% Count 24 points for M being a mention if M has the edges `with next phrase` and the words of the variant M
% are a whole phrase elsewhere in the document.
% Training: 8 spans, 7 mentions.
mention_vote(deep_mention_edges_with_next_phrase_usual_elsewhere, 24, M) :-
    edges(M, with_next_phrase),
    usual_elsewhere(M).

% Count 18 points for M being a mention if the encoder gives more than 12 points for M being a mention and M
% has the edges `without tail`.
% Training: 27 spans, 27 mentions.
mention_vote(deep_mention_likely_mention_over_12_edges_without_tail, 18, M) :-
    likely_mention(M, N),
    N > 12,
    edges(M, without_tail).

% Count 17 points for M being a mention if M has the edges `without apposition` and M is a name with a year,
% as in a reference to a publication.
% Training: 29 spans, 25 mentions.
mention_vote(deep_mention_edges_without_apposition_citation, 17, M) :-
    edges(M, without_apposition),
    citation(M).

% Count 9 points for M being a mention if M has the edges `without tail` and M is more than 5 words longer or
% shorter than the usual extent of its phrase.
% Training: 146 spans, 71 mentions.
mention_vote(deep_mention_edges_without_tail_words_changed_over_5, 9, M) :-
    edges(M, without_tail),
    words_changed(M, N),
    N > 5.

% Count 9 points for M being a mention if M has the edges `without apposition` and the usual extent of the
% variant M suggests a faulty parse, and M does not.
% Training: 68 spans, 44 mentions.
mention_vote(deep_mention_edges_without_apposition_usual_is_doubtful, 9, M) :-
    edges(M, without_apposition),
    usual_is_doubtful(M).

% Count 7 points for M being a mention if M has the edges `without clause` and the variant M is a name or a
% phrase already used, which needs no more words to pick it out.
% Training: 114 spans, 55 mentions.
mention_vote(deep_mention_edges_without_clause_needless_tail, 7, M) :-
    edges(M, without_clause),
    needless_tail(M).

% Count 9 points against M being a mention if M has the edges `with next phrase` and the usual extent of the
% variant M comes again word for word.
% Training: 416 spans, 25 mentions.
mention_vote(deep_mention_edges_with_next_phrase_usual_is_repeated, -9, M) :-
    edges(M, with_next_phrase),
    usual_is_repeated(M).

% Count 10 points against M being a mention if M has the edges `without tail` and M has the role of subject.
% Training: 108 spans, 16 mentions.
mention_vote(deep_mention_edges_without_tail_subject, -10, M) :- edges(M, without_tail), role(M, subject).

% --- Sure links

% Link M to A (confidence 92) if M is the first phrase of its sentence, and its main subject; and A and M are
% "I" from one speaker.
% Training: right for 93% of 314 mentions.
link(deep_sure_opens_sentence_same_speaker_i, 92, A, M) :- opens_sentence(M), same_speaker_i(A, M).

% Link M to A (confidence 94) if A and M are in the same category, A and M are forms of the same pronoun, and
% M fits A, the subject of its clause or of the one above.
% Training: right for 95% of 177 mentions.
link(deep_sure_same_category_same_pronoun_fits_own_subject, 94, A, M) :-
    same_category(A, M),
    same_pronoun(A, M),
    fits_own_subject(A, M).

% Link M to A (confidence 93) if M is in a phrase or clause that leads up to the main subject A and A is the
% subject of the clause that holds M.
% Training: right for 94% of 187 mentions.
link(deep_sure_awaited_local_subject, 93, A, M) :- awaited(A, M), local_subject(A, M).

% --- "I", "we" and "you"

% Count 4 points for linking M to anything if M is a form of "I", "we" or "you".
% Training: 40,156 pairs, 4,998 right. Tuned for CoNLL F1.
vote(deep_speech_threshold, 4, M) :- speech_pronoun(M).

% Count 15 points for linking M to A if one of A and M is "I", "we" or "you", and the other says who that is.
% Training: right in 50% of 443 pairs, against 12% of all on this card.
vote(deep_speech_names_party, 15, A, M) :- speech_pronoun(M), names_party(A, M).

% Count 11 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 61% of 490 pairs, against 12% of all on this card.
vote(deep_speech_parallel_verb, 11, A, M) :- speech_pronoun(M), parallel_verb(A, M).

% Count 8 points for linking M to A if A is the latest pronoun for the same party as M.
% Training: right in 70% of 1,469 pairs, against 12% of all on this card.
vote(deep_speech_latest_same_party, 8, A, M) :- speech_pronoun(M), latest_same_party(A, M).

% Count 8 points for linking M to A if A and M are at most 12 sentences apart.
% Training: right in 10% of 37,054 pairs, against 12% of all on this card.
vote(deep_speech_sentences_apart_max_12, 8, A, M) :- speech_pronoun(M), sentences_apart(A, M, N), N <= 12.

% Count 6 points for linking M to A if the encoder gives more than 20 points for A being the antecedent of M.
% Training: right in 87% of 1,564 pairs, against 12% of all on this card.
vote(deep_speech_contexts_fit_over_20, 6, A, M) :- speech_pronoun(M), contexts_fit(A, M, N), N > 20.

% Count 5 points for linking M to A if A and M are at most 40 words apart.
% Training: right in 5.4% of 20,956 pairs, against 12% of all on this card.
vote(deep_speech_words_apart_max_40, 5, A, M) :- speech_pronoun(M), words_apart(A, M, N), N <= 40.

% Count 4 points for linking M to A if the encoder gives at most 1 point against A being the antecedent of M.
% Training: right in 67% of 5,196 pairs, against 12% of all on this card.
vote(deep_speech_contexts_clash_max_1, 4, A, M) :- speech_pronoun(M), contexts_clash(A, M, N), N <= 1.

% Count 7 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 0.6% of 10,152 pairs, against 12% of all on this card.
vote(deep_speech_to_unique_head, -7, A, M) :- speech_pronoun(M), candidate(A, M), unique_head(A).

% Count 13 points against linking M to A if A and M are more than 500 words apart.
% Training: right in 42% of 478 pairs, against 12% of all on this card.
vote(deep_speech_words_apart_over_500, -13, A, M) :- speech_pronoun(M), words_apart(A, M, N), N > 500.

% Count 15 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 3.1% of 34,337 pairs, against 12% of all on this card.
vote(deep_speech_clash, -15, A, M) :- speech_pronoun(M), clash(A, M).

% Count 15 points against linking M to anything if M only describes or modifies, and picks out nothing in
% particular.
% Training: right in 4.6% of 777 pairs, against 12% of all on this card.
vote(deep_speech_backgrounded, -15, M) :- speech_pronoun(M), backgrounded(M).

% --- "he" and "she"

% Count 8 points for linking M to anything if M is a form of "he" or "she".
% Training: 26,002 pairs, 8,856 right. Tuned for CoNLL F1.
vote(deep_he_threshold, 8, M) :- he_or_she(M).

% Count 12 points for linking M to A if the encoder puts A at most 3 points behind its favourite antecedent
% for M.
% Training: right in 86% of 2,839 pairs, against 34% of all on this card.
vote(deep_he_behind_best_fit_max_3, 12, A, M) :- he_or_she(M), behind_best_fit(A, M, N), N <= 3.

% Count 11 points for linking M to A if M is the possessor in a phrase that is joined to A.
% Training: right in 65% of 66 pairs, against 34% of all on this card.
vote(deep_he_earlier_conjunct, 11, A, M) :- he_or_she(M), earlier_conjunct(A, M).

% Count 5 points for linking M to A if A has the head of the document's most used name.
% Training: right in 49% of 4,855 pairs, against 34% of all on this card.
vote(deep_he_to_main_name, 5, A, M) :- he_or_she(M), candidate(A, M), main_name(A).

% Count 3 points against linking M to A if the encoder gives at most 20 points for A being the antecedent of
% M.
% Training: right in 19% of 18,330 pairs, against 34% of all on this card.
vote(deep_he_contexts_fit_max_20, -3, A, M) :- he_or_she(M), contexts_fit(A, M, N), N <= 20.

% Count 5 points against linking M to A if the encoder gives at most 40 points for A being the antecedent of
% M.
% Training: right in 26% of 22,049 pairs, against 34% of all on this card.
vote(deep_he_contexts_fit_max_40, -5, A, M) :- he_or_she(M), contexts_fit(A, M, N), N <= 40.

% Count 6 points against linking M to anything if the encoder gives at most 20 points for M referring back.
% Training: right in 20% of 2,031 pairs, against 34% of all on this card.
vote(deep_he_refers_back_max_20, -6, M) :- he_or_she(M), refers_back(M, N), N <= 20.

% Count 9 points against linking M to A if A is a member of a coordination.
% Training: right in 11% of 2,405 pairs, against 34% of all on this card.
vote(deep_he_to_conjunct, -9, A, M) :- he_or_she(M), candidate(A, M), conjunct(A).

% --- "it"

% Count 4 points for linking M to anything if M is a form of "it".
% Training: 40,401 pairs, 2,872 right. Tuned for CoNLL F1.
vote(deep_it_threshold, 4, M) :- family(M, it).

% Count 7 points for linking M to A if the encoder gives more than 12 points for A being the antecedent of M.
% Training: right in 71% of 1,484 pairs, against 7.1% of all on this card.
vote(deep_it_contexts_fit_over_12, 7, A, M) :- family(M, it), contexts_fit(A, M, N), N > 12.

% Count 4 points for linking M to A if A is a subject or a possessor, as the phrases that a text is about tend
% to be.
% Training: right in 17% of 9,136 pairs, against 7.1% of all on this card.
vote(deep_it_to_central, 4, A, M) :- family(M, it), candidate(A, M), central(A).

% Count 4 points for linking M to A if A and M are the same words.
% Training: right in 21% of 5,375 pairs, against 7.1% of all on this card.
vote(deep_it_same_text, 4, A, M) :- family(M, it), same_text(A, M).

% Count 5 points against linking M to A if A and M are more than 2 phrases apart.
% Training: right in 6.1% of 38,304 pairs, against 7.1% of all on this card.
vote(deep_it_phrases_apart_over_2, -5, A, M) :- family(M, it), phrases_apart(A, M, N), N > 2.

% Count 5 points against linking M to A if A lies inside a larger noun phrase.
% Training: right in 5.1% of 7,579 pairs, against 7.1% of all on this card.
vote(deep_it_to_embedded, -5, A, M) :- family(M, it), candidate(A, M), embedded(A).

% Count 6 points against linking M to A if the encoder puts A at least 1 point behind its favourite antecedent
% for M.
% Training: right in 4.8% of 38,613 pairs, against 7.1% of all on this card.
vote(deep_it_behind_best_fit_over_0, -6, A, M) :- family(M, it), behind_best_fit(A, M, N), N > 0.

% Count 6 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 1.5% of 12,280 pairs, against 7.1% of all on this card.
vote(deep_it_to_backgrounded, -6, A, M) :- family(M, it), candidate(A, M), backgrounded(A).

% Count 8 points against linking M to A if the encoder puts A more than 40 points behind its favourite
% antecedent for M.
% Training: right in 2.7% of 30,915 pairs, against 7.1% of all on this card.
vote(deep_it_behind_best_fit_over_40, -8, A, M) :- family(M, it), behind_best_fit(A, M, N), N > 40.

% Count 10 points against linking M to A if A is a member of a coordination.
% Training: right in 1.2% of 2,647 pairs, against 7.1% of all on this card.
vote(deep_it_to_conjunct, -10, A, M) :- family(M, it), candidate(A, M), conjunct(A).

% Count 14 points against linking M to A if binding or nesting rules A out for M.
% Training: right in 0.9% of 776 pairs, against 7.1% of all on this card.
vote(deep_it_ruled_out, -14, A, M) :- family(M, it), ruled_out(A, M).

% Count 17 points against linking M to A if one of A and M lies within the other.
% Training: right in 0.0% of 237 pairs, against 7.1% of all on this card.
vote(deep_it_overlap, -17, A, M) :- family(M, it), overlap(A, M).

% --- "they"

% Count 1 point for linking M to anything if M is a form of "they".
% Training: 20,140 pairs, 2,183 right. Tuned for CoNLL F1.
vote(deep_they_threshold, 1, M) :- family(M, they).

% Count 9 points for linking M to A if the encoder gives more than 20 points for A being the antecedent of M.
% Training: right in 87% of 1,063 pairs, against 11% of all on this card.
vote(deep_they_contexts_fit_over_20, 9, A, M) :- family(M, they), contexts_fit(A, M, N), N > 20.

% Count 8 points for linking M to A if the encoder puts A at most 2 points behind its favourite antecedent for
% M.
% Training: right in 70% of 1,243 pairs, against 11% of all on this card.
vote(deep_they_behind_best_fit_max_2, 8, A, M) :- family(M, they), behind_best_fit(A, M, N), N <= 2.

% Count 6 points against linking M to A if the encoder gives 0 points for A being the antecedent of M.
% Training: right in 4.1% of 18,010 pairs, against 11% of all on this card.
vote(deep_they_contexts_fit_max_0, -6, A, M) :- family(M, they), contexts_fit(A, M, N), N <= 0.

% Count 12 points against linking M to A if binding or nesting rules A out for M.
% Training: right in 2.0% of 410 pairs, against 11% of all on this card.
vote(deep_they_ruled_out, -12, A, M) :- family(M, they), ruled_out(A, M).

% Count 19 points against linking M to A if one of A and M lies within the other.
% Training: right in 1.3% of 228 pairs, against 11% of all on this card.
vote(deep_they_overlap, -19, A, M) :- family(M, they), overlap(A, M).

% --- "this" and "that"

% Count 2 points for linking M to anything if M is "this", "that", "these" or "those" by itself.
% Training: 38,076 pairs, 950 right. Tuned for CoNLL F1.
vote(deep_this_threshold, 2, M) :- demonstrative_pronoun(M).

% Count 7 points for linking M to A if of all that M fits in its sentence and the one before, A is the only
% one.
% Training: right in 32% of 234 pairs, against 2.5% of all on this card.
vote(deep_this_only_fit, 7, A, M) :- demonstrative_pronoun(M), only_fit(A, M).

% Count 6 points for linking M to A if M is "this" or "that", alone or with a noun such as "idea", and A the
% latest main verb.
% Training: right in 9.1% of 972 pairs, against 2.5% of all on this card.
vote(deep_this_sums_up, 6, A, M) :- demonstrative_pronoun(M), sums_up(A, M).

% Count 5 points for linking M to A if A is at most 3 points less salient than the most salient phrase that M
% fits.
% Training: right in 16% of 1,792 pairs, against 2.5% of all on this card.
vote(deep_this_salience_gap_max_3, 5, A, M) :- demonstrative_pronoun(M), salience_gap(A, M, N), N <= 3.

% Count 5 points for linking M to A if A is the first phrase of its sentence, and its main subject.
% Training: right in 4.3% of 4,626 pairs, against 2.5% of all on this card.
vote(deep_this_to_opens_sentence, 5, A, M) :- demonstrative_pronoun(M), candidate(A, M), opens_sentence(A).

% Count 4 points against linking M to A if the encoder puts A more than 20 points behind its favourite
% antecedent for M.
% Training: right in 1.0% of 33,687 pairs, against 2.5% of all on this card.
vote(deep_this_behind_best_fit_over_20, -4, A, M) :-
    demonstrative_pronoun(M),
    behind_best_fit(A, M, N),
    N > 20.

% Count 5 points against linking M to A if the encoder gives 0 points for A being the antecedent of M.
% Training: right in 1.7% of 37,283 pairs, against 2.5% of all on this card.
vote(deep_this_contexts_fit_max_0, -5, A, M) :- demonstrative_pronoun(M), contexts_fit(A, M, N), N <= 0.

% Count 5 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 0.8% of 8,724 pairs, against 2.5% of all on this card.
vote(deep_this_to_backgrounded, -5, A, M) :- demonstrative_pronoun(M), candidate(A, M), backgrounded(A).

% Count 8 points against linking M to A if A and M are more than 5 sentences apart.
% Training: right in 1.0% of 10,971 pairs, against 2.5% of all on this card.
vote(deep_this_sentences_apart_over_5, -8, A, M) :- demonstrative_pronoun(M), sentences_apart(A, M, N), N > 5.

% --- Names

% Count 1 point for linking M to anything if M is a name.
% Training: 114,599 pairs, 3,756 right. Tuned for CoNLL F1.
vote(deep_name_threshold, 1, M) :- proper_name(M).

% Count 22 points for linking M to A if one of A and M is the acronym of the other.
% Training: right in 57% of 203 pairs, against 3.3% of all on this card.
vote(deep_name_abbreviates, 22, A, M) :- proper_name(M), abbreviates(A, M).

% Count 17 points for linking M to A if a verb such as "call" or "make" says that A is M.
% Training: right in 31% of 39 pairs, against 3.3% of all on this card.
vote(deep_name_named_as, 17, A, M) :- proper_name(M), named_as(A, M).

% Count 9 points for linking M to A if A and M are the same words.
% Training: right in 53% of 4,032 pairs, against 3.3% of all on this card.
vote(deep_name_same_text, 9, A, M) :- proper_name(M), same_text(A, M).

% Count 7 points for linking M to A if A is the latest whole name of which the whole name M is a form.
% Training: right in 58% of 1,785 pairs, against 3.3% of all on this card.
vote(deep_name_repeats_name, 7, A, M) :- proper_name(M), repeats_name(A, M).

% Count 5 points for linking M to A if A and M are at most 2 phrases apart.
% Training: right in 1.1% of 14,296 pairs, against 3.3% of all on this card.
vote(deep_name_phrases_apart_max_2, 5, A, M) :- proper_name(M), phrases_apart(A, M, N), N <= 2.

% Count 3 points for linking M to A if A is a person, an animal or a body of people.
% Training: right in 4.5% of 40,258 pairs, against 3.3% of all on this card.
vote(deep_name_to_agent, 3, A, M) :- proper_name(M), candidate(A, M), agent(A).

% Count 3 points for linking M to A if A and M have the same gender.
% Training: right in 9.4% of 21,773 pairs, against 3.3% of all on this card.
vote(deep_name_genders_agree, 3, A, M) :- proper_name(M), genders_agree(A, M).

% Count 3 points against linking M to anything if the encoder gives 0 points for M being a mention.
% Training: right in 0.7% of 79,657 pairs, against 3.3% of all on this card.
vote(deep_name_likely_mention_max_0, -3, M) :- proper_name(M), likely_mention(M, N), N <= 0.

% Count 4 points against linking M to A if A and M are more than 80 words apart.
% Training: right in 20% of 10,352 pairs, against 3.3% of all on this card.
vote(deep_name_words_apart_over_80, -4, A, M) :- proper_name(M), words_apart(A, M, N), N > 80.

% Count 5 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 0.3% of 36,016 pairs, against 3.3% of all on this card.
vote(deep_name_to_unique_head, -5, A, M) :- proper_name(M), candidate(A, M), unique_head(A).

% Count 6 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 0.5% of 18,098 pairs, against 3.3% of all on this card.
vote(deep_name_to_elaborate, -6, A, M) :- proper_name(M), candidate(A, M), elaborate(A).

% Count 6 points against linking M to anything if M only describes or modifies, and picks out nothing in
% particular.
% Training: right in 1.9% of 47,407 pairs, against 3.3% of all on this card.
vote(deep_name_backgrounded, -6, M) :- proper_name(M), backgrounded(M).

% Count 7 points against linking M to A if the encoder puts A more than 5 points behind its favourite
% antecedent for M.
% Training: right in 1.9% of 100,073 pairs, against 3.3% of all on this card.
vote(deep_name_behind_best_fit_over_5, -7, A, M) :- proper_name(M), behind_best_fit(A, M, N), N > 5.

% Count 7 points against linking M to A if A says what something is, and does not refer to it.
% Training: right in 0.9% of 10,806 pairs, against 3.3% of all on this card.
vote(deep_name_to_predicative, -7, A, M) :- proper_name(M), candidate(A, M), predicative(A).

% Count 12 points against linking M to anything if M is long, joins several phrases or has a trailing one, as
% new things tend to be.
% Training: right in 0.6% of 8,703 pairs, against 3.3% of all on this card.
vote(deep_name_elaborate, -12, M) :- proper_name(M), elaborate(M).

% Count 16 points against linking M to A if one of A and M lies within the other.
% Training: right in 0.0% of 7,364 pairs, against 3.3% of all on this card.
vote(deep_name_overlap, -16, A, M) :- proper_name(M), overlap(A, M).

% --- Definite phrases

% Count 3 points for linking M to anything if M is a definite description.
% Training: 320,743 pairs, 4,557 right. Tuned for CoNLL F1.
vote(deep_definite_threshold, 3, M) :- definite(M).

% Count 8 points for linking M to A if the definite M takes up the latest phrase with its head, and adds
% nothing.
% Training: right in 52% of 2,731 pairs, against 1.4% of all on this card.
vote(deep_definite_takes_up, 8, A, M) :- definite(M), takes_up(A, M).

% Count 8 points for linking M to A if M says A again in other words: by its kind, by one of its words, or as
% the noun for its verb.
% Training: right in 8.3% of 2,402 pairs, against 1.4% of all on this card.
vote(deep_definite_paraphrases, 8, A, M) :- definite(M), paraphrases(A, M).

% Count 6 points for linking M to A if A and M are at most 3 words apart.
% Training: right in 1.3% of 10,551 pairs, against 1.4% of all on this card.
vote(deep_definite_words_apart_max_3, 6, A, M) :- definite(M), words_apart(A, M, N), N <= 3.

% Count 5 points for linking M to A if A and M are the same words.
% Training: right in 66% of 1,937 pairs, against 1.4% of all on this card.
vote(deep_definite_same_text, 5, A, M) :- definite(M), same_text(A, M).

% Count 5 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 38% of 3,950 pairs, against 1.4% of all on this card.
vote(deep_definite_latest_same_head, 5, A, M) :- definite(M), latest_same_head(A, M).

% Count 3 points for linking M to A if A and M have a modifier in common.
% Training: right in 11% of 3,940 pairs, against 1.4% of all on this card.
vote(deep_definite_shares_modifier, 3, A, M) :- definite(M), shares_modifier(A, M).

% Count 3 points against linking M to anything if M has a possessor, which by itself can say which one is
% meant.
% Training: right in 0.7% of 76,651 pairs, against 1.4% of all on this card.
vote(deep_definite_possessed, -3, M) :- definite(M), possessed(M).

% Count 3 points against linking M to A if A and M are more than 2 sentences apart.
% Training: right in 1.7% of 140,979 pairs, against 1.4% of all on this card.
vote(deep_definite_sentences_apart_over_2, -3, A, M) :- definite(M), sentences_apart(A, M, N), N > 2.

% Count 4 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 0.4% of 105,661 pairs, against 1.4% of all on this card.
vote(deep_definite_to_backgrounded, -4, A, M) :- definite(M), candidate(A, M), backgrounded(A).

% Count 5 points against linking M to anything if the encoder gives 0 points for M being a mention.
% Training: right in 0.3% of 225,897 pairs, against 1.4% of all on this card.
vote(deep_definite_likely_mention_max_0, -5, M) :- definite(M), likely_mention(M, N), N <= 0.

% Count 5 points against linking M to anything if M is long, joins several phrases or has a trailing one, as
% new things tend to be.
% Training: right in 0.2% of 65,968 pairs, against 1.4% of all on this card.
vote(deep_definite_elaborate, -5, M) :- definite(M), elaborate(M).

% Count 5 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.2% of 66,209 pairs, against 1.4% of all on this card.
vote(deep_definite_animacy_clash, -5, A, M) :- definite(M), animacy_clash(A, M).

% Count 6 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 0.7% of 44,675 pairs, against 1.4% of all on this card.
vote(deep_definite_to_elaborate, -6, A, M) :- definite(M), candidate(A, M), elaborate(A).

% Count 6 points against linking M to A if A and M are more than 20 sentences apart.
% Training: right in 13% of 2,276 pairs, against 1.4% of all on this card.
vote(deep_definite_sentences_apart_over_20, -6, A, M) :- definite(M), sentences_apart(A, M, N), N > 20.

% Count 6 points against linking M to anything if M says what something is, and does not refer to it.
% Training: right in 0.2% of 17,477 pairs, against 1.4% of all on this card.
vote(deep_definite_predicative, -6, M) :- definite(M), predicative(M).

% Count 7 points against linking M to A if the encoder puts A more than 8 points behind its favourite
% antecedent for M.
% Training: right in 0.7% of 298,373 pairs, against 1.4% of all on this card.
vote(deep_definite_behind_best_fit_over_8, -7, A, M) :- definite(M), behind_best_fit(A, M, N), N > 8.

% Count 17 points against linking M to A if one of A and M lies within the other.
% Training: right in 0.0% of 4,491 pairs, against 1.4% of all on this card.
vote(deep_definite_overlap, -17, A, M) :- definite(M), overlap(A, M).

% --- Other noun phrases

% Count 5 points against linking M to anything if M is indefinite.
% Training: 83,256 pairs, 211 right. Tuned for CoNLL F1.
vote(deep_noun_threshold, -5, M) :- indefinite(M).

% Count 21 points for linking M to anything if M is possessive.
% Training: right in 7.7% of 379 pairs, against 0.3% of all on this card.
vote(deep_noun_possessive, 21, M) :- indefinite(M), possessive(M).

% Count 20 points for linking M to A if A and M range over the same things.
% Training: right in 14% of 220 pairs, against 0.3% of all on this card.
vote(deep_noun_repeats_quantified, 20, A, M) :- indefinite(M), repeats_quantified(A, M).

% Count 15 points for linking M to anything if M starts with "both" or "such", and so speaks of things already
% known.
% Training: right in 4.3% of 347 pairs, against 0.3% of all on this card.
vote(deep_noun_presupposing, 15, M) :- indefinite(M), presupposing(M).

% Count 15 points for linking M to A if a verb such as "call" or "make" says that A is M.
% Training: right in 7.9% of 76 pairs, against 0.3% of all on this card.
vote(deep_noun_named_as, 15, A, M) :- indefinite(M), named_as(A, M).

% Count 7 points for linking M to A if A is a third-person pronoun.
% Training: right in 0.7% of 4,697 pairs, against 0.3% of all on this card.
vote(deep_noun_to_third_person, 7, A, M) :- indefinite(M), candidate(A, M), third_person(A).

% Count 7 points for linking M to A if A and M are the same words.
% Training: right in 2.1% of 3,437 pairs, against 0.3% of all on this card.
vote(deep_noun_same_text, 7, A, M) :- indefinite(M), same_text(A, M).

% Count 5 points against linking M to anything if M is a thing, not a person or a body of people.
% Training: right in 0.1% of 59,113 pairs, against 0.3% of all on this card.
vote(deep_noun_inanimate, -5, M) :- indefinite(M), inanimate(M).

% Count 6 points against linking M to A if A is the object of a preposition.
% Training: right in 0.2% of 28,756 pairs, against 0.3% of all on this card.
vote(deep_noun_to_oblique, -6, A, M) :- indefinite(M), candidate(A, M), oblique(A).

% Count 7 points against linking M to anything if the encoder gives more than 12 points against M being a
% mention.
% Training: right in 0.1% of 68,509 pairs, against 0.3% of all on this card.
vote(deep_noun_unlikely_mention_over_12, -7, M) :- indefinite(M), unlikely_mention(M, N), N > 12.

% Count 8 points against linking M to A if A and M are more than 2 sentences apart.
% Training: right in 0.6% of 12,089 pairs, against 0.3% of all on this card.
vote(deep_noun_sentences_apart_over_2, -8, A, M) :- indefinite(M), sentences_apart(A, M, N), N > 2.

% --- The confidence of resolved text
% Fitted on 177 documents with 4,461 pronouns, graded by out-of-fold probes. Seed: 0.
% A link's evidence gives the chance that it is right, and a name's evidence the chance that it is. Each
% counts the points in its row: first for "he", "she", "it" and "they", then for any other mention.
% A total of 0 is even odds, and 10 more make the odds e times as good. No link depends on these.
% Confidence: link.base             -5.4  -5.2  every link
% Confidence: link.he_or_she        +6.2  +0.0  the mention is "he" or "she"
% Confidence: link.it               +1.4  +0.0  the mention is "it"
% Confidence: link.i                +0.0  +6.2  the mention is "I"
% Confidence: link.we_or_you        +0.0  -3.9  the mention is "we" or "you"
% Confidence: link.this             +0.0  -3.7  the mention is "this", "that" or their plural
% Confidence: link.proper_name      +0.0  -2.0  the mention is a name
% Confidence: link.by_rule         +12.4  +2.4  a link rule made it, and not votes
% Confidence: link.figure           +5.2  +3.9  times the log odds that this rule claims
% Confidence: link.share            +2.9  +2.7  times the log odds of its entity's share of the votes
% Confidence: link.points           +2.9  +2.9  for each 10 points of its votes
% Confidence: link.margin           +0.4  +0.1  for each 10 points, up to 40, of its lead over other entities
% Confidence: link.distance         -0.4  -0.7  for each doubling of the sentences that it spans
% Confidence: link.forward          -9.4  -6.2  the antecedent comes later
% Confidence: link.same_head        -0.6  +2.4  both ends have one head
% Confidence: link.same_name        +0.0  -0.3  both are names, and the words of one are among the other's
% Confidence: link.same_speaker     +0.0  +4.3  both are "I", in turns that have one speaker's label
% Confidence: link.to_pronoun       +0.3  +2.1  the antecedent is a pronoun
% Confidence: link.to_name          -6.5  +2.8  the antecedent is a name
% Confidence: link.to_people        +3.2  +0.0  "they" has a person or a group as its antecedent
% Confidence: link.subject_of_be    -1.4  +0.0  "it" is the subject of "be"
% Confidence: name.base             -5.6  -6.8  every name
% Confidence: name.he_or_she        -3.1  +0.0  the mention is "he" or "she"
% Confidence: name.it               +2.2  +0.0  the mention is "it"
% Confidence: name.i                +0.0  -1.0  the mention is "I"
% Confidence: name.we_or_you        +0.0  -1.3  the mention is "we" or "you"
% Confidence: name.this             +0.0  +0.7  the mention is "this", "that" or their plural
% Confidence: name.proper_name      +0.0  -1.4  the mention is a name
% Confidence: name.path            +12.4 +13.3  times the log odds that the links on the way lead to the name
% Confidence: name.steps            +3.0  +2.8  for each doubling of the links on the way
% Confidence: name.uses             +2.5  +1.7  for each doubling, up to 8, of the uses of the name
% Confidence: name.rivals           -1.5  -0.5  for each doubling of the pronoun's uses for others nearby
% Confidence: name.later            -1.0  -0.6  the name is first used after the mention
% Confidence: name.modifier         -0.1  -0.7  the name only ever modifies a noun

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 00b1c40f 01020994 012a625f 01612c32 01a6433d 02a918b6 03cf160d 048968db 057314fd 06d0d2e9 08833c49 0a59aa1f
% 0a868808 0fb8855a 10535cf7 108b1d0f 10ea8dfc 14554c29 14a315a9 154741c6 157b67b8 1614b238 1a63c9f1 1bd10d1d
% 1d59bc52 1e0f6367 1eeddd78 1eef3aaa 1fc6d96b 1fe985e4 20083d9c 2083e7cf 20d4b544 20f34027 2121422f 22cd0ba3
% 23385109 25ed7a13 26a2f156 2703cb53 2743fff5 282f9787 29836fc8 29973a87 2a72ae82 2ab7b339 2c54e8bb 2c9a8079
% 2ecef781 2f8a7ded 3319a539 3371f0aa 35ef0e64 36046df7 3680951f 37d6608b 39449bd1 39d19a6d 39d75da7 3b40a165
% 3d118403 3d5e6dc0 3d6cff7d 3e806c26 3f51421d 40a58dcd 41f508f9 41fdee2d 4207bb02 42de8943 449d47ef 44c47960
% 4626285a 463fdb83 472b76ca 4b0ae7c8 4bb3916f 4bc90689 4dbc847c 50405414 5065934d 50da2b28 5182d615 51f16085
% 52ea188d 539fd709 5487393a 551af89f 556bd27c 560a2765 58e552c7 5a35bb1c 5ce700b9 6192b7ae 6262fbbe 628d8f21
% 641847a7 64da3d5d 65bf4b9c 6640f78c 667bac42 6834b554 687041a9 6930ebfa 69786744 69d90343 6a01d815 6a785444
% 6ae823f8 6f5018b3 70bd4768 710d2b17 71a40d8c 72106376 74003ed2 759337c3 771f4d12 789458b0 78c11b2a 7900a12f
% 7a43de6d 7d6a59d6 7e87aff2 7fc96ed9 80ce2a27 81f2296b 823bbb19 8552e65e 859d590a 85cea980 870e4a7b 87c5d9f8
% 88b785c5 8996715c 89c94025 8bba39af 8be06f5e 91570209 92160cd7 92164515 930ab011 9467e239 9474ee9b 9592b1ec
% 95fc637c 9657871c 98c3f0f1 9b3ef720 9f0fea48 9f2f80b8 9f460e43 9fa7ebdf a0726231 a1d33e46 a26e33ce a2c00ffb
% a345cba3 a3f3c6b9 a81f2003 a920766d a9fceaa3 ab62415b ab62d5a6 ac2f24c4 ad48b29c ad58bd11 adcfe109 af56ba76
% afd883e5 b04e0de3 b1367f38 b14af21c b1d914c9 b1ff424d b241d709 b25f438a b3710a18 b38e15a5 b424acfe b4ad1d44
% b4c9f0e1 b6837bbf b6fe95c2 b7349b99 ba464d41 bc7ca937 bdbe4a03 bdfb3973 be4e6f30 bf16275b c07a7f63 c09c4630
% c5db2ce2 c5f55819 c69edf50 c80501f0 c8dd8392 c91b6d29 c9fa8a6e cad788e5 cae6f755 cc7b108b cd451fdf ce5af862
% ce5db399 ce7007b6 d081093a d1713e82 d2246eb3 d284c160 d38e26a7 d422582f d4af5168 d604e004 d6b7a4fc d87e5713
% d8ca245c d98ea6bd dae5b8fc db4a3b74 dba778e7 dcd952fd dd06b695 dd7262c1 ddd6a59a dedcfabf df08ea12 e0081be2
% e029278f e0417a9d e07c679c e203d9d5 e261dc7c e2f6ae6f e3366bd3 e3c4dc1e e3c6ae13 e40942d1 e662e58c e7c9d170
% e8edb874 ef15b4a3 ef30e805 f3e0908e f451b126 f5556824 f5c5c719 f77ab774 f7a26a9d f9491e61 fa76f235 fa8d8bb7
% facae70b fb5cc8e7 feb24a65 ff3d6aa1 ffa54c25
