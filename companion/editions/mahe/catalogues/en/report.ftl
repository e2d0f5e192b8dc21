report-mahe-measure = Eggs
report-mahe-score = { $score ->
        [one] 1 egg
       *[other] { $score } eggs
    }
