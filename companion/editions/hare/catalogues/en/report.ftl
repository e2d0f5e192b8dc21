report-hare-measure = Squares
report-hare-score = { $score ->
        [one] 1 square
       *[other] { $score } squares
    }
