report-mahe-measure = Œufs
report-mahe-score = { $score ->
        [one] { $score } œuf
       *[other] { $score } œufs
    }
