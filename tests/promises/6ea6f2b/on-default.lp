% coref-logic rules 1
% Corpus: sample/dev (4 documents)
% Options: --learner ranker --features full --sampling all --candidates near --strategy best-first --max-rules 3 --prefix own
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Base: agreement.lp, binding.lp, groups.lp, meaning.lp, names.lp, reference.lp, hearing.lp, pronouns.lp, speaking.lp, speakers.lp, default.lp

% M is the mention to resolve and A its possible antecedent.

% --- Votes

% Count 10 points for linking M to anything.
% Training: 654 pairs, 63 right. Tuned for CoNLL F1.
vote(own_threshold, 10, M) :- mention(M).

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 57c0f476 73b330dd 98e21857 a4b3edff
