report-hare-measure = Cases
report-hare-score = { $score ->
        [one] { $score } case
       *[other] { $score } cases
    }
