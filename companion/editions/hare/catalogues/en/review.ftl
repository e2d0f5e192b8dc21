review-hare-choice = { $origin ->
        [0] At the start
       *[other] On square { $origin }
    }, with { $carrots }, you chose to { $move }.
review-hare-go = go { $back ->
        [yes] back
       *[no] on
    } to { $place }
review-hare-stay = stay, and { $takes ->
        [yes] take
       *[no] give
    } 10 carrots
review-hare-odds = { $safe } hare cards of { $cards } could not set you back, and { $lucky ->
        [yes] you drew one of those.
       *[no] you were unlucky.
    }
review-hare-good = You had { $count } moves to choose from, and that was a good choice.
review-hare-poor = The expert would rather { $move }, to save about { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
